"""The values of a rules table that any message of a game may read, such as `$psychic-cards`.

`figures.json`, which the page reads too, has the standard ones. They stand in for any that are not given.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any


@cache
def standard_figures() -> dict[str, int]:
    return dict(json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8")))


def figures_in(rules: Mapping[str, Any]) -> dict[str, int]:
    """`rules` is a table in full."""
    values = {**rules, **rules.get("amounts", {})}
    return {name: values[name] for name in standard_figures() if name in values}
