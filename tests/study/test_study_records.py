"""A study's record reads back whole, and its main line is an ordinary game."""

import json
import random
import textwrap
from collections import Counter
from functools import partial

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import karibu
from karibu import InvalidInput
from karibu.study.places import place
from karibu.study.records import line_record, read_study, study_of, write_study
from karibu.study.tree import START
from karibu.study.walk import Fall

RECORD = """karibu-record 2
title "Dig or take?"
game livingstone
position {"players": [{}, {}], "dice": [1, 2, 3, 6], "deck": DECK}
0: coins 6
note "Safe."
(
  0: card 1
  cards market
  (
    0: mine 1
    stones red
  )
  0: end
)
0: end
""".replace("DECK", json.dumps(karibu.new_game("livingstone", seed=1).position()["deck"]))


def shape(study):
    """All that a reader can tell of a study."""
    nodes = list(study.below(START))
    order = {node.id: number for number, node in enumerate(nodes)}
    return study.title, [
        (order.get(node.parent), node.play and (node.play.move, node.play.shown()), node.comment, node.forced)
        for node in nodes
    ]


def grown(game, seed):
    """A study with variations on variations, in which all chance is chosen."""
    dice = random.Random(seed)
    small = {"cards": dict.fromkeys(karibu.full_rules(karibu.new_game(game).view(0))["cards"], 1)}
    played = karibu.new_game(game, seed=seed, rules=small)
    played.playout(seed, 170 if game == "jambo" else 50)
    study = study_of(karibu.from_position(played.position()) if seed % 2 else played)
    at = study.main_line()[-1].id
    for step in range(40):
        if dice.random() < 0.15:
            at = dice.choice(sorted(study.nodes))
        walk = study.walk_to(at)
        if not (legal := walk.game.legal_moves()):
            continue
        drawing = [move for move in legal if move.split()[0] in ("draw", "card", "mine", "play")]
        at = study.add(at, walk, dice.choice(drawing or legal), None)
        wanted = [
            Fall(kind, tuple(dice.sample(sorted(Counter(pool).elements()), len(items))) if pool else items)
            for kind, items, pool in place(study, at).chance
        ]
        if wanted:
            at = study.choose(at, wanted)
        study.comment(at, f"Step {step}" * (step % 3))
    study.promote(at, to_main_line=True)
    return study


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["jambo", "livingstone"])
def test_any_study_reads_back_whole(game, seed, monkeypatch):
    monkeypatch.setattr("karibu.study.tree.replay", partial(karibu.replay, seed=seed))
    study = grown(game, seed)
    text = write_study(study)
    again = read_study(text.encode())
    assert text.startswith("karibu-record 2\n")
    assert shape(again) == shape(study)
    assert write_study(again) == text
    for node, twin in zip(study.below(START), again.below(START), strict=True):
        if not node.children:
            views = [
                karibu.replay(line_record(*pair)).view(0) for pair in ((study, node.id), (again, twin.id))
            ]
            assert views[0] == views[1] == study.walk_to(node.id).game.view(0)
    assert karibu.replay(text).view(0) == study.walk_to(study.main_line()[-1].id).game.view(0)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.text(st.characters(exclude_categories=["Cc", "Cs", "Cf"]) | st.sampled_from('\n"\\#`()'), max_size=70)
)
@example('karibu-record 1\ngame jambo\n) # “a” — <br> &quot; \\[ ``` \\" (edited)')
@example("\n\u0301 ¿Qué? 🦁")
def test_a_comment_and_a_title_may_hold_any_text(text):
    study = read_study(RECORD)
    study.comment(START, text)
    study.rename(text.replace("\n", " "))
    assert shape(read_study(write_study(study))) == shape(study)


def test_a_study_of_one_bare_line_is_an_ordinary_record():
    game = karibu.new_game("jambo", seed=3)
    game.playout(3, 30)
    assert write_study(study_of(game)) == game.record()


def test_a_record_that_a_person_wrote():
    study = read_study(RECORD)
    safe, card, dig = (study.nodes[id] for id in study.nodes[START].children)
    assert (study.title, safe.comment) == ("Dig or take?", "Safe.")
    assert (card.play.shown(), dig.play.shown()) == ([("cards", ("market",))], [("stones", ("red",))])
    assert karibu.replay(RECORD).history() == [(0, "coins 6"), (0, "end")]


def test_a_note_that_an_e_mail_wrapped_and_quoted_is_whole():
    study = read_study(RECORD)
    study.comment(START, " ".join(["So 0: end comes next (I think)."] * 9))
    lines = [part for line in write_study(study).splitlines() for part in textwrap.wrap(line, 70)]
    assert shape(read_study("\r\n".join(f"> {line}" for line in lines))) == shape(study)


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("  0: end\n)\n", "  0: end\n", "study-open-bracket", 7),
        ('note "Safe."', ")", "study-stray-bracket", 6),
        ('"Safe."', '"Safe.', "study-bad-note", 6),
        ("0: coins 6\n", "", "study-variation-too-soon", 6),
        ("    0: mine 1\n", "", "study-variation-without-move", 10),
        ("cards market", "cards market market", "study-wrong-card-count", 8),
        ("0: mine 1", "1: mine 1", "record-wrong-seat", 11),
        ("0: mine 1", "0: mine 5", "livingstone-no-such-die", 11),
    ],
)
def test_a_fault_names_its_line(old, new, code, line):
    with pytest.raises(InvalidInput) as raised:
        read_study(RECORD.replace(old, new).replace("\n0: end\n", "\n"))
    assert (raised.value.code, raised.value.line) == (code, line)
    assert str(raised.value).startswith(f"Line {line}: ")
