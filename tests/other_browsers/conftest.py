"""The page in Firefox and WebKitGTK, through Selenium. Only `make browsers` runs this folder."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver

from scripts import other_browsers
from tests.browser.conftest import built_page, site  # noqa: F401
from tests.other_browsers.window import Window

SIZES = {"desktop": (1366, 768), "phone": (360, 640)}
NARROWEST_WEBKIT = 450  # Its toolbar needs that much.


@pytest.fixture(scope="session")
def display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


def firefox(width, height, environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.enable_bidi = True
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en-GB")
    options.set_preference("network.proxy.type", 0)
    service = webdriver.FirefoxService(other_browsers.geckodriver(), env=environment)
    driver = webdriver.Firefox(options, service)
    # Its window cannot be as narrow as a phone.
    viewport = {"width": width, "height": height}
    driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=viewport)
    return driver


def webkit(width, height, environment):
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
    driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
    driver.set_window_size(1000, 800)
    across, down = driver.execute_script("return [innerWidth, innerHeight]")
    # With no window manager, the keyboard goes to the window under the pointer, which is mid-screen.
    width = max(width, NARROWEST_WEBKIT)
    driver.set_window_rect(800 - width // 2, 0, width + 1000 - across, height + 800 - down)
    return driver


@pytest.fixture(params=SIZES)
def screen(request):
    return request.param


@pytest.fixture(params=[firefox, webkit])
def window(request, screen, display):
    """A new browser. An error that the page does not catch fails the test."""
    environment = os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11", "LANGUAGE": "en_GB"}
    with request.param(*SIZES[screen], environment) as driver:
        window = Window(driver, f"{request.param.__name__}-{screen}")
        try:
            yield window
            assert window.run("return innerWidth <= arguments[0]", NARROWEST_WEBKIT) == (screen == "phone")
            assert window.run("return window.errors") == []
        finally:
            window.photograph(f"{request.node.originalname.removeprefix('test_')}-last")
