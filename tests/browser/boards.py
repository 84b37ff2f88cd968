"""Shows each screen of a game's board on small phones, and lists what cannot be read there."""

from typing import NamedTuple

from tests.browser.checks import illegible, settled

# A phone upright and on its side; and the same, less the room that a lesson's words or a hint take.
SIZES = ((360, 640), (640, 360), (360, 512), (420, 360))


class Screen(NamedTuple):
    position: dict
    taps: tuple[str, ...] = ()
    """Selectors, which hold in any language."""
    resigns: bool = False


def show(site, page, screen):
    position = screen.position
    bots = ["bot:random"] * (len(position["players"]) - 1)
    seat = site.table(position["game"], "me", *bots, position=position)
    if screen.resigns:
        seat.call("POST", "/seats/0/resign")
    page.goto(seat.link)
    for selector in screen.taps:
        settled(page)
        page.locator(selector).first.click()
    settled(page)
    page.mouse.move(0, 0)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    # Cards and prices measure their room, and are laid out again in the frame after.
    for _ in range(2):
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")


def faults_on_phones(site, page, screens, *, except_in=None):
    """Text that is cut or covered, by screen and size. The bar above the board is not looked at."""
    ignored = f"header, {except_in}" if except_in else "header"
    faults = []
    for name, screen in screens.items():
        show(site, page, screen)
        for size in SIZES:
            resize(page, *size)
            faults += [f"{name} at {size}: {fault}" for fault in illegible(page, except_in=ignored)]
    return faults


def out_of_sight(page, selector):
    """Those of the selected things that are scrolled away or covered, even in part."""
    return page.locator(selector).evaluate_all(
        """(things) => things.filter((thing) => {
            const { x, y, width, height } = thing.getBoundingClientRect();
            const points = [[0.5, 0.1], [0.5, 0.9], [0.1, 0.5], [0.9, 0.5]];
            return points.some(([across, down]) => {
                const top = document.elementFromPoint(x + across * width, y + down * height);
                return !thing.contains(top);
            });
        }).map((thing) => thing.outerHTML.slice(0, 200))"""
    )
