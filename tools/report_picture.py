"""Takes the README's picture of the HTML report: `python -m tools.report_picture RESULTS...`."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tools.benchmark.browser import chromium
from tools.benchmark.measuring import CHECKOUT, CONFORMANCE

# This search leaves few enough bugs that the matrix fits under them.
_VIEW = "#search=cases/imports/"


def main(results: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        report = Path(folder, "report.html")
        # Its exit code is the providers' verdict. If it writes no page, the next step fails.
        subprocess.run([CONFORMANCE, "report", *results, "--html", report], check=False)
        page = browser.new_page(viewport={"width": 1200, "height": 600})
        page.goto(report.as_uri() + _VIEW)
        page.wait_for_selector(".cell")
        page.screenshot(path=CHECKOUT / "docs/images/report.png", full_page=True)


if __name__ == "__main__":
    main(sys.argv[1:])
