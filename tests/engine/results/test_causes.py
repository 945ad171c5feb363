import json
import time

import pytest

from conformance import Failure, Result, ToolError, Verdict, load, run
from conformance._engine.results.causes import cause_of, group_by_cause
from tests.support.cases import WRITER, write_case
from tests.support.reconcile import CHAIN, outcome
from tests.support.scripted import Scripted


def failed(check, expected, actual, resource="", kind="", path=""):
    failure = Failure(
        check=check,
        message=f"about {resource}",
        step=1,
        resource=resource,
        kind=kind,
        path=path,
        expected=expected,
        actual=actual,
    )
    return Result(case="c", adapter="a", verdict=Verdict.FAILED, failures=(failure,))


def refused(text, *place):
    return failed("apply", "success", text, *place)


def test_one_bug_is_one_cause_whatever_the_names_ids_and_runs(tmp_path):
    def apply(session, flags):
        session.real.apply(flags)
        ((name, id),) = session.real.ids().items()
        agent = session.http("GET", f"/v1/agents/{id}").json()
        where = f"{session.context.workdir}/x, {session.context.base_url}"
        raise ToolError(f"cannot save {name} ({id}, {agent['name']}) {agent['created_at']} {where}")

    write_case(tmp_path, "- {}\n- {}", name="long.yaml")
    write_case(tmp_path, head=WRITER.replace("writer", "night-clerk"), name="short.yaml")
    (cause,) = group_by_cause(run(load(tmp_path), Scripted(apply=apply)))
    assert cause.text.endswith("cannot save NAME (ID, NAME) {time} {dir}/work/x, http://{service}")
    assert len(cause.results) == 2
    assert cause.shortest.case.endswith("short")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            failed("plan", "update [name]", "replace", "a"),
            failed("plan", "update [config, name]", "replace", "b"),
        ),
        (
            failed("remote", '"x"', "absent", "agent", "vault", "metadata.team"),
            failed("remote", '"y"', "absent", "keys", "vault", "metadata.owner"),
        ),
        (
            refused('bad result: was cty.StringVal("A"), but now null', "a", "vault", "hosts[0]"),
            refused('bad result: was cty.StringVal("B")\nand more', "b", "vault", "hosts[3]"),
        ),
        (
            refused("cannot create my_agent.aide as {id of aide}, in 1.5s", "aide", "agent"),
            refused("cannot create my_agent.lead as {id 2 of lead}, in 20ms", "lead", "agent"),
        ),
        (
            refused("cannot delete: it has versions", "a", "skill"),
            refused("cannot delete:\n  it has versions"),
        ),
    ],
)
def test_these_have_one_cause(one, other):
    assert cause_of(one) == cause_of(other)


def test_a_field_keeps_its_name_when_a_resource_has_it_too():
    result = failed("remote", '"x"', '"y"', "config", "environment", "config.hosts[0]")
    assert cause_of(result) == "remote: environment.config is wrong"


def test_different_bugs_stay_apart():
    results = [
        failed("plan", "update [tools]", "noop", "a", "agent", "tools"),
        failed("plan", "update [skills]", "noop", "a", "agent", "skills"),
        failed("plan", "replace", "noop", "a", "agent"),
        failed("remote", '"x"', '"y"', "a", "agent", "system"),
        failed("remote", '"x"', '"y"', "a", "agent", "description"),
        failed("remote", '"x"', '"y"', "a", "environment", "description"),
        refused('400 {"message": "system: too long"}'),
        refused('400 {"message": "name: too long"}'),
        refused('429 {"message": "name: too long"}'),
        failed("stdout", "a\nb\n", "a\nc\n", path="stdout"),
        failed("stdout", "a\nb\n", "a\nd\n", path="stdout"),
    ]
    assert len(group_by_cause(results)) == len(results)


def test_a_record_outlasts_the_month_but_not_another_value(tmp_path, monkeypatch):
    def actual(month, hour):
        monkeypatch.setattr(time, "gmtime", lambda *_: time.struct_time((2030, month, 1, *[0] * 6)))
        cron = f"0 {hour} 1 {{far-month}} *"
        resources = f"{CHAIN}      schedule: {{type: cron, expression: '{cron}', timezone: UTC}}\n"
        steps = "- expect: {remote: {job: {schedule: {$unset: true}}}}"
        (failure,) = outcome(tmp_path, resources, steps).failures
        return json.loads(failure.actual)["expression"]

    assert actual(1, 3) == actual(6, 3) != actual(1, 4)
