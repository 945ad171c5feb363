"""The HTML report, in a real browser."""

import dataclasses
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import conformance
from tests.reports.pages import cell, copied, rows
from tests.reports.runs import HOSTILE, rewrite, vary, with_failure

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("browser")]

PHONE = 390


def test_the_causes_are_read_with_no_click_and_come_before_the_matrix(visit):
    page = visit("red.json")
    causes = page.locator(".cause > summary")
    expect(causes).to_have_text(
        [
            re.compile(r"3\s+remote.*new.*shortest: red/short", re.S),
            re.compile(r"1\s+plan.*new.*shortest: red/plan", re.S),
        ]
    )
    assert causes.last.bounding_box()["y"] < page.locator("#matrix").bounding_box()["y"]
    causes.first.click()
    page.get_by_role("link", name="Show 3 cases").click()
    assert rows(page) == ["red/long", "red/short", "red/twin"]


def test_the_command_that_the_page_shows_reproduces_the_failure(visit):
    page = visit("red.json")
    cell(page, "red/long:mine").click()
    command = copied(page, page.locator("#panel .reproduce button"))
    assert command == page.locator("#panel .reproduce pre").inner_text()
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    again = subprocess.run(
        command, shell=True, capture_output=True, text=True, env={**os.environ, "PATH": path}
    )
    assert again.returncode == 1
    assert "FAILED red/long [mine]" in again.stdout
    assert "mine: 1 failed\n" in again.stdout


def test_a_bug_report_stands_alone(visit):
    def guessed(result):
        return with_failure(result, rests_on=("vaults/rule",)) if "long" in result.case else None

    rewrite("red.json", "long.json", guessed)
    vary("long.json", "long.json", tested={"provider_version": "1.2.3"})
    page = visit("long.json")
    report = copied(page, page.get_by_role("button", name="Copy the bug report"))
    assert re.search(
        r"1\.2\.3.*Files before \(step 1\).*-keys.*Files after \(step 2\).*-renamed"
        r".*expected: \S+-other.\nactual:   \S+-renamed.*POST /v1/vaults/vlt_\w+.*-> 200"
        r".*not against the real service.*--filter vaults/rule.*conformance run red/long\.yaml",
        report,
        re.S,
    )


def test_filters_and_the_open_cell_survive_reload_and_back(visit):
    page = visit("run.json")
    page.locator(".tool", has_text="lenient").get_by_role("link", name="1 failed").click()
    assert rows(page) == ["cases/bad"]
    expect(page.locator(".head")).to_have_text(["lenient"])
    cell(page, "cases/bad:lenient").click()
    page.reload()
    expect(page.locator("#panel h2")).to_have_text("does not hold")
    expect(page.locator("#verdict")).to_have_value("failed")
    assert rows(page) == ["cases/bad"]
    page.go_back()
    expect(page.locator("#panel")).to_be_hidden()
    assert rows(page) == ["cases/bad"]
    page.go_back()
    expect(page.locator("tr[data-case]")).to_have_count(4)
    page.get_by_role("button", name="crashing", exact=True).click()
    page.select_option("#verdict", "errored")
    assert rows(page) == ["cases/bad", "cases/good"]
    assert page.url.endswith("#adapter=crashing&verdict=errored")


def test_a_link_to_a_cell_alone_opens_it(visit):
    page = visit("run.json", address="#cases/bad:known")
    expect(page.locator("#panel .reason")).to_have_text("misnames")
    page = visit("run.json", address="#%E0&cell=nothing&page=-4")
    assert len(rows(page)) == 4


def test_search_covers_the_text_of_failures(visit):
    page = visit("red.json")
    page.keyboard.press("/")
    page.keyboard.type("DISPLAY_NAME renamed")
    assert rows(page) == ["red/long"]
    expect(page.locator(".cause:visible .words")).to_contain_text(["display_name"])
    expect(page.locator(".cause:visible")).to_have_count(1)
    page.reload()
    expect(page.locator("#count")).to_have_text("1 of 5 cases")
    page.go_back()
    expect(page.locator("tr[data-case]")).to_have_count(5)


def test_two_tools_are_two_columns(visit):
    vary("good.json", "other.json", tool_version="2")
    page = visit("good.json", "other.json")
    expect(page.locator(".head")).to_have_text(["reference (1)", "reference (2)"])
    cell(page, "cases/good:reference (2)").click()
    page.reload()
    expect(page.locator("#panel")).to_contain_text("with reference (2)")


@pytest.mark.parametrize("width", [1280, PHONE])
def test_no_request_loses_its_end(visit, width):
    page = visit("red.json", width=width, address="#cell=red/long:mine")
    expect(page.locator("#panel")).to_contain_text("/v1/vaults/vlt_")
    page.locator("#panel .trace").evaluate_all("all => all.forEach(each => each.open = true)")
    fits = "all => all.map(e => e.scrollWidth <= e.clientWidth)"
    assert set(page.locator("#panel, #panel .trace summary code").evaluate_all(fits)) == {True}


def test_a_diff_shows_white_space_and_does_not_paint_success_red(visit):
    rewrite(
        "bad.json", "odd.json", lambda r: with_failure(r, expected="success", actual="success ")
    )
    page = visit("odd.json")
    expect(page.locator(".cause .actual mark")).to_have_text("·")

    def is_red(selector):
        colour = page.locator(selector).evaluate("e => getComputedStyle(e, '::before').color")
        red, green, blue = map(int, re.findall(r"\d+", colour))
        return red > max(green, blue)

    assert is_red(".cause .actual")
    assert not is_red(".cause .expected")


