"""Two tools are two columns, though they ran under one adapter's name."""

import dataclasses
import re

import pytest
from junitparser import JUnitXml

import conformance
from tests.reports.runs import rewrite, vary
from tests.support.cli import cli


def columns(*arguments):
    out = cli("report", *arguments).out
    return dict(re.findall(r"(?m)^(reference[^:]*): (\d+ .*)", out))


def provider(name, version="1.0", digest="a"):
    return {"provider": name, "provider_version": version, "provider_sha256": digest * 64}


@pytest.mark.parametrize(
    ("one", "other", "marks"),
    [
        ({"tool_version": "tofu with x"}, {"tool_version": "tofu with y"}, ["x", "y"]),
        ({"tested": provider("x/claude")}, {"tested": provider("y/agents", "2")}, ["x", "y"]),
        ({"tested": provider("x")}, {"tested": provider("x", "2.0")}, ["1.0", "2.0"]),
        ({"tested": provider("x")}, {"tested": provider("x", digest="b")}, ["a" * 8, "b" * 8]),
    ],
)
def test_each_tool_is_named_by_what_sets_it_apart(project, one, other, marks):
    vary("good.json", "one.json", **one)
    vary("bad.json", "other.json", case="cases/good", **other)
    wanted = {f"reference ({marks[0]})": "1 passed", f"reference ({marks[1]})": "1 failed"}
    assert columns("one.json", "other.json", "--json=both.json", "--junit=a.xml") == wanted
    assert columns("both.json") == wanted
    assert "each has its own column" in cli("report", "both.json").out
    assert [suite.name for suite in JUnitXml.fromfile("a.xml")] == list(wanted)


def test_loopback_and_the_real_service_are_two_columns(project):
    for name, url in (
        ("a", "http://127.0.0.1:1"),
        ("b", "http://[::1]:2"),
        ("c", "https://x.test"),
    ):
        vary("good.json", f"{name}.json", live=True, service=url)
    assert columns("a.json", "b.json", "c.json").keys() == {
        "reference (loopback).live",
        "reference (x.test).live",
    }


def test_a_case_that_did_not_run_joins_the_tool_of_its_own_file(project):
    [good] = conformance.read_results("good.json")
    skipped = conformance.Result(case="x", adapter="reference", verdict=conformance.Verdict.SKIPPED)
    conformance.write_results([good, skipped], "one.json")
    vary("good.json", "other.json", tool_version="2")
    assert columns("one.json") == {"reference": "1 passed, 1 skipped"}
    assert columns("one.json", "other.json") == {
        "reference (1)": "1 passed, 1 skipped",
        "reference (2)": "1 passed",
    }


def test_each_provider_is_compared_with_its_own_last_release(project):
    vary("good.json", "old-x.json", tested=provider("x"))
    vary("bad.json", "old-y.json", case="cases/good", tested=provider("y"))
    vary("bad.json", "x.json", case="cases/good", tested=provider("x", "2.0", "b"))
    vary("good.json", "y.json", tested=provider("y", "2.0", "c"))
    out = cli("report", "x.json", "y.json", "--baseline=old-x.json", "--baseline=old-y.json").out
    assert "1 newly failing\n  cases/good [reference (x)]: passed -> failed" in out
    assert "1 newly fixed\n  cases/good [reference (y)]: failed -> passed" in out
    assert "0 no longer measured" in out


def test_a_shipped_case_and_the_users_own_with_the_same_id_are_two_rows(project):
    rewrite("good.json", "shipped.json", lambda r: dataclasses.replace(r, origin="shipped"))
    assert columns("good.json", "shipped.json", "--junit=a.xml") == {"reference": "2 passed"}
    [suite] = JUnitXml.fromfile("a.xml")
    assert {case.classname for case in suite} == {"cases", "shipped.cases"}
    assert "0 no longer measured" in cli("report", "shipped.json", "--baseline=good.json").out
