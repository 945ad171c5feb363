import shutil

import pytest

from tests.reports.runs import run_every_verdict, run_two_causes
from tests.support.cli import cli

PATIENCE_MS = 30_000


@pytest.fixture(scope="session")
def finished_runs(tmp_path_factory):
    root = tmp_path_factory.mktemp("runs")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(root)
        patch.syspath_prepend(root)
        run_every_verdict(root)
        run_two_causes(root)
    return root


@pytest.fixture
def project(finished_runs, tmp_path, monkeypatch):
    """A copy of a small project with its results, as the current folder."""
    shutil.copytree(finished_runs, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect

    from tools.benchmark.browser import chromium

    expect.set_options(timeout=PATIENCE_MS)
    with chromium() as started:
        yield started


@pytest.fixture
def visit(browser, project):
    """Reports on results and opens the page. It must raise no error and load nothing else."""
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    page, trouble = context.new_page(), []
    page.on("pageerror", trouble.append)
    page.on("dialog", trouble.append)
    page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    page.on("request", lambda r: r.url.startswith(("file:", "data:")) or trouble.append(r.url))

    def visit(*arguments, width=1280, address=""):
        cli("report", *arguments, "--html=page.html")
        page.set_viewport_size({"width": width, "height": 800})
        page.goto("about:blank")
        page.goto((project / "page.html").as_uri() + address)
        page.wait_for_selector("#matrix thead", state="attached")
        return page

    yield visit
    context.close()
    assert trouble == []
