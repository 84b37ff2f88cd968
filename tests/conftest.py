"""What holds for every test: commands start the same however the tests did, and some tests count as slow."""

import os
import signal

from karibu.workers.resources import cores

os.environ["LANGUAGE"] = "en"
# A shell's background job ignores Ctrl-C, and would hand that down.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a server or a clock."""
    return cores() + 1


def pytest_collection_modifyitems(items):
    """`make quick` installs neither Chromium nor PostgreSQL, so whatever needs one counts as slow."""
    for item in items:
        chosen = item.callspec.params.values() if hasattr(item, "callspec") else ()
        on_postgresql = any(value == "postgresql" for value in chosen if isinstance(value, str))
        if on_postgresql or {"built_page", "browser", "postgresql"} & set(item.fixturenames):
            item.add_marker("slow")
