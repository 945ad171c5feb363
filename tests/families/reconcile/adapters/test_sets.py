"""A tool may declare that a list is a set to it."""

import dataclasses
import json

import pytest

from conformance import Verdict, load
from conformance._engine.family.families import fuzzer_for
from conformance._format.values import walk
from tests.support.reconcile import CHAIN, outcome, points
from tests.support.scripted import Scripted

UNORDERED = {
    "agent": frozenset({"tools", "tools.configs", "multiagent.agents"}),
    "deployment": frozenset({"vault_ids"}),
    "environment": frozenset({"config.networking.allowed_hosts"}),
}
BOX = """\
  box:
    kind: environment
    body:
      name: cf-{run}-box
      config: {type: cloud, networking: {type: limited, allowed_hosts: [c.test, b.test, a.test]}}
"""
CLERK = """\
  clerk:
    kind: agent
    body:
      name: cf-{run}-clerk
      model: claude-sonnet-4-6
      tools:
        - &open {type: custom, name: open, description: Opens., input_schema: {type: object}}
        - &set
          type: agent_toolset_20260401
          configs: [{name: read, enabled: true}, {name: bash, enabled: false}]
"""
HOSTS = "config.networking.allowed_hosts"


def sorting(tamper=lambda entries: entries, unordered=UNORDERED):
    """Return a tool that sends each set in an order of its own, after `tamper` has had it."""

    def arranged(kind, body):
        for at, value in reversed(list(walk(body))):
            path = ".".join(key for key in at if isinstance(key, str))
            if isinstance(value, list) and path in UNORDERED.get(kind, ()):
                value[:] = tamper(sorted(value, key=lambda e: json.dumps(e, default=repr)))
        return body

    def render(desired):
        return adapter.real.render(
            {n: dataclasses.replace(r, body=arranged(r.kind, r.body)) for n, r in desired.items()}
        )

    adapter = Scripted()
    adapter.render, adapter.unordered = render, unordered
    return adapter


EXPECTATIONS = [
    f"{HOSTS}: [c.test, b.test, a.test]",
    f"{HOSTS}: {{$eq: [c.test, b.test, a.test]}}",
    f"{HOSTS}: {{$eq: [b.test, c.test, a.test]}}",
    f"'{HOSTS}[0]': c.test",
    "config: {networking: {allowed_hosts: [c.test, b.test]}}",
]


@pytest.mark.parametrize("expectation", EXPECTATIONS)
def test_order_is_compared_unless_declared(tmp_path, expectation):
    steps = f"- expect: {{remote: {{box: {{{expectation}}}}}}}"
    assert points(outcome(tmp_path, BOX, steps, sorting(unordered={}))) == [(1, "remote")]
    result = outcome(tmp_path, BOX, steps, sorting())
    assert points(result) == []
    assert result.declarations == (f"The order of the environment's {HOSTS} is not compared.",)


@pytest.mark.parametrize(
    "tamper",
    [lambda e: [*e[:2], "x.test"], lambda e: e[:2], lambda e: [*e, "x.test"]],
    ids=["wrong", "missing", "extra"],
)
def test_a_wrong_missing_or_extra_entry_fails_each_expectation(tmp_path, tamper):
    for expectation in EXPECTATIONS:
        steps = f"- expect: {{remote: {{box: {{{expectation}}}}}}}"
        assert points(outcome(tmp_path, BOX, steps, sorting(tamper))) == [(1, "remote")]


def test_an_index_names_the_declared_entry_in_nested_sets(tmp_path):
    def swap_flags(entries):
        return [e | {"enabled": not e["enabled"]} if "enabled" in e else e for e in entries]

    steps = """
        - expect:
            remote: {clerk: {"tools[0].name": open, "tools[1].configs[0].enabled": true}}
            requests: [{action: create, body: {"tools[0].name": open}, count: 1}]
    """
    assert points(outcome(tmp_path, CLERK, steps, sorting())) == []
    (failure,) = outcome(tmp_path, CLERK, steps, sorting(swap_flags)).failures
    assert (failure.path, failure.actual) == ("tools[1].configs[0].enabled", "false")


