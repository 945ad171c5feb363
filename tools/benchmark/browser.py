"""Starts a headless Chromium that stays off the network, for the benchmark and the page's tests."""

import contextlib
import subprocess
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

_SETUP = Path(__file__).parents[1] / "setup" / "chromium"
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@contextlib.contextmanager
def chromium() -> Iterator[Browser]:
    program = subprocess.check_output([_SETUP], text=True).strip()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        with contextlib.closing(browser):
            yield browser
