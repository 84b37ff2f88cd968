"""A progress bar for long commands."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share that is done. It draws on standard error, if a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    # It is drawn only when told of progress, so that no thread of its own disturbs a measurement.
    with Progress(
        console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(label, total=1)
        yield lambda share: bar.update(task, completed=share, refresh=True)
