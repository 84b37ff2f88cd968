"""The runs that `karibu train` makes: the small net from nothing, and then the large one from that."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock, Timeout

from karibu.bots.net.weight_file import Weights, read, shipped
from karibu.engine.errors import InvalidInput
from karibu.files import writing
from karibu.games.registry import manifest_of
from karibu.lab.training.checkpoint import Plan
from karibu.lab.training.small_run import SmallRun
from karibu.lab.training.stages import StagedRun
from karibu.rulesfile import read_rules
from karibu.workers import Pool, workers


def has_extra() -> bool:
    return all(find_spec(name) for name in ("jax", "optax"))


class Course:
    """Whatever can be refused is refused here, before a folder is made."""

    def __init__(
        self,
        game: str,
        rules: str | None,
        games: int | None,
        seed: int,
        small: bool,
        start: Path | None,
        exploit: bool,
    ) -> None:
        manifest = manifest_of(game)
        manifest.load("bots").evaluator()
        self.game, values = manifest.name, read_rules(manifest.name, rules)
        self._small_plan = Plan(self.game, values, games or manifest.training_games, seed)
        self._large_plan = Plan(self.game, values, games or manifest.league_games, seed)
        self._goes_large, self._exploits = not small and has_extra(), exploit
        if (start or exploit) and not self._goes_large:
            raise InvalidInput("lab-start-is-large" if small else "lab-start-needs-extra")
        self._start: Weights | None = shipped(self.game) if exploit else None
        if start:
            owner, self._start = read(start)
            if owner != self.game:
                raise InvalidInput("weights-other-game", owner=owner, wanted=self.game)

    @contextmanager
    def runs(self, folder: Path, jobs: int | None, ray: str | None) -> Iterator[Iterator[StagedRun]]:
        """Finish each run before asking for the next."""
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(folder / "checkpoint.lock", timeout=0), workers(jobs, ray) as pool:
                yield self._runs(folder, pool)
        except Timeout:
            raise InvalidInput("lab-run-in-progress", path=str(folder)) from None

    def _runs(self, folder: Path, pool: Pool) -> Iterator[StagedRun]:
        start = self._start
        if start is None:
            small = SmallRun(self._small_plan, folder, pool, "-small" if self._goes_large else "")
            yield small
            start = small.state.champion
        if self._goes_large and start:
            from karibu.lab.training.large_run import LargeRun

            yield LargeRun(self._large_plan, folder, pool, start, self._exploits)
