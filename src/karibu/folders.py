"""Where Karibu keeps a user's games."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """KARIBU_DATA, or the platform's own place. It may not exist yet."""
    chosen = os.environ.get("KARIBU_DATA")
    return Path(chosen).expanduser() if chosen else user_data_path("karibu", appauthor=False)
