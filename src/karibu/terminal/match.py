"""A game with its seats and its file. Every change is saved before anyone sees it."""

import time

from karibu.bots import Bot, bot
from karibu.engine.errors import KaribuError
from karibu.engine.game import Game
from karibu.engine.record import header_text, moves_text
from karibu.terminal.boards import board_of
from karibu.terminal.layout import words
from karibu.terminal.saves import SaveFile
from karibu.terminal.seats import Company

# A bot that took longer whenever it could react would give its hand away.
_REACTION_SECONDS = 0.3


class Match:
    def __init__(self, game: Game, company: Company, file: SaveFile, tags: dict[str, str]) -> None:
        self.game = game
        self.company = company
        self.file = file
        self.notices: list[str] = []
        self._tags = tags | company.tags()
        self._bots: dict[int, Bot] = {}
        self._reacting_bots: dict[int, Bot] = {}

    def seat_bots(self, seed: int | None, seconds: float | None) -> None:
        for place, seat in enumerate(self.company.seats):
            if seat.level:
                own = None if seed is None else derived_seed(seed, self.game.move_count, place + 1)
                self._bots[place] = bot(seat.level, own, seconds)
                self._reacting_bots[place] = bot(seat.level, own, _REACTION_SECONDS / 2)

    def play(self, move: str) -> None:
        self.game.play(move)
        self.save()

    def play_bot(self, seat: int) -> None:
        self.play(self._bots[seat].choose(self.game.view(seat)))

    def play_bots_reaction(self, seat: int) -> None:
        due = time.monotonic() + _REACTION_SECONDS
        self.play(self._reacting_bots[seat].choose(self.game.view(seat)))
        time.sleep(max(0, due - time.monotonic()))

    def asks_person(self, game: Game) -> bool:
        """Whether a person must answer. Between people, making a forced move could tell on a hand."""
        if game.to_move not in self.company.people:
            return False
        if len(game.legal_moves()) > 1:
            return True
        return len(self.company.people) > 1 and not board_of(game.view(None), self.company).is_openly_forced()

    def undo(self) -> int | None:
        """Go back to the last time that a person was asked, and say who it was."""
        movers = [seat for seat, _ in self.game.history()]
        for number in reversed(range(len(movers))):
            if movers[number] in self.company.people and self.asks_person(self.game.at(number)):
                self.game.undo(len(movers) - number)
                self.save()
                return movers[number]
        return None

    def record(self) -> str:
        return header_text(self.game, self._tags) + moves_text(self.game)

    def save(self) -> None:
        """If the file can no longer be written, the game moves to a new one in the data folder."""
        try:
            self.file.write(self.record())
        except KaribuError as error:
            self.file.close()
            self.file = SaveFile.in_data_folder(self.game.name)
            self.file.write(self.record())
            self.notices += [str(error), words("saved-elsewhere", path=self.file.shown)]


def derived_seed(seed: int, move_count: int, purpose: int) -> int:
    """A seed of its own for each bot, and for each resumption, which would else repeat the first rolls."""
    return ((seed << 32 | move_count) << 8 | purpose) << 32 | 0x4B415249
