"""A tool may declare that a field which its files omit keeps the service's value."""

import pytest

from conformance import Verdict, load, load_adapter
from conformance._engine.loaders.inputs import render_inputs
from conformance_adapters.reference.api import Api
from conformance_adapters.reference.planner import Planner
from conformance_adapters.reference.session import ReferenceSession
from tests.support.cases import write_case
from tests.support.reconcile import CHAIN, TOP, outcome, points, with_session

WRITER = """\
  writer:
    kind: agent
    body: {name: "cf-{run}-writer", model: claude-opus-4-6, system: Be brief., metadata: {a: b}}
"""
CLEAR = """
    - {}
    - change: {writer: {body: {system: null, metadata: null}}}
      expect:
        plan: {writer: {update: [metadata, system]}}
        remote: {writer: {system: {$unset: true}, metadata: {$len: 0}}}
"""
DRIFT = """
    - {}
    - remote: {writer: {patch: {description: Theirs.}}}
      flags: [force]
      expect:
        plan: {writer: {update: [description]}}
        remote: {writer: {description: {$unset: true}}}
"""
KEPT = {"agent": frozenset({"description", "metadata", "system"})}


class KeepingPlanner(Planner):
    def change(self, resource, body, flags):
        if tracked := self.state.tracked.get(resource.name):
            found = self.api.repeat("GET", resource.kind, f"/{tracked.id}")
            body = {key: found[key] for key in KEPT["agent"] if found[key]} | body
        return super().change(resource, body, flags)


class Keeping(ReferenceSession):
    planner_class = KeepingPlanner


@pytest.mark.parametrize("steps", [CLEAR, DRIFT])
def test_only_a_tool_that_declares_it_may_keep_what_is_omitted(tmp_path, steps):
    assert (2, "remote") in points(outcome(tmp_path, WRITER, steps, with_session(Keeping)))
    result = outcome(tmp_path, WRITER, steps, with_session(Keeping, kept_when_omitted=KEPT))
    assert points(result) == []
    fields = [sentence.split()[5] for sentence in result.declarations]
    assert fields == (["metadata", "system"] if steps is CLEAR else ["description"])


@pytest.mark.parametrize(("sent", "actual"), [("", None), ("Be brief.", '"Be brief."')])
def test_the_explicit_value_has_to_clear_the_field(tmp_path, sent, actual):
    class Sending(Api):
        def update(self, kind, id, body):
            return super().update(kind, id, {**body, "system": sent})

    session = type("Session", (ReferenceSession,), {"api_class": Sending})
    result = outcome(tmp_path, WRITER, CLEAR, with_session(session, kept_when_omitted=KEPT))
    wrong = [failure.actual for failure in result.failures if failure.check == "remote"]
    assert result.measured
    assert wrong == ([actual] if actual else [])


def test_a_case_that_clears_nothing_shows_no_declaration(tmp_path):
    result = outcome(tmp_path, WRITER, "- {}", with_session(Keeping, kept_when_omitted=KEPT))
    assert (result.verdict, result.declarations) == (Verdict.PASSED, ())


def bodies(tmp_path, kind, body, steps, field):
    """Return the body that the adapter is given in each step."""
    given, adapter = [], load_adapter("reference")
    adapter.kept_when_omitted = {kind: frozenset({field})}
    adapter.render = lambda desired: given.extend(r.body for r in desired.values()) or {}
    head = f'{TOP}  it: {{kind: {kind}, body: {{name: "cf-{{run}}-it", {body}}}}}\n'
    render_inputs(load(write_case(tmp_path, f"- {{}}\n{steps}", head=head))[0], adapter)
    return [{key: value for key, value in body.items() if key != "name"} for body in given]


def test_the_empty_value_stays_through_later_steps_and_a_rename(tmp_path):
    steps = "- rename: {it: that}\n  change: {that: {body: {description: null}}}\n- {}"
    given = bodies(tmp_path, "environment", "description: Mine.", steps, "description")
    assert [body["description"] for body in given] == ["Mine.", "", ""]


def test_an_object_that_went_with_the_field_is_written_again(tmp_path):
    steps = "- change: {it: {body: {model: claude-opus-4-6}}}"
    model = "model: {id: claude-opus-4-6, speed: fast}"
    _, last = bodies(tmp_path, "agent", model, steps, "model.speed")
    assert last == {"model": {"id": "claude-opus-4-6", "speed": "standard"}}


@pytest.mark.parametrize(
    ("config", "packages"),
    [("null", {"pip": []}), ("{type: self_hosted, packages: null}", None)],
)
def test_a_variant_that_has_no_such_field_gets_none(tmp_path, config, packages):
    steps = f"- change: {{it: {{body: {{config: {config}}}}}}}"
    first = "config: {type: cloud, packages: {pip: [httpx]}}"
    _, last = bodies(tmp_path, "environment", first, steps, "config.packages.pip")
    assert last["config"].get("packages") == packages


def test_a_field_with_no_empty_value_cannot_be_cleared(tmp_path):
    steps = """
        - change: {job: {body: {schedule: {type: cron, expression: "0 3 1 {far-month} *", timezone: UTC}}}}
        - change: {job: {body: {schedule: null}}}
    """  # noqa: E501
    adapter = with_session(ReferenceSession, kept_when_omitted={"deployment": {"schedule"}})
    result = outcome(tmp_path, CHAIN, "\n        - {}" + steps, adapter)
    assert result.verdict is Verdict.UNSUPPORTED
    assert "step 3 clears the schedule of job" in result.reason


@pytest.mark.parametrize("kind", ["environment", "memory_store"])
def test_parity_and_the_fuzzer_see_an_explicit_empty_value_as_none(tmp_path, kind):
    it = f'  it: {{kind: {kind}, body: {{name: "cf-{{run}}-it", description: Mine.}}}}\n'
    steps = "- {}\n- change: {it: {body: {description: null}}}"

    def observed(**declarations):
        adapter = with_session(ReferenceSession, **declarations)
        return outcome(tmp_path, it, steps, adapter, observe=True).observations

    assert observed(kept_when_omitted={kind: {"description"}}) == observed()
