"""A browser's window, as a player handles it."""

import json
import re
from pathlib import Path

from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from build_support import ROOT
from tests.browser import checks

SCREENSHOTS = ROOT / "build" / "screenshots"
SCRIPTS = Path(checks.__file__).parent
PATIENCE_SECONDS = 30

# Presses are stamped a minute apart, so that the page takes none of them for a double tap.
_PREPARE = """
    let now = 0;
    Object.defineProperty(UIEvent.prototype, "timeStamp", {
        get: () => (now = Math.max(now, performance.now()) + 60_000),
    });
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
    console.error = (...words) => errors.push(words.join(" "));
"""
_WORDS = """
    return [...document.querySelectorAll(arguments[0])].map((thing) =>
        [thing, thing.getAttribute("aria-label") ?? thing.textContent.replace(/\\s+/g, " ").trim()]);
"""


class Window:
    def __init__(self, driver, name):
        self.driver, self.name, self.run = driver, name, driver.execute_script

    def open(self, site, link):
        self.driver.get(site.url)
        self.run("localStorage['karibu.preferences'] = arguments[0]", json.dumps({"speed": "instant"}))
        self.driver.get(link)
        self.run(_PREPARE)

    def until(self, condition, wanted=""):
        passing = (StaleElementReferenceException, ElementClickInterceptedException)
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, passing).until(
            lambda _: condition(), wanted
        )

    def all(self, selector, words=""):
        """Those of the selected things whose words match a pattern."""
        return [thing for thing, said in self.run(_WORDS, selector) if re.search(words, said)]

    def find(self, selector, words=""):
        return self.until(lambda: self.all(selector, words), f"{selector} {words}")[0]

    def click(self, selector, words="", *, which=0):
        def clicked():
            if things := self.all(selector, words):
                things[which].click()
            return things

        self.until(clicked, f"{selector} {words}")

    def commit(self, selector, words="", *, which=0):
        """Click what makes a move, and wait until the move is shown."""
        moved = self.next_move()
        self.click(selector, words, which=which)
        self.find(moved)

    def next_move(self):
        """A selector that matches once the table has gone past the move that it now shows."""
        now = self.driver.find_element(By.CSS_SELECTOR, "main").get_dom_attribute("data-move")
        return f'main[data-move]:not([data-move="{now}"])'

    def my_turn(self):
        """Wait for it, or for the end of the game."""
        table = self.find('main:is([data-state="mine"], [data-state="over"])')
        return table.get_dom_attribute("data-state") == "mine"

    def photograph(self, moment):
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{moment}.png")

    def inspect(self, moment, *, except_in=None):
        """Keep a screenshot, and see that no text is cut or covered and that nothing scrolls sideways."""
        self.run(
            """return document.fonts.ready.then(() => document.getAnimations()
                .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
                .forEach((animation) => animation.finish()))"""
        )
        self.photograph(moment)
        illegible = (SCRIPTS / "illegible.js").read_text(encoding="utf-8").strip().removesuffix(";")
        assert self.run(f"return (\n{illegible}\n)(arguments[0])", except_in) == []
        assert self.run("const { scrollWidth } = document.documentElement; return scrollWidth <= innerWidth")
