"""A reply names the guesses that shaped it, and a failure names those that can bear on it."""

import json

import pytest

import conformance
from conformance import Options
from conformance_adapters.reference import ReferenceAdapter
from tests.support.simulator import Api

HOST_CASE, NULLS = "environments/host-case", "environments/null-in-config"
MERGED = "environments/packages-merge-by-manager"
ROLE = {"type": "aws_role", "role_arn": "arn:aws:iam::123456789012:role/a"}


def config(hosts, **packages):
    networking = {"type": "limited", "allowed_hosts": hosts, "allow_package_managers": True}
    return {"config": {"type": "cloud", "networking": networking, "packages": packages}}


def named(api, method, target, body=None):
    reply = api.raw(method, target, b"" if body is None else json.dumps(body).encode())
    return reply.behaviour.split()


@pytest.mark.parametrize(
    ("stored", "sent", "guesses"),
    [
        (config([]), config(["a.example.com"]), []),
        (config([]), config(["A.example.com"]), [HOST_CASE]),
        (config([]), config(None), []),
        (config(["a.example.com"]), config(None), [NULLS]),
        ({}, {"config": None}, []),
        (config([]), {"config": None}, [NULLS]),
        (config([], pip=["rich"]), config([], pip=[]), []),
        (config([], pip=["rich"]), config([], apt=["jq"]), [MERGED]),
        (config([]), {**config(["A.example.com"]), "scope": "account"}, ["environments/refusals"]),
    ],
)
def test_a_guess_is_named_only_where_it_made_a_difference(stored, sent, guesses):
    api = Api()
    target = "environments/" + api.ok("POST", "environments", {"name": "e", **stored})["id"]
    assert named(api, "POST", target, {"description": "New.", **sent}) == guesses


def test_a_guess_stays_with_the_value_that_it_shaped():
    api = Api()
    shaped, other = (
        "environments/" + api.ok("POST", "environments", {"name": host, **config([host])})["id"]
        for host in ("A.example.com", "b.example.com")
    )
    assert named(api, "GET", other) == []
    assert named(api, "POST", shaped, {"description": "New."}) == [HOST_CASE]
    assert named(api, "GET", shaped) == [HOST_CASE]
    api.ok("POST", shaped, config(["c.example.com"]))
    assert named(api, "GET", shaped) == []


def rests_on(tmp_path, resource, steps, others=(), **options):
    resources = {"it": resource, **dict(others)}
    case = {"schema": 1, "name": "a", "resources": resources, "steps": steps}
    (tmp_path / "case.yaml").write_text(json.dumps(case))
    cases = conformance.load(tmp_path / "case.yaml")
    (result,) = conformance.run(cases, ReferenceAdapter(), Options(**options))
    return [(failure.step, failure.rests_on) for failure in result.failures]


def environment(host):
    return {"kind": "environment", "body": {"name": "cf-{run}-it", **config([host])}}


WRONG = {"expect": {"remote": {"it": {"name": "another"}}}}


def test_failures_name_a_guess_from_its_step_until_its_value_is_gone(tmp_path):
    steps = [WRONG, WRONG, {"change": {"it": {"body": config(["b.test"])}}}, WRONG]
    found = rests_on(tmp_path, environment("A.test"), steps, keep_going=True)
    assert found == [(1, (HOST_CASE,)), (2, (HOST_CASE,)), (4, ())]


def test_an_edit_of_the_runners_counts_too(tmp_path):
    edit = {"remote": {"it": {"patch": config(["A.test"])}}, "flags": ["force"]}
    steps = [{}, {**edit, "expect": {"plan": {"it": "update"}}}]
    assert rests_on(tmp_path, environment("a.test"), steps) == [(2, (HOST_CASE,))]


@pytest.mark.parametrize(
    ("step", "guesses"), [(WRONG, ()), ({"expect": {"error": "."}}, ("agents/execution-identity",))]
)
def test_a_guess_that_let_a_request_through_explains_only_a_missing_error(tmp_path, step, guesses):
    body = {"name": "cf-{run}-it", "model": "claude-sonnet-4-6", "execution_identity": ROLE}
    assert rests_on(tmp_path, {"kind": "agent", "body": body}, [step]) == [(1, guesses)]


def test_a_guess_counts_for_its_own_object_and_those_tied_to_it(tmp_path):
    def resource(kind, name, **body):
        return {"kind": kind, "body": {"name": f"cf-{{run}}-{name}", **body}}

    events = [{"type": "user.message", "content": [{"type": "text", "text": "Begin."}]}]
    refs = {"agent": {"$ref": "clerk"}, "environment_id": {"$ref": "it"}}
    others = {
        "apart": resource("environment", "apart"),
        "clerk": resource("agent", "clerk", model="claude-sonnet-4-6"),
        "job": resource("deployment", "job", initial_events=events, **refs),
        "twin": resource("environment", "it"),
    }
    wrong = {"expect": {"remote": {name: {"name": "another"} for name in others}}}
    found = rests_on(tmp_path, environment("A.test"), [wrong], others)
    assert [HOST_CASE in guesses for _, guesses in found] == [False, False, True, True]
    assert found[0] == (1, ())


def test_a_count_of_requests_rests_on_the_guesses_about_every_object(tmp_path):
    others = {"apart": {"kind": "vault", "body": {"display_name": "cf-{run}-apart"}}}
    step = {"expect": {"requests": [{"resource": "apart", "action": "update", "count": 1}]}}
    assert rests_on(tmp_path, environment("A.test"), [step], others) == [(1, (HOST_CASE,))]
