"""What docs/reference/suite.md promises of every shipped case."""

import json
import re
from collections import Counter
from dataclasses import replace

import pytest

from conformance import Verdict, load_adapter, run
from conformance._engine.loaders.cases import check_paths
from conformance._engine.model.shipped import shipped_cases
from conformance._format.values import walk
from conformance._service.simulator import Service, is_unconfirmed

TAGS = {
    "clear",
    "conflict",
    "drift",
    "gone",
    "normalisation",
    "partial-failure",
    "references",
    "requests",
    "rename",
    "secrets",
    "spellings",
    "import",
    "stale-read",
    "transitions",
}


@pytest.fixture(scope="module")
def checked():
    return list(check_paths([shipped_cases()]))


@pytest.fixture(scope="module")
def cases(checked):
    return [case for case, _ in checked if case.family == "reconcile"]


def test_no_case_has_a_problem_or_a_warning(checked):
    assert [str(problem) for _, problems in checked for problem in problems] == []


def test_no_two_cases_have_one_name(cases):
    assert [name for name, n in Counter(case.name for case in cases).items() if n > 1] == []


def test_tags_are_the_documented_ones(cases):
    assert {tag for case in cases for tag in case.tags} == TAGS


def test_core_cases_ask_for_nothing_optional(cases):
    optional = {"requires", "finds", "assumes", "skip", "only"}
    core = [case for case in cases if case.data.get("tier") == "core"]
    assert core
    assert [case.id for case in core if optional & set(case.data) or not case.live] == []


def test_names_can_be_swept(cases):
    for case in cases:
        for resource in (r for step in case.steps for r in step.desired.values()):
            labels = [
                resource.body[key] for key in ("name", "display_name") if key in resource.body
            ]
            assert all(label.startswith("cf-{run}-") for label in labels), case.id
            is_named = labels or resource.kind in ("memory", "vault_credential")
            assert is_named or "\nname: cf-{run}-" in resource.files["SKILL.md"], case.id


def test_no_schedule_can_fire_during_a_run(cases):
    months = {
        value["expression"].split()[3]
        for case in cases
        for pointer, value in walk(case.data)
        if pointer[-1:] == ("schedule",) and "expression" in (value or ())
    }
    assert months == {"{far-month}"}


def test_no_check_demands_an_order_of_tools_or_of_mcp_servers(cases):
    for case in cases:
        for step in case.steps:
            for name, checks in step.expect.remote.items():
                body = step.desired[name].body if name in step.desired else {}
                several = [key for key in ("tools", "mcp_servers") if len(body.get(key) or ()) > 1]
                for key in several:
                    assert not [path for path in checks if re.match(rf"{key}\[\d", path)], case.id
                    assert checks.get(key, {"$len": 0}).keys() == {"$len"}, case.id


def test_every_behaviour_that_a_case_assumes_by_name_is_an_unconfirmed_one(cases):
    names = {text for case in cases for text in case.assumes if " " not in text}
    assert names
    assert [name for name in names if not is_unconfirmed(name)] == []


@pytest.mark.slow
def test_no_core_case_rests_on_an_unconfirmed_order(cases, monkeypatch):
    handle = Service.handle

    def contrary(service, request):
        reply = handle(service, request)
        if not reply.body.startswith(b"{"):
            return reply
        body = json.loads(reply.body)
        for at, value in walk(body):
            if at[-1:] in [("tools",), ("mcp_servers",), ("configs",), ("allowed_hosts",)]:
                value.reverse()
        return replace(reply, body=json.dumps(body).encode())

    monkeypatch.setattr(Service, "handle", contrary)
    results = run([case for case in cases if case.tier == "core"], load_adapter("reference"))
    assert [result.case for result in results if result.verdict is not Verdict.PASSED] == []
