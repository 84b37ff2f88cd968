"""Every screen round a game, on a small phone both ways up, in each language."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import illegible, settled
from tests.browser.steps import button, dialog, from_menu, market


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ("<p style='width: 30px; overflow: hidden'>Livingstone</p>", "is cut by p"),
        ("<p style='width: 30px; height: 20px; overflow: hidden'>a b c d e f</p>", "is cut by p"),
        ("<p style='margin-left: 320px'>Livingstone</p>", "runs off the screen"),
        ("<p class='button' style='width: 30px'>Livingstone</p>", "spills out of its button"),
        ("Gold<i style='position: fixed; inset: 0; background: red; pointer-events: none'>", "covered by i"),
        ("<p>Gold</p><p style='position: fixed; inset: 0; background: red'>", "is covered by p"),
        ("<p>38<b style='margin-left: -8px'>Rows</b></p>", "runs into “38”"),
    ],
)
def test_the_check_finds_text_that_cannot_be_read(new_page, html, fault):
    page = new_page(viewport={"width": 360, "height": 640})
    page.set_content("<p style='height: 20px; width: 30px; overflow: auto'>a b c d e f</p>")
    assert illegible(page) == []
    page.set_content(html)
    assert fault in illegible(page)[0]


def test_back_closes_a_sheet_and_only_then_leaves_the_table(site, new_page):
    seat = site.table("jambo", "me", "bot:random", position=market("well", ""))
    page = new_page("phone")
    page.goto(seat.link)
    settled(page)
    page.get_by_role("link", name="Home").click()
    page.locator(f'a[href="/t/{seat.id}"]').click()
    from_menu(page, "Settings")
    page.go_back()
    expect(dialog(page)).to_be_hidden()
    assert settled(page) == "mine"

    button(page, "Log").click()
    button(dialog(page), "Close").click()
    page.go_back()
    expect(page.get_by_role("heading", name="Karibu")).to_be_visible()
