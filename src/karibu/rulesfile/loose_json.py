"""JSON as people type it: a key needs no quotes, `=` does for `:`, and a last comma is allowed."""

import json
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import quoted

if TYPE_CHECKING:
    from lark import Lark

_GRAMMAR = r"""
table: "{" (pair ("," pair)* ","?)? "}"
pair: (STRING | BARE_KEY) (":" | "=") _value
row: "[" (_value ("," _value)* ","?)? "]"
_value: table | row | STRING | WORD

STRING: /"(?:[^"\\\n]|\\.)*"/
BARE_KEY: /[^\W\d][\w .+-]*/
WORD: /[^\s,:="\[\]{}]+/
%ignore /\s+/
"""


def loads(text: str, parse_float: Callable[[str], float]) -> Any:
    """The table in a text that has no comments. Bad syntax raises JSONDecodeError."""
    from lark import Token, UnexpectedInput

    def value(node: Any) -> Any:
        if isinstance(node, Token):
            try:
                return str(node) if node.type == "BARE_KEY" else json.loads(node, parse_float=parse_float)
            except json.JSONDecodeError as error:
                raise json.JSONDecodeError(error.msg, text, node.start_pos or 0) from None
        items = [value(child) for child in node.children]
        return _without_repeats(items) if node.data == "table" else items

    try:
        return value(_parser().parse(text))
    except UnexpectedInput as error:
        cause = "A comma, a colon, a quote or a bracket is missing or out of place"
        raise json.JSONDecodeError(cause, text, error.pos_in_stream or 0) from None


@cache
def _parser() -> "Lark":
    # Imported here, so that a command that reads no JSON never pays for it.
    from lark import Lark

    return Lark(_GRAMMAR, start="table", parser="lalr")


def _without_repeats(pairs: list[list[Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table and not key.startswith("_"):
            raise InvalidInput("rulesfile-twice", key=quoted(key))
        table[key] = value
    return table