LEAD = """\
  lead:
    kind: agent
    body:
      name: cf-{run}-lead
      model: claude-sonnet-4-6
      multiagent: {type: coordinator, agents: [{$ref: clerk}]}
"""


def test_a_step_that_only_reorders_needs_no_update_and_no_new_version(tmp_path):
    steps = """
- {}
- change: {clerk: {body: {tools: [*set, *open]}}}
  expect:
    plan: {clerk: {update: [tools]}, lead: update}
    remote: {clerk: {"tools[1].name": open, version: 2}}
    requests: [{action: update, count: 2}]
- change: {clerk: {body: {tools: [*open, *set], system: Be brief.}}}
  expect:
    plan: {clerk: {update: [system, tools]}, lead: {update: [multiagent]}}
    remote: {clerk: {version: 3}}
"""
    assert points(outcome(tmp_path, CLERK + LEAD, steps, sorting())) == []
    undeclared = outcome(tmp_path, CLERK + LEAD, steps, sorting(unordered={}))
    assert {(2, "plan"), (2, "remote"), (2, "requests"), (3, "plan")} <= {*points(undeclared)}


@pytest.mark.parametrize("line", ["update", "{update: [config]}"])
def test_a_step_that_also_adds_an_entry_needs_its_update(tmp_path, line):
    hosts = "[a.test, b.test, c.test, d.test]"
    steps = f"""
        - {{}}
        - change: {{box: {{body: {{config: {{networking: {{allowed_hosts: {hosts}}}}}}}}}}}
          expect: {{plan: {{box: {line}}}}}
    """
    assert points(outcome(tmp_path, BOX, steps, sorting(lambda e: e[:3]))) == [(2, "plan")]


def test_a_failure_is_the_same_in_any_order_of_random_ids(tmp_path):
    names = "abcd"
    vaults = "".join(
        f'  {name}: {{kind: vault, body: {{display_name: "cf-{{run}}-{name}"}}}}\n'
        for name in names
    )
    job = CHAIN + "      vault_ids: [{$ref: d}, {$ref: c}]\n"
    steps = "- expect: {remote: {job: {vault_ids: {$len: 2}}}}"

    def apply(session, flags):
        session.real.apply(flags)
        ids = session.real.ids()
        body = {"vault_ids": sorted(ids[name] for name in names)}
        session.http("POST", f"/v1/deployments/{ids['job']}", json=body)

    adapter = Scripted(apply=apply)
    adapter.unordered = UNORDERED
    for _ in range(4):
        result = outcome(tmp_path, job + vaults, steps, adapter)
        assert result.verdict is Verdict.FAILED
        (actual,) = (failure.actual for failure in result.failures if failure.check == "remote")
        assert json.loads(actual) == [f"{{id of {name}}}" for name in "abdc"]


def test_parity_sees_no_difference_in_the_order_of_a_declared_set(tmp_path):
    steps = """
- {}
- change: {clerk: {body: {tools: [*set, *open]}}}
- change: {clerk: {body: {tools: [*open, *set], system: Be brief.}}}
"""

    def observed(adapter):
        return outcome(tmp_path, BOX + CLERK + LEAD, steps, adapter, observe=True).observations

    in_order = observed(Scripted())
    assert observed(sorting()) == in_order
    assert observed(sorting(unordered={}))[0] != in_order[0]
    assert observed(sorting(lambda entries: entries[:2]))[0] != in_order[0]


def test_a_new_object_has_been_spared_no_version(tmp_path):
    steps = """
- {}
- change: {clerk: {body: {tools: [*set, *open]}}}
- remote: {clerk: archive}
  flags: [force]
  expect: {remote: {clerk: {version: 2}}}
"""
    assert points(outcome(tmp_path, CLERK, steps, sorting())) == [(3, "remote")]


def test_the_fuzzer_holds_only_an_undeclared_order_against_a_tool(tmp_path):
    def finding(adapter):
        result = outcome(tmp_path, BOX, "- {}", adapter, observe=True)
        return fuzzer_for([adapter]).examine(load(tmp_path)[0].data, result, None)

    assert finding(sorting()) is None
    assert "config is not as declared" in finding(sorting(unordered={})).failure.message
