"""Goes through screens on a phone, by the names that one language gives their buttons."""

from playwright.sync_api import expect

from tests.browser.checks import assert_legible_on_a_phone
from tests.browser.steps import button, dialog
from tests.browser.words import say


class Tour:
    def __init__(self, new_page, locale):
        self.page, self.language = new_page("phone", locale=locale, reduced_motion="reduce"), locale[:2]

    def press(self, message, **values):
        open_dialogs = self.page.get_by_role("dialog")
        within = open_dialogs.last if open_dialogs.count() else self.page
        button(within, say(message, values, self.language)).first.click()

    def look(self):
        self.page.wait_for_function("() => !document.documentElement.hasAttribute('data-waiting')")
        assert_legible_on_a_phone(self.page)

    def look_into(self, *messages):
        for message in messages:
            self.press(message)
        expect(dialog(self.page)).to_be_visible()
        self.look()
        self.page.keyboard.press("Escape")
        expect(dialog(self.page)).to_be_hidden()

    def sit(self, seat):
        self.page.goto(seat.link)
        self.page.wait_for_selector("main[data-state]")
