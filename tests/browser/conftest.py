"""The page, freshly built, on a real server, in a real Chromium. A console error fails the test."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from scripts import chromium
from tests.browser.checks import WEB
from tests.browser.serving import CLUB_HOST, Site
from tests.browser.tour import Tour

SCREENS = {
    "desktop": {"viewport": {"width": 1366, "height": 768}},
    "phone": {
        "viewport": {"width": 360, "height": 640},
        "device_scale_factor": 2,
        "is_mobile": True,
        "has_touch": True,
    },
}
LANDSCAPE = SCREENS["phone"] | {"viewport": {"width": 640, "height": 360}}
LOCALES = ["en-GB", "es-ES", "it-IT"]
PATIENCE_MS = 15_000

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def built_page(tmp_path_factory, worker_id):
    """Built once for all the processes of a run."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "page"
    command = [sys.executable, "-m", "build_support.page", folder]
    with FileLock(folder.with_suffix(".lock")):
        if not folder.with_suffix(".done").exists():
            built = subprocess.run(command, cwd=WEB.parent, capture_output=True, text=True)
            assert built.returncode == 0, built.stdout + built.stderr
            folder.with_suffix(".done").touch()
    return folder


@pytest.fixture(scope="session")
def site(built_page, tmp_path_factory):
    site = Site(built_page, tmp_path_factory.mktemp("data"))
    yield site
    site.close()


@pytest.fixture
def own_site(built_page, tmp_path):
    """A server that the test may kill."""
    site = Site(built_page, tmp_path)
    yield site
    site.close()


@pytest.fixture(scope="session")
def club(built_page, tmp_path_factory):
    """A server as friends' phones meet it: on plain HTTP, and not at localhost."""
    site = Site(built_page, tmp_path_factory.mktemp("club"))
    site.open_to_the_club()
    yield site
    site.close()


# Playwright runs an event loop in this thread, which must be gone before other folders' tests start theirs.
@pytest.fixture(scope="package")
def browser():
    path = chromium.find()
    assert path, "There is no Chromium. Run: python scripts/chromium.py"
    rules = f"--host-resolver-rules=MAP {CLUB_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server"])
        yield browser
        browser.close()


@pytest.fixture(params=SCREENS)
def screen(request):
    """Runs a test once for each size."""
    return request.param


@pytest.fixture(params=LOCALES)
def locale(request):
    """Runs a test once for each language."""
    return request.param


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser of its own. `allow` matches the console errors that the test causes.

    However fast a test presses, the page takes each press as deliberate, unless `real_presses` is set.
    """
    contexts, errors = [], []

    def new_page(screen="desktop", *, speed="instant", allow=None, real_presses=False, **options):
        device = LANDSCAPE if screen == "landscape" else SCREENS[screen]
        context = browser.new_context(**{"locale": "en-GB"} | device | options)
        if not real_presses:
            context.add_init_script(path=Path(__file__).with_name("press_clock.js"))
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        preferences = json.dumps(json.dumps({"speed": speed}))
        context.add_init_script(f"if (location.host) localStorage['karibu.preferences'] ??= {preferences}")

        def heard(message):
            if message.type == "error" and not (allow and re.search(allow, message.text)):
                errors.append(message.text)

        context.on("console", heard)
        context.on("weberror", lambda thrown: errors.append(thrown.error.stack or thrown.error.message))
        return context.new_page()

    yield new_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def tour(new_page, locale):
    return Tour(new_page, locale)


@pytest.fixture
def open_table(site, new_page):
    """Makes a table and sits down at it, giving `(page, seat)`. `table` has more fields for the request."""

    def open_table(
        game, *seats, screen="desktop", speed="instant", color_scheme="light", locale="en-GB", **table
    ):
        seat = site.table(game, *seats, **table)
        page = new_page(screen, speed=speed, color_scheme=color_scheme, locale=locale)
        page.goto(seat.link)
        page.wait_for_selector("main[data-state]")
        return page, seat

    return open_table


@pytest.fixture
def sit(new_page):
    """Opens a seat's personal link in a browser of its own."""

    def sit(seat, screen="desktop", **options):
        page = new_page(screen, **options)
        page.goto(seat.link)
        page.wait_for_selector("main[data-state]")
        return page

    return sit
