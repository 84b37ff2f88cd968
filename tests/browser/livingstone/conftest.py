"""Sits a player down at a set position of Livingstone."""

import pytest

from tests.browser.checks import settled


@pytest.fixture
def sit_at(open_table):
    def sit_at(position, **options):
        bots = ["bot:random"] * (len(position["players"]) - 1)
        page, seat = open_table("livingstone", "me", *bots, position=position, **options)
        settled(page)
        return page, seat

    return sit_at
