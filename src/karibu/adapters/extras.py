"""Says how to add an extra that is missing."""

from importlib.util import find_spec

from karibu.text import say


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise ModuleNotFoundError(say("adapters-missing-extra", {"extra": extra}), name=module)
