"""The page as an app, and a notice's whole way. A headless browser has no push service and no tray."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.serving import Site
from tests.browser.steps import from_menu, pair
from tests.server.harness import eventually
from tests.server.push_service import PushService

pytestmark = pytest.mark.slow

SUBSCRIBING = """
    const given = %s;
    const subscription = { ...given, toJSON: () => given, unsubscribe: async () => (window.gone = true) };
    if (location.host) {
        Object.defineProperty(Notification, "permission", { get: () => "granted" });
        PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => subscription;
    }
"""
TRAY = """() => {
    self.shown = [];
    registration.showNotification = async (title, options) => shown.push({ title, ...options });
    registration.getNotifications = async ({ tag }) => shown.filter((each) => each.tag === tag).slice(-1);
}"""


@pytest.fixture
def service():
    with closing(PushService()) as service:
        yield service


@pytest.fixture
def pushing_site(built_page, tmp_path, service, monkeypatch):
    monkeypatch.setenv("STAND_IN_PUSH_HOST", service.origin)
    with closing(Site(built_page, tmp_path, "http://127.0.0.1/karibu")) as site:
        site.url += "/karibu"
        yield site


def test_under_a_path_the_page_installs_and_tells_me_of_my_turn_when_closed(pushing_site, service, new_page):
    (north, south), device = pair(pushing_site), service.device()
    page = new_page(permissions=["notifications"])
    page.context.add_init_script(SUBSCRIBING % json.dumps(device.subscription))
    page.goto(south.link)
    page.wait_for_selector("main[data-state]")
    browser = page.context.new_cdp_session(page)
    app = browser.send("Page.getAppManifest")
    assert (app["errors"], app["manifest"]["startUrl"]) == ([], f"{pushing_site.url}/")
    assert len(app["manifest"]["icons"]) == 2
    assert all(page.request.get(icon["url"]).ok for icon in app["manifest"]["icons"])

    from_menu(page, "Settings")
    page.get_by_label("Notify me").check()
    expect(page.get_by_text("You are told with the page closed too.")).to_be_visible()
    page.goto("about:blank")
    north.plays("end")
    message = eventually(lambda: device.posts)[0].message

    page.goto(f"{pushing_site.url}/")
    workers = []
    browser.on("ServiceWorker.workerRegistrationUpdated", lambda news: workers.extend(news["registrations"]))
    browser.send("ServiceWorker.enable")
    eventually(lambda: page.title() and workers)
    origin = pushing_site.url.removesuffix("/karibu")
    worker = page.context.service_workers[-1]
    worker.evaluate(TRAY)
    for count, told in enumerate([message, message, message | {"id": "the next turn"}], 1):
        pushed = {"origin": origin, "registrationId": workers[0]["registrationId"], "data": json.dumps(told)}
        browser.send("ServiceWorker.deliverPushMessage", pushed)
        eventually(lambda count=count: worker.evaluate("shown.length") == count)
    shown = worker.evaluate("shown")
    assert {(each["title"], each["tag"]) for each in shown} == {("Your turn in Jambo", f"/t/{north.id}")}
    assert [each["renotify"] for each in shown] == [False, False, True]

    page.get_by_role("button", name="Settings").click()
    with page.expect_response("**/api/notices/unsubscribe") as told:
        page.get_by_label("Notify me").uncheck()
    assert (told.value.status, page.evaluate("window.gone")) == (204, True)
