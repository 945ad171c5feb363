"""The examples in the manual work as printed."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.cli import cli

ROOT = Path(__file__).parents[2]
PAGES = [
    page
    for pattern in ("README.md", "CONTRIBUTING.md", "docs/**/*.md", "examples/*/README.md")
    for page in sorted(ROOT.glob(pattern))
]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.mark.parametrize(
    "text",
    blocks("docs/reference/cases.md", "yaml") + blocks("docs/writing-cases.md", "yaml"),
    ids=len,
)
def test_each_printed_case_passes(tmp_path, text):
    (tmp_path / "case.yaml").write_text(text)
    code, _, err = cli("run", tmp_path / "case.yaml")
    assert (code, err) == (0, "")


def test_the_command_case_passes(tmp_path):
    case, manifest = blocks("docs/reference/commands.md", "yaml")
    (tmp_path / "sort.yaml").write_text(case)
    (tmp_path / "sort.adapter.yaml").write_text(manifest)
    assert cli("run", tmp_path / "sort.yaml", "--adapter", tmp_path / "sort.adapter.yaml").code == 0


def test_the_python_example_passes():
    (script,) = blocks("docs/reference/running.md", "python")
    assert "PASSED" in subprocess.check_output([sys.executable, "-c", script], text=True)


def test_the_commands_are_grouped_as_the_help_groups_them():
    groups = re.findall(r"(?m)^(\w+ .*):\n((?:  [a-z]+  .*\n)+)", cli("--help").out)
    in_help = {title: re.findall(r"(?m)^  (\w+)", lines) for title, lines in groups}
    rows = re.findall(r"(?m)^\| (.*) \| (\[`.*)", (ROOT / "docs/reference/running.md").read_text())
    assert len(in_help) == 3
    assert {title: re.findall(r"\[`(\w+)`", links) for title, links in rows} == in_help


def anchors(page):
    titles = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!https:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []
