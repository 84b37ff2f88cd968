"""Livingstone's table as a player handles it, and positions to sit down at."""

import re

from tests.browser.checks import move_shown, settled

FULL_HAND = [
    *["boat-stays", "points-2", "points-3", "points-4", "coins-5"],
    *["free-tent", "any-row", "second-die", "market", "collector"] * 2,
]


def position(me=None, *, players=3, rivals=None, **table):
    """Seat 0 is to move."""
    seats = [me or {}, *[rivals or {}] * (players - 1)]
    return {"game": "livingstone", "players": seats, "dice": [1, 3, 3, 5], **table}


def button(page, words):
    """The first button of the table whose name starts so."""
    return page.locator("main").get_by_role("button", name=re.compile(f"^{words}")).first


def tap(page, *buttons):
    for words in buttons:
        button(page, words).click()


def commit(page, *buttons, moves=1):
    """Tap buttons, the last of which makes moves, and wait for the table to come back."""
    before = move_shown(page)
    tap(page, *buttons)
    wait_past(page, before + moves - 1)


def wait_past(page, move):
    page.wait_for_function("(move) => document.querySelector('main').dataset.move > move", arg=move)
    settled(page)


def prompt(page):
    return page.get_by_role("region", name="The turn").get_by_role("status")


def holdings(seat):
    return seat.look()["view"]["players"][0]


def assert_whole(page):
    """The table needs no scrolling, and no control is cut off or spills its words."""
    faults = page.evaluate(
        """() => {
          const table = document.querySelector(".livingstone");
          const spills = (box) =>
            box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
          const outside = (control) => {
            const { left, top, right, bottom } = control.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
          };
          const tight = table.querySelectorAll(".action, .holdings");
          return [
            ...[document.documentElement, table, ...tight].filter(spills),
            ...[...table.querySelectorAll("button")].filter(outside),
          ].map((box) => box.outerHTML.slice(0, 120));
        }"""
    )
    assert not faults
