"""Runs the real server on a page built elsewhere: launch.py PAGE PORT [PUBLIC_URL]."""

import os
import sys
from pathlib import Path

from karibu.server.offered_bots import offered_bots
from karibu.server.run import run
from karibu.server.settings import Limits, Settings
from karibu.server.store import data_folder

if __name__ == "__main__":
    page, port, *public_url = sys.argv[1:]
    settings = Settings(
        database=data_folder.default_database(),
        public_url=public_url[0] if public_url else None,
        limits=Limits.parse(os.environ["LIMITS"].split()),
        page=Path(page),
        # With none, the page never asks the browser for its real push service.
        push_hosts=tuple(os.environ.get("STAND_IN_PUSH_HOST", "").split()),
        own_bots=offered_bots(os.environ.get("OWN_BOTS", "").splitlines(), 0.02),
    )
    run(settings, [int(port)], lambda port: print(port, flush=True))
