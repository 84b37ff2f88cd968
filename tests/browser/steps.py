"""What a player does on the page, apart from the games' own tables, and positions to do it in."""

import karibu


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def dialog(page):
    return page.get_by_role("dialog").last


def from_menu(page, item):
    button(page, "Menu").click()
    button(dialog(page), item).click()


def set_up(page, game, how="Play"):
    button(page.get_by_role("region", name=game, exact=True), how).click()


def log(page):
    return page.get_by_role("region", name="Moves", exact=True)


def top_bar(page):
    return page.get_by_role("banner")


def end_turn(page):
    page.get_by_role("button", name="End turn").click()


def buy_tea(page):
    page.locator('[data-piece="tea+tea+tea"]').click()
    button(page, "Buy for 3").click()


def market(*hands):
    """A position of Jambo, with the first seat to move."""
    return {"game": "jambo", "players": [{"hand": hand.split()} for hand in hands]}


def played(game, moves=None, **options):
    """A game after so many random moves, or at its end."""
    random_game = karibu.new_game(game, seed=1, **options)
    random_game.playout(seed=1, limit=moves) if moves else random_game.playout(seed=1)
    return random_game


def pair(club, game="jambo", **options):
    north = club.table(game, "me", "friend", names=["North", None], **options)
    return north, north.invites("South")


def write_in_chat(page, text):
    page.get_by_label("Say something").fill(text)
    page.keyboard.press("Enter")


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Sit down").click()
