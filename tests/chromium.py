"""The machine's own Chromium, driven by Playwright."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

MISSING = (
    "Chromium was not found. Install it (Debian: `sudo apt-get install chromium`; macOS: `brew install --cask "
    "chromium`), or set CHROMIUM to the path of a Chromium or Chrome."
)
SCREENS = {
    "phone": {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True},
    "desktop": {"viewport": {"width": 1366, "height": 800}},
}


@contextmanager
def chromium():
    names = [given] if (given := os.environ.get("CHROMIUM")) else ["chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, MISSING
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
