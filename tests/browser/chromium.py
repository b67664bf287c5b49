"""The system's Chromium, driven by Playwright."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

# Browsers trust localhost as they do HTTPS. Under another name, a page gets what it would on a home network.
HOME_NETWORK = "cardshed.test"
FLAGS = [f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
# The shell has no window around a tab, so it opens one in a tenth of the time.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
PHONE = {"width": 320, "height": 568}
DESKTOP = {"width": 1280, "height": 800}


@contextmanager
def chromium():
    names = (os.environ.get("CHROMIUM", ""), *PROGRAMS)
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "install Chromium, or name its program in CHROMIUM"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


def new_tab(browser, **settings):
    """A tab with storage and a cache of its own."""
    defaults = {"viewport": PHONE, "has_touch": True, "reduced_motion": "reduce", "locale": "en-GB"}
    return browser.new_context(**defaults | settings).new_page()
