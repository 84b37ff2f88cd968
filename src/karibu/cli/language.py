"""`--lang`, which is read before the commands are loaded, since their help is worded as they load."""

import os
from collections.abc import Sequence

from karibu.engine.errors import InvalidInput
from karibu.engine.spelling import quoted
from karibu.text.language import LANGUAGES, first_known, of_locale, speak

OPTION = "--lang"


def settle_language(arguments: Sequence[str]) -> list[str]:
    """Speak the language that is asked for. The option may stand anywhere, and is moved to the front."""
    speak(of_locale(os.environ))
    asked, others = None, []
    words = iter(arguments)
    for word in words:
        name, equals, value = word.partition("=")
        if word == "--":
            others += [word, *words]
        elif name == OPTION:
            typed = value if equals else next(words, "")
            asked = first_known([typed])
            if asked is None:
                raise InvalidInput("unknown-language", typed=quoted(typed), known=", ".join(LANGUAGES))
        else:
            others.append(word)
    if asked is None:
        return others
    speak(asked)
    return [OPTION, asked, *others]
