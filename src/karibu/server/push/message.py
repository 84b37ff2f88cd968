"""What a device is told. It is built up from a few open facts, so it holds no key, link or card."""

import json

from karibu.server.store.outbox import Waiting
from karibu.text import say


def message(waiting: Waiting) -> bytes:
    """As the page's service worker reads it. By `id`, it knows a notice that has come twice."""
    notice, language = waiting.notice, waiting.subscription.language
    values = dict(notice.values)
    if "game" in values:
        values["game"] = say(f"{values['game']}-title", None, language)
    told = {
        "id": waiting.id,
        "title": say(f"push-{notice.kind}-title", values, language),
        "body": say(f"push-{notice.kind}-body", values, language),
        "path": notice.path,
        "language": language,
    }
    return json.dumps(told, ensure_ascii=False).encode()
