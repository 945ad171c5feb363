import pytest

from conformance import Failure, Result, ToolError, Verdict, load, run
from conformance._engine.results.causes import cause_of, fingerprint, group_by_cause
from tests.support.cases import WRITER, write_case
from tests.support.scripted import Scripted


def failed(check, message, expected=None, actual=None, **resources):
    failure = Failure(check=check, message=message, step=1, expected=expected, actual=actual)
    return Result(
        case="c", adapter="a", verdict=Verdict.FAILED, failures=(failure,), resources=resources
    )


def refused(text, **resources):
    return failed("apply", "the tool's apply failed", "success", text, **resources)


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
    assert cause.text.endswith("cannot save NAME (ID, NAME) TIME DIR/work/x, http://LOOPBACK")
    assert len(cause.results) == 2
    assert cause.shortest.case.endswith("short")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            failed("plan", "the plan for a", "update [name]", "replace"),
            failed("plan", "the plan for b", "update [config, name]", "replace"),
        ),
        (
            failed(
                "remote", "metadata.team of agent on the server", '"x"', "absent", agent="vault"
            ),
            failed("remote", "metadata.owner of keys on the server", '"y"', "absent", keys="vault"),
        ),
        (
            refused('a: bad result: .hosts[0]: was cty.StringVal("A"), but now null', a="vault"),
            refused('b: bad result: .hosts[3]: was cty.StringVal("B")\nb: and more', b="vault"),
        ),
        (
            refused("agent: cannot create agent my_agent.agent in 1.5s", agent="agent"),
            refused("lead: cannot create agent my_agent.lead in 20ms", lead="agent"),
        ),
        (
            refused("a: cannot delete: it has versions", a="skill"),
            refused("cannot delete: it has versions\ncannot delete: it has versions", a="skill"),
        ),
    ],
)
def test_these_have_one_cause(one, other):
    assert cause_of(one) == cause_of(other)


def test_a_field_keeps_its_name_when_a_resource_has_it_too():
    result = failed("remote", "config.hosts[0] of config on the server", config="environment")
    assert cause_of(result) == "remote: the environment on the server has the wrong config"
    result = refused('config: 400 {"message":"config: too long"}', config="environment")
    assert cause_of(result).endswith(': 400 {"message":"config: too long"}')


def test_different_bugs_stay_apart():
    results = [
        failed("plan", "the plan for a", "update [tools]", "noop"),
        failed("plan", "the plan for a", "update [agent]", "noop"),
        failed("plan", "the plan for a", "replace", "noop"),
        failed("remote", "system of a on the server", '"x"', '"y"'),
        failed("remote", "description of a on the server", '"x"', '"y"'),
        refused('400 {"message": "system: too long"}'),
        refused('400 {"message": "name: too long"}'),
        refused('429 {"message": "name: too long"}'),
        failed("stdout", "the whole of stdout", "a\nb\n", "a\nc\n"),
        failed("stdout", "the whole of stdout", "a\nb\n", "a\nd\n"),
    ]
    assert len(group_by_cause(results)) == len(results)


def test_a_fingerprint_outlasts_the_month_but_not_another_value():
    def digest(actual):
        return fingerprint(failed("remote", "schedule of a", "absent", actual).failures, {})

    assert digest('"0 3 1 6 *"') == digest('"0 3 1 11 *"') != digest('"0 4 1 6 *"')