def test_changes_include_vanished_cases_and_new_failures_start_unfolded(visit):
    results = conformance.read_results("red.json")
    plan = next(result for result in results if result.case == "red/plan")
    old = [result for result in results if result is not plan]
    conformance.write_results([*old, dataclasses.replace(old[0], case="red/gone")], "old.json")
    new = [dataclasses.replace(plan, case=f"red/new{n:02}") for n in range(12)]
    conformance.write_results([*old, *new], "new.json")
    page = visit("new.json", "--baseline=old.json")
    expect(page.locator(".cause[open] .status")).to_have_text(["new"])
    expect(page.locator(".cause:not([open]) .status")).to_have_text(["in the baseline"])
    expect(page.locator("#changes").get_by_role("link", name="red/new11")).to_be_visible()
    page.select_option("#verdict", "changed")
    assert rows(page) == ["red/gone", *(result.case for result in new)]
    cell(page, "red/gone:mine").click()
    expect(page.locator("#panel")).to_contain_text("This run has no result for it")


def test_on_a_phone_every_column_is_on_screen_and_the_panel_takes_the_focus(visit):
    page = visit("run.json", width=PHONE)
    edges = page.locator(".cell").evaluate_all(
        "all => all.map(e => e.getBoundingClientRect().right)"
    )
    assert len(edges) == 16
    assert max(edges) <= PHONE
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE
    cell(page, "cases/bad:reference").click()
    expect(page.locator("#panel")).to_be_focused()
    page.locator("#panel details").evaluate_all("all => all.forEach(each => each.open = true)")
    page.locator("#panel").evaluate("panel => panel.scrollTo(0, panel.scrollHeight)")
    expect(page.locator("#panel h2")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(cell(page, "cases/bad:reference")).to_be_focused()


def test_the_keyboard_reaches_an_adapter_that_shares_no_case_with_the_first(visit):
    page = visit("good.json", "red.json")
    page.locator(".head").last.focus()
    page.keyboard.press("Tab")
    expect(cell(page, "cases/good:reference")).to_be_focused()
    for key in ("ArrowLeft", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#panel h2")).to_have_text("renames a vault")
    page.keyboard.press("End")
    expect(page.locator("#panel h2")).to_have_text("twin")
    expect(cell(page, "red/twin:mine")).to_be_focused()


def test_a_large_run_is_drawn_a_page_at_a_time_and_all_of_it_can_be_reached(visit):
    [bad] = conformance.read_results("bad.json")
    many = (
        dataclasses.replace(with_failure(bad, path=f"field{n % 110}"), case=f"c/{n:03}")
        for n in range(600)
    )
    conformance.write_results(many, "many.json")
    page = visit("many.json")
    assert len(rows(page)) == 250
    for listed in (100, 110):
        page.get_by_role("button", name="Show more").click()
        expect(page.locator(".cause:visible")).to_have_count(listed)
    expect(page.locator("#more-causes")).to_be_hidden()
    cell(page, "c/000:reference").press("End")
    expect(cell(page, "c/599:reference")).to_be_focused()
    page.get_by_role("button", name="Previous").click()
    assert rows(page)[0] == "c/250"
    page = visit("many.json", address="#cell=c/599:reference")
    expect(cell(page, "c/599:reference")).to_be_in_viewport()
    assert Path("page.html").stat().st_size < 1_500_000


def test_the_cell_that_was_clicked_stays_where_it_is(visit):
    [good] = conformance.read_results("good.json")
    many = (dataclasses.replace(good, case=f"c/{n:02}", name="word " * 25) for n in range(80))
    conformance.write_results(many, "many.json")
    page = visit("many.json")
    clicked = cell(page, "c/60:reference")
    clicked.scroll_into_view_if_needed()
    top = clicked.bounding_box()["y"]
    clicked.click()
    expect(page.locator("#panel")).to_be_visible()
    assert clicked.bounding_box()["y"] == pytest.approx(top, abs=2)


def test_users_text_stays_text(visit):
    attack = f"\"'><img src=x onerror=alert(1)></template></data>{HOSTILE}"

    def hostile(result):
        texts = dict.fromkeys(("check", "message", "expected", "actual"), attack)
        request = dict.fromkeys(("target", "request", "note", "behaviour"), attack)
        return dataclasses.replace(
            with_failure(result, **texts, rests_on=(attack,)),
            **dict.fromkeys(("case", "name", "tier", "reason", "tool_version"), attack),
            **dict.fromkeys(("steps", "declarations", "reproduce", "capabilities"), (attack,)),
            tested={attack: attack},
            inputs={f"step-1/{attack}": attack},
            requests=tuple(dataclasses.replace(r, **request) for r in result.requests),
        )

    rewrite("bad.json", "hostile.json", hostile)
    page = visit("hostile.json", "bad.json", "--baseline=good.json")
    page.locator(".cell.failed").first.click()
    for part in ("#tools", "#causes", "#changes", "#matrix", "#panel"):
        expect(page.locator(part)).to_contain_text("<img src=x onerror=alert(1)>")
    assert page.locator("img").count() == 0
    assert page.locator("script").count() == 1
