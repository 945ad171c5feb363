"""The page's bugs, variations and coverage, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.reports.pages import cell, copied, rows
from tests.reports.runs import (
    NAMES,
    PLANS,
    RETRIES,
    vary,
    write_bugs,
    write_reach,
    write_variations,
)

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]


def test_new_failures_lead_and_each_bug_is_one_row_that_needs_no_click(visit):
    write_bugs("bugs.json")
    vary("bad.json", "bad.json", adapter="mine")
    page = visit("bugs.json", "bad.json")
    expect(page.locator("#causes-title")).to_contain_text("1 cause (1 new), then 3 listed bugs")
    expect(page.locator(".cause > summary")).to_have_text(
        [
            re.compile(r"display_name is wrong.*new", re.S),
            re.compile(rf"{NAMES}\s+bug.*hides 2 cases, 4 steps · shortest: red/short"),
            re.compile(rf"{PLANS}\s+bug.*hides 2 cases, 2 steps · shortest: red/plan"),
            re.compile(rf"{RETRIES}\s+hardening.*hides 1 case, 1 step · shortest: red/twin"),
        ]
    )
    expect(page.locator(".cause[open] .status")).to_have_text(["new"])


def test_a_case_with_two_bugs_is_under_each_and_leads_back_to_both(visit):
    write_bugs("bugs.json")
    page = visit("bugs.json")
    bug = page.locator(".cause", has_text=PLANS)
    bug.locator("> summary").click()
    expect(bug.locator(".hidden-cases li")).to_have_text(["red/long step 1", "red/plan step 1"])
    report = copied(page, bug.get_by_role("button", name="Copy the bug report"))
    assert report.startswith(f"## `{PLANS}`")
    bug.get_by_role("link", name="Show 2 cases").click()
    assert rows(page) == ["red/long", "red/plan"]
    expect(page.locator(".cause:visible .words")).to_have_text([PLANS])
    cell(page, "red/long:mine").click()
    page.locator("#panel").get_by_role("link", name=NAMES).click()
    expect(page.locator(".cause:visible .words")).to_have_text([NAMES])
    assert rows(page) == ["red/long", "red/short"]


def test_a_variation_has_its_own_steps_file_and_case_and_its_like_are_folded(visit):
    write_variations("r.json")
    page = visit("r.json", address="#search=vault+7+refused&cell=cases/bad:reference")
    assert rows(page) == ["cases/bad"]
    panel = page.locator("#panel")
    runs = ["Variation step 2, update of vault 1 refused", "The case as written"]
    expect(panel.locator(".run")).to_have_text(runs)
    expect(panel.locator("li.failed h3")).to_have_text(["Step 3 apply cleanly"])
    expect(panel.locator("ol").last.locator("li.passed h3")).to_have_text(
        ["Step 1 create the vault"]
    )
    expect(panel.get_by_text("spelled = 1")).to_be_visible()
    expect(panel.locator(".alike summary")).to_have_text("The same happens in 19 variations")
    assert copied(page, panel.locator(".ordinary button")) == "schema: 1\nname: ordinary 1\n"


@pytest.mark.parametrize("width", [1280, 390])
def test_a_hidden_transition_leads_to_the_bug_that_hides_it(visit, width):
    write_reach("r.json", ("vault.display_name set", "skill.files set"), cases=2)
    page = visit("r.json", width=width)
    page.get_by_text("What was not tested").click()
    fields = page.locator(".kinds table", has_text="vault").locator("tbody td")
    expect(fields).to_have_text(["✓", "≈", "", "", "", "∅", "", "∅", "", ""])
    expect(page.locator(".unmapped")).to_have_text("data source x_file")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.get_by_role("link", name="hidden by a failure").click()
    expect(page.locator("#panel .reason")).to_have_text(NAMES)
