"""The page's own messages, which the package's `say` does not load."""

from functools import cache

from fluent.runtime import FluentBundle, FluentResource

from karibu.text.catalogue import FOLDER
from karibu.text.figures import standard_figures


@cache
def _bundle(language):
    bundle = FluentBundle([language], use_isolating=False)
    for path in (FOLDER / language).glob("*.ftl"):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


def say(code, values=None, language="en"):
    bundle = _bundle(language)
    text, problems = bundle.format_pattern(
        bundle.get_message(code).value, standard_figures() | (values or {})
    )
    assert not problems
    return text
