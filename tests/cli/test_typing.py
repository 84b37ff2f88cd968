"""Whatever a screen shows can be typed, and a refusal speaks the typist's own words."""

import pytest

import karibu
from karibu.engine.errors import KaribuError
from karibu.terminal import lookup
from karibu.terminal.board import board_of
from karibu.terminal.move_input import MoveInput
from karibu.terminal.phrasing import phrased
from karibu.terminal.screen import Screen
from karibu.terminal.seats import SeatNames
from karibu.text import say
from karibu.text.language import LANGUAGES, speaking
from karibu.text.wording import card_name, folded


def reader(game, answer=None):
    screen = Screen()
    if answer:
        screen.put_back(answer)
    return MoveInput(game, board_of(game.view(game.to_move), SeatNames([None] * game.players)).menu(), screen)


def position(name, mine, **more):
    return karibu.from_position({"game": name, "players": [mine, {}], **more}, seed=1)


def refused(game, language, typed, answer=None):
    with speaking(language):
        with pytest.raises(KaribuError) as refusal:
            reader(game, answer).chosen(typed)
        return str(refusal.value)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["jambo", "livingstone"])
def test_every_move_can_be_typed_with_its_cards_shown_name(name, language):
    cards, tried, named = karibu.new_game(name).position()["deck"], set(), set()
    with speaking(language):
        for seed in range(6):
            game = karibu.new_game(name, seed=seed)
            while game.to_move is not None:
                fresh = [move for move in game.legal_moves() if move not in tried]
                typist = reader(game) if fresh else None
                for move in fresh:
                    tried.add(move)
                    verb, _, thing = move.partition(" ")
                    forms = {move, phrased(name, move), folded(phrased(name, move))}
                    if thing in cards:
                        named.add(thing)
                        forms.add(f"{phrased(name, verb)} {card_name(name, thing)}")
                    assert {form: typist.chosen(form) for form in forms} == dict.fromkeys(forms, move)
                game.playout(limit=1)
    assert len(named) > len(set(cards)) * 0.7


@pytest.mark.parametrize(
    ("language", "typed", "told"),
    [
        ("es", "monedas 9", "«monedas 9» no es una jugada. ¿Querías decir «monedas 5»?"),
        ("it", "monete 9", "«monete 9» non è una mossa. Intendevi «monete 5»?"),
        ("es", "coins 9", "«coins 9» no es una jugada. ¿Querías decir «monedas 5»?"),
        ("es", "Deshaser", "«Deshaser» no es una jugada. ¿Querías decir «deshacer»?"),
        ("es", "m", "«m» podría ser: monedas 5, mina 5"),
        ("es", "m 5", "«m 5» podría ser: monedas 5, mina 5"),
        ("en", "Coins 9", "“Coins 9” is not a move. Did you mean “coins 5”?"),
    ],
)
def test_a_refusal_quotes_what_was_typed_and_suggests_in_that_language(language, typed, told):
    assert refused(position("livingstone", {}, dice=[5]), language, typed) == told


@pytest.mark.parametrize(
    ("language", "typed", "suggested"),
    [
        ("it", "gioca sagio", "«gioca Saggio»"),
        ("it", "pesac", "«pesca»"),
        ("en", "play wise mn", "“play wise-man”"),
    ],
)
def test_a_slip_in_a_move_that_is_not_legal_suggests_that_move_and_no_other(language, typed, suggested):
    game = position("jambo", {"hand": ["weapons", "well", "tea+tea+tea"]})
    game.play("play well")
    assert refused(game, language, typed).endswith(f"{suggested}?")


def test_a_short_form_of_several_moves_lists_them_in_the_typists_language():
    told = refused(position("livingstone", {}, dice=[4, 5]), "es", "mon")
    assert told == "«mon» podría ser: monedas 4, monedas 5"


def test_an_answer_that_is_no_amount_is_quoted_in_the_typists_language():
    game = position("livingstone", {"coins": 9}, dice=[5])
    assert refused(game, "es", "donar", answer="mucho").startswith("«donar mucho» no es una jugada.")


def test_the_open_choices_are_listed_in_the_typists_language():
    game = position("jambo", {})
    game.play("draw")
    told = refused(game, "es", "terminar")
    assert told.startswith("«terminar»")
    assert told.endswith("conservar, descartar.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_help_lists_every_command(language, capsys):
    with speaking(language):
        Screen().show(*lookup.commands("jambo"))
    listed = {line.split()[0] for line in capsys.readouterr().out.splitlines() if line}
    commands = ("rules", "hand", "cards", "discards", "log", "table", "hint", "undo", "quit")
    assert listed >= {say(f"terminal-word-{command}", None, language) for command in commands}
