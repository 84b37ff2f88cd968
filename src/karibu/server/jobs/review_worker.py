"""What runs in a review's process. It sends its progress down a pipe, and then the review or a refusal."""

import json
import time
from multiprocessing.connection import Connection

import karibu
from karibu import KaribuError
from karibu.server.jobs import bot_worker
from karibu.server.services.refusal import Refusal

REPORT_SECONDS = 0.2


def review(pipe: Connection, record: str, seats: list[int], most_seconds: int) -> None:
    bot_worker.start(niceness=10)
    from karibu.coach import reviews  # Only now, since NumPy reads the variables that `start` sets.

    reported_at = 0.0

    def report(share: float) -> None:
        nonlocal reported_at
        if time.process_time() > most_seconds:
            raise Refusal(422, "server-review-too-slow", seconds=most_seconds)
        if time.monotonic() - reported_at > REPORT_SECONDS:
            reported_at = time.monotonic()
            pipe.send(("progress", share))

    try:
        pipe.send(("review", json.dumps(reviews.review(karibu.replay(record), seats=seats, progress=report))))
    except KaribuError as error:
        pipe.send(("refusal", (error.code, error.values)))
