"""A study's moves, its chosen chance, and the ways to change its tree."""

import pytest

import karibu
from karibu import InvalidInput
from karibu.study.places import place
from karibu.study.records import line_record, study_of
from karibu.study.tree import START, Study
from karibu.study.walk import Fall


def jambo(mine=(), theirs=(), **position):
    players = [{"hand": list(mine), "wares": position.pop("wares", {})}, {"hand": list(theirs)}]
    return study_of(karibu.from_position({"game": "jambo", "players": players, **position}, seed=1))


def livingstone(**position):
    start = {"game": "livingstone", "players": [{}, {}], "dice": [1, 2, 3, 6]} | position
    return study_of(karibu.from_position(start, seed=1))


def reached(study, node):
    """The game at a node, as an ordinary record gives it."""
    return karibu.replay(line_record(study, node))


def moves(study):
    return [node.play.move for node in study.main_line()[1:]]


def cards(*names):
    return [Fall("cards", names)]


def test_a_chosen_card_is_drawn_and_the_first_fall_stays_as_the_main_line():
    study = jambo(deck=["well"])
    fallen = study.play(START, ["draw"])
    chosen = study.choose(fallen, cards("guard"))
    assert study.nodes[START].children == [fallen, chosen]
    assert reached(study, study.play(chosen, ["keep"])).view(0)["players"][0]["hand"] == ["guard"]
    assert reached(study, study.play(fallen, ["keep"])).view(0)["players"][0]["hand"] == ["well"]


def test_another_first_roll_starts_a_study_from_the_same_deal():
    game = karibu.new_game("livingstone", players=2, seed=1)
    study = study_of(game)
    study.play(START, game.legal_moves()[:1])
    [option] = place(study, START).chance
    assert (sorted(map(int, option.items)), list(option.pool)) == (game.position()["dice"], list("123456"))
    new = study.restarted(["6", "1", "6", "2"])
    assert (place(new, START).position, moves(new)) == (game.position() | {"dice": [1, 2, 6, 6]}, [])
    for old, dice in ((study, ["6"]), (study, ["6", "6", "6", "7"]), (jambo(), ["6"]), (livingstone(), [])):
        with pytest.raises(InvalidInput):
            old.restarted(dice)


def test_a_card_in_a_hand_cannot_be_chosen():
    study = jambo(theirs=["guard"], rules={"cards": {"guard": 1}})
    drawn = study.play(START, ["draw"])
    assert "guard" not in place(study, drawn).chance[0].pool
    with pytest.raises(InvalidInput, match="no “guard” left"):
        study.choose(drawn, cards("guard"))


def test_a_card_that_the_psychic_showed_cannot_be_changed():
    study = jambo(["psychic"], deck=["well", "drums", "ape", "boat", "scale", "throne"])
    peeked = study.play(START, ["play psychic"])
    drawn = study.play(peeked, ["take well", "end", "draw"])
    assert place(study, drawn).chance == [("cards", ("drums",), {})]
    with pytest.raises(InvalidInput, match="has seen that card"):
        study.choose(drawn, cards("guard"))


def test_the_supplies_draw_until_the_first_ware_card_that_is_chosen():
    players = [{"utilities": ["supplies"]}, {}]
    position = {"game": "jambo", "players": players, "deck": ["well", "ape", "all-six"]}
    study = study_of(karibu.from_position(position, seed=1))
    used = study.play(START, ["use supplies"])

    def drawn(*wanted):
        return study.nodes[study.choose(used, cards(*wanted))].play.falls[0].items

    assert drawn("tea+tea+tea", "well", "ape") == ("tea+tea+tea",)
    assert drawn("guard") == ("guard", "ape", "all-six")


def test_a_card_is_chosen_from_the_discards_when_the_deck_is_made_anew():
    every = karibu.from_position({"game": "livingstone", "players": [{}, {}]}, seed=1).position()["deck"]
    study = livingstone(discard=every)
    drawn = study.play(START, ["card 1"])
    for card in ("market", "collector"):
        assert reached(study, study.choose(drawn, cards(card))).view(0)["players"][0]["hand"] == [card]


def test_stones_and_dice_are_chosen():
    study = livingstone(dice=[2])
    dug = study.choose(study.play(START, ["mine 2"]), [Fall("stones", ("red", "red"))])
    rolled = study.choose(study.play(dug, ["end"]), [Fall("roll", ("6", "6", "5", "1"))])
    view = reached(study, rolled).view(None)
    assert (view["players"][0]["gems"], view["dice"]) == ({"red": 2}, [1, 5, 6, 6])
    with pytest.raises(InvalidInput):
        study.choose(dug, [Fall("stones", ("white", "white"))])


def test_the_same_move_or_the_same_choice_makes_no_second_node():
    study = livingstone()
    dug = study.play(START, ["mine 3"])
    assert study.play(START, ["Mine  3"]) == dug
    assert study.choose(dug, [Fall("stones", study.nodes[dug].play.falls[0].items[::-1])]) == dug
    assert len(study.nodes) == 2


def test_a_choice_can_replace_a_bare_move_but_never_one_with_a_comment():
    study = jambo(deck=["well"])
    fallen, ended = study.play(START, ["draw"]), study.play(START, ["end"])
    guard = study.choose(fallen, cards("guard"), replace=True)
    assert study.nodes[START].children == [guard, ended]
    study.comment(guard, "Lucky.")
    ape = study.choose(guard, cards("ape"), replace=True)
    assert study.nodes[START].children == [guard, ended, ape]


def test_a_rival_is_asked_to_react_only_if_they_can():
    for theirs, to_move in (["guard"], 1), (["well"], 0):
        study = jambo(["hyena"], theirs)
        assert reached(study, study.play(START, ["play hyena"])).to_move == to_move
    study = jambo(["hyena"], ["guard"])
    assert reached(study, study.play(START, ["play hyena"], unopposed=True)).to_move == 0


def test_promoting_goes_up_one_level_or_to_the_main_line_and_a_cut_takes_all_that_follows():
    study = livingstone()
    study.play(START, ["coins 1"])
    second = study.play(START, ["coins 2", "end"])
    study.play(second, ["coins 1"])
    deep = study.play(second, ["coins 3"])
    study.promote(deep)
    assert (moves(study), study.nodes[second].children[0]) == (["coins 1"], deep)
    study.promote(deep, to_main_line=True)
    assert moves(study) == ["coins 2", "end", "coins 3"]
    study.cut(second)
    assert (moves(study), len(study.nodes)) == (["coins 2"], 3)
    assert Study.decoded(study.encoded()) == study
    assert study.play(START, ["coins 6"]) > deep


def test_what_a_seat_can_know_of_the_next_card():
    copies = dict.fromkeys(karibu.full_rules(karibu.new_game("jambo").view(0))["cards"], 0)
    rules = {"cards": copies | {"tea+tea+tea": 2, "salt+salt+salt": 2, "guard": 6}}
    study = jambo(["guard"], ["tea+tea+tea"], wares={"tea": 3}, rules=rules)

    def known(whose):
        found = place(study, START, whose).knowledge
        return found["unseen"]["tea+tea+tea"], sum(found["unseen"].values()), found["odds"][0]["chance"]

    assert known("mover") == known(0) == (2, 9, 2 / 9)
    assert known(1) == (1, 9, 0)
    assert known("all") == (1, 8, 1 / 8)
