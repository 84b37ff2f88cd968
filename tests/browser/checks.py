"""What any screen of the page is checked for, and how a test waits for a table."""

from pathlib import Path

WEB = Path(__file__).parents[2] / "web"


def settled(page):
    """Wait until the table wants something of the player, and say what: mine, over or covered."""
    waiting = page.wait_for_selector(
        'main:is([data-state="mine"], [data-state="over"], [data-state="covered"])'
    )
    return waiting.get_attribute("data-state")


def move_shown(page):
    return int(page.locator("main[data-move]").get_attribute("data-move"))


def wait_for_move(page, number):
    page.wait_for_selector(f'main[data-move="{number}"]')


def assert_accessible(page):
    """axe finds nothing serious."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")["violations"]
    serious = [
        f"{fault['id']}: {node['html'][:200]}: {node['failureSummary']}"
        for fault in found
        for node in fault["nodes"]
        if fault["impact"] in ("serious", "critical")
    ]
    assert not serious, "\n".join(serious)


def illegible(page, *, except_in=None):
    """Each text that is cut, covered or printed over, once the font has come and nothing moves."""
    page.evaluate(
        """async () => {
            await document.fonts.ready;
            const ends = (animation) => animation.effect.getComputedTiming().endTime < Infinity;
            document.getAnimations().filter(ends).forEach((animation) => animation.finish());
        }"""
    )
    return page.evaluate(Path(__file__).with_name("illegible.js").read_text(encoding="utf-8"), except_in)


def assert_legible(page, *, except_in=None):
    """No text is cut or covered. `except_in` selects what overlaps by design, such as fanned cards."""
    faults = illegible(page, except_in=except_in)
    assert not faults, "\n".join([f"At {page.viewport_size}:", *faults])


def assert_legible_on_a_phone(page, *, except_in=None):
    """The same, with the phone upright and on its side."""
    before = page.viewport_size
    for width, height in ((640, 360), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        assert_legible(page, except_in=except_in)
    page.set_viewport_size(before)


def assert_fits(page, *, tall=False):
    """Nothing scrolls sideways, nor up and down unless the screen may be `tall`."""
    spill = page.evaluate(
        """[document.documentElement, ...document.querySelectorAll("main[data-move]")].map((box) =>
            [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight])"""
    )
    assert all(across <= 0 and (tall or down <= 0) for across, down in spill), spill
