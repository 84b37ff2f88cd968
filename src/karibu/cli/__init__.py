"""The `karibu` command: its entry point, and how it ends."""

import os
import sys
from typing import NoReturn

REFUSED = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main() -> NoReturn:
    """Run the command line. Whatever is refused is one line on standard error, with status 2."""
    try:
        status = _run()
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        status = PIPE_CLOSED
    except OSError as error:
        status = _refuse(_worded(error))
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
    sys.exit(status)


def _run() -> int:
    # Imported here, so that Ctrl-C is quiet while they load too.
    import typer

    from karibu.cli.language import settle_language
    from karibu.cli.streams import prepare_streams
    from karibu.engine.errors import KaribuError

    prepare_streams()
    try:
        arguments = settle_language(sys.argv[1:])
        from karibu.cli.app import app

        status = app(arguments, prog_name="karibu", standalone_mode=False)
    except KaribuError as error:
        return _refuse(str(error))
    except typer.TyperException as error:
        return _refuse(error.format_message())
    except typer.Abort:
        return 0
    except SystemExit as leaving:
        # Typer and Rich exit by themselves on a closed pipe, and may leave output that cannot be flushed.
        if isinstance(leaving.__context__, BrokenPipeError):
            raise leaving.__context__ from None
        raise
    return status if isinstance(status, int) else 0


def _worded(error: OSError) -> str:
    from karibu.text import say
    from karibu.text.system import cause_of

    return say("terminal-system-error", {"path": error.filename, "cause": cause_of(error)})


def _refuse(cause: str) -> int:
    from karibu.text.wording import printable

    print("karibu:", printable(" ".join(cause.split())), file=sys.stderr)
    return REFUSED


def _drop_output() -> None:
    """Python flushes once more as it exits, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
