"""A table with its bots and its file. Every change is saved before anyone sees it."""

import time
from collections.abc import Mapping, Sequence

from karibu.bots import Bot, bot
from karibu.engine.errors import KaribuError
from karibu.engine.game import Game
from karibu.lab.arena.entrant import Entrant
from karibu.table import moves, opening, reactions, records, undo
from karibu.table.state import HOST, Seat
from karibu.terminal.own_bot import OwnBot
from karibu.terminal.saves import SaveFile
from karibu.terminal.seats import Player
from karibu.text.wording import printable


class NotSaved(KaribuError):
    """No file takes the game, so play stops. `record` is set if no file holds the earlier moves either."""

    record: str | None = None


class SavedTable:
    def __init__(
        self,
        game: Game,
        players: Sequence[Player],
        tags: Mapping[str, str],
        file: SaveFile,
        seed: int | None = None,
        seconds: float | None = None,
    ) -> None:
        own = {seat: player for seat, player in enumerate(players) if isinstance(player, Entrant)}
        seats = [Seat(bot=player.kind) if isinstance(player, Entrant) else player for player in players]
        labels = {f"bot-{seat}": printable(entrant.label) for seat, entrant in own.items()}
        self.table = opening.at_one_device(game, seats, {**tags, **labels})
        self.file = file
        self.notices: list[str] = []
        # Why the game has left the file that it began in, if it has.
        self.failure: KaribuError | None = None
        self._seed, self._seconds = seed, seconds
        self._first_move = self._saved_moves = game.move_count
        self._bots: dict[tuple[int, float | None], Bot] = {}
        self._own_bots = {seat: OwnBot(entrant, self._seed_of(seat)) for seat, entrant in own.items()}
        self._players = players
        moves.settle(self.table)

    def close(self) -> None:
        self.file.close()
        for own in self._own_bots.values():
            own.close()

    def options_to_resume(self) -> list[str]:
        """A record never names code to run, so bots of one's own must be named again."""
        if not self._own_bots:
            return []
        return [word for player in self._players for word in ("--seat", _typed(player))]

    def record(self) -> str:
        return records.record(self.table)

    def first_save(self) -> None:
        """A file that cannot be written from the start is refused, not swapped for another."""
        self.file.write(self.record())
        self._saved_moves = self.table.game.move_count

    def play(self, *step: str) -> None:
        moves.submit(self.table, HOST, list(step))
        self._settle()

    def play_bot(self, *, watched: bool) -> None:
        """A watched bot takes the same time over every reaction, or the pause would give its hand away."""
        seat, level = self.table.state.to_move, moves.bot_to_move(self.table)
        assert seat is not None
        assert level is not None
        pause = reactions.BOT_SECONDS if watched and reactions.is_reaction(self.table) else 0
        due = time.monotonic() + pause
        if own := self._own_bots.get(seat):
            move = own.choose(self.table, pause / 2 or None)
        else:
            move = self._bot(seat, level, pause / 2 or self._seconds).choose(self.table.game.view(seat))
        moves.submit_for_bot(self.table, move)
        self._settle()
        time.sleep(max(0, due - time.monotonic()))

    def undo(self) -> int | None:
        """Take back the last choice of anyone at the keyboard, and say whose it was."""
        offer = undo.offer(self.table, HOST)
        if offer is None:
            return None
        undo.ask(self.table, HOST)
        self._settle()
        return offer.seat

    def mark_assisted(self) -> None:
        self.table.mark_assisted()
        self._save()

    def _bot(self, seat: int, level: str, seconds: float | None) -> Bot:
        if (seat, seconds) not in self._bots:
            self._bots[seat, seconds] = bot(level, self._seed_of(seat), seconds)
        return self._bots[seat, seconds]

    def _seed_of(self, seat: int) -> int | None:
        return None if self._seed is None else derived_seed(self._seed, self._first_move, seat + 1)

    def _settle(self) -> None:
        moves.settle(self.table)
        self._save()

    def _save(self) -> None:
        record = self.record()
        try:
            self.file.write(record)
        except KaribuError as error:
            self._save_elsewhere(record, error)
        self._saved_moves = self.table.game.move_count

    def _save_elsewhere(self, record: str, cause: KaribuError) -> None:
        """The old file is kept until a new one in the data folder holds the game."""
        try:
            file = SaveFile.in_data_folder(self.table.game.name)
            with file.closed_on_failure():
                file.write(record)
        except KaribuError:
            kept = self.file.is_intact()
            error = NotSaved("terminal-not-saved", cause=str(cause), kept=kept, moves=self._saved_moves)
            error.record = None if kept else record
            raise error from None
        self.file.close()
        self.file = file
        self.failure = KaribuError("terminal-saved-elsewhere", cause=str(cause), path=file.shown)
        self.notices.append(str(self.failure))


def _typed(player: Player) -> str:
    if isinstance(player, Entrant):
        return player.name
    return player.bot or (f"person:{player.name}" if player.name else "me")


def derived_seed(seed: int, move_count: int, purpose: int) -> int:
    """A seed of its own for each bot, and for each resumption, which would else repeat the first rolls."""
    return ((seed << 32 | move_count) << 8 | purpose) << 32 | 0x4B415249
