"""Plays one game between bots, in a process that may be lost to them."""

import os
import sys
from functools import cache
from time import perf_counter

from karibu.bots import Bot
from karibu.engine.errors import IllegalMove, InvalidInput
from karibu.engine.game import Game
from karibu.engine.spelling import quoted
from karibu.engine.state import NOBODY
from karibu.lab.arena.contest import Contest
from karibu.lab.arena.entrant import Entrant
from karibu.lab.arena.making import Maker, described, maker, seed_shared_generators
from karibu.lab.arena.outcome import Forfeit, Played
from karibu.lab.arena.scoresheet import Scoresheet
from karibu.text import say

MOST_TURNS = 500


def referee(sheet: Scoresheet, contest: Contest, number: int) -> Played:
    _keep_bots_off_standard_output()
    entrants = [contest.entrants[place] for place in contest.seating(number)]
    makers = _loaded(sheet, entrants)
    ours = [entrant.origin is None for entrant in entrants]
    if not all(ours):
        seed_shared_generators(contest.bot_seed(number, None))
    game = contest.dealt(number)
    bots = []
    for seat, make in enumerate(makers):
        sheet.call_on(seat)
        try:
            bots.append(make(contest.bot_seed(number, seat)))
        except BaseException as error:
            return sheet.closed(contest, number, game, _raised(seat, error, ours[seat]))
    forfeit = _play(game, bots, ours, sheet, keeps_moves=contest.keeps_records)
    return sheet.closed(contest, number, game, forfeit)


def _loaded(sheet: Scoresheet, entrants: list[Entrant]) -> list[Maker]:
    sheet.loading = True
    makers = []
    for seat, entrant in enumerate(entrants):
        sheet.call_on(seat)
        makers.append(maker(entrant))
    sheet.call_on(NOBODY)
    sheet.loading = False
    return makers


def _play(
    game: Game, bots: list[Bot], ours: list[bool], sheet: Scoresheet, *, keeps_moves: bool
) -> Forfeit | None:
    turns, active = 0, None
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        if view["active"] != active:
            turns, active = turns + 1, view["active"]
            if turns > MOST_TURNS:
                break
        # A user's bot is asked even so, since it may be keeping count of the game.
        if ours[seat] and len(view["legal_moves"]) == 1:
            move = view["legal_moves"][0]
        else:
            sheet.call_on(seat)
            began = perf_counter()
            try:
                move = bots[seat].choose(view)
            except BaseException as error:
                return _raised(seat, error, ours[seat])
            sheet.add_thought(seat, perf_counter() - began)
        try:
            game.play(move)
        except IllegalMove as refusal:
            return Forfeit(seat, "illegal", say("arena-illegal", {"move": quoted(move), "why": str(refusal)}))
        if keeps_moves:
            sheet.add_move(move)
    return None


def _raised(seat: int, error: BaseException, ours: bool) -> Forfeit:
    if ours and isinstance(error, InvalidInput):
        raise error  # Such as weights for another game: the command is at fault, and no game can be played.
    return Forfeit(seat, "raised", described(error))


@cache
def _keep_bots_off_standard_output() -> None:
    """What they print would spoil the JSON."""
    os.dup2(2, 1)
    sys.stdout = sys.stderr
