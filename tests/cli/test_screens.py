"""Every decision of many games can be drawn, and its menu reaches just the legal moves."""

import io
import re
from contextlib import redirect_stdout

import pytest

import karibu
from karibu.table.state import HOST, Seat
from karibu.terminal.board import board_of
from karibu.terminal.move_input import meant
from karibu.terminal.phrasing import phrased
from karibu.terminal.screen import Screen
from karibu.terminal.seats import SeatNames
from karibu.text.language import LANGUAGES, speaking


@pytest.fixture(autouse=True, params=LANGUAGES)
def _in_each_language(request):
    with speaking(request.param):
        yield


@pytest.mark.parametrize(("name", "players"), [("jambo", 2), ("livingstone", 2), ("livingstone", 5)])
@pytest.mark.slow
def test_each_menu_offers_all_the_legal_moves_within_80_columns(name, players):
    seats, screen = SeatNames([Seat(HOST, "Wilhelmina-Maria")] * players), Screen()
    drawn = set()
    for seed in range(8):
        game = karibu.new_game(name, players, seed)
        while (seat := game.to_move) is not None:
            view = game.view(seat)
            pending = view.get("pending") or {}
            verbs = frozenset(move.split()[0] for move in view["legal_moves"])
            kind = (pending.get("step"), pending.get("card"), verbs)
            if kind not in drawn:
                drawn.add(kind)
                check(board_of(view, seats), screen)
            game.playout(limit=1)
    assert len(drawn) > 20


@pytest.mark.parametrize("price", [12, 100])
def test_high_tent_prices_leave_room_for_the_stones(price):
    game = karibu.new_game("livingstone", 5, seed=1, rules={"tent_prices": [price] * 10})
    check(board_of(game.view(0), SeatNames([None] * 5)), Screen())


def check(board, screen):
    menu, legal = board.menu(), board.view["legal_moves"]
    patterns = [re.sub(r"[DNR]", r"\\d+", re.escape(option.move)) for option in menu.options]
    assert all(sum(bool(re.fullmatch(pattern, move)) for pattern in patterns) == 1 for move in legal)
    assert all(any(re.fullmatch(pattern, move) for move in legal) for pattern in patterns)
    assert all(meant(move, legal, lambda text: text.strip() in legal) == [move] for move in legal)
    with redirect_stdout(io.StringIO()) as output:
        screen.show(*board.table(), *board.question(menu))
    text = output.getvalue()
    offered = [phrased(board.view["game"], option.move) for option in menu.options]
    assert all(f"{number}) {move}" in text for number, move in enumerate(offered, 1))
    assert max(map(len, text.splitlines())) <= 80
    assert "…" not in text
