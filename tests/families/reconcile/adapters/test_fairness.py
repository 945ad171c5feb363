"""A tool is not blamed for what its adapter declares, nor for what it cannot say."""

import dataclasses

import pytest

from conformance import Action, Planned, Unsupported, Verdict
from conformance_adapters.reference.api import Api
from conformance_adapters.reference.applier import Applier
from conformance_adapters.reference.planner import Change, Planner
from conformance_adapters.reference.session import ReferenceSession
from tests.support.cases import SKILL
from tests.support.reconcile import CHAIN, VAULT, outcome, points, with_session
from tests.support.scripted import Scripted


class ReplacingPlanner(Planner):
    def change(self, resource, body, flags):
        change = super().change(resource, body, flags)
        return Change(resource, Action.REPLACE) if "description" in change.fields else change


class TidyApplier(Applier):
    def apply(self, changes):
        old = [self.state.tracked[c.resource.name] for c in changes if c.action is Action.REPLACE]
        super().apply(changes)
        for tracked in old:
            self.remove(tracked)


class Leaking(ReferenceSession):
    planner_class = ReplacingPlanner


class Replacing(Leaking):
    applier_class = TidyApplier


DECLARED = {"agent": frozenset({"description"}), "environment": frozenset({"description"})}
NEW_BOX = """
    - {}
    - change: {box: {body: {description: Roomy.}}}
      expect:
        plan: {box: {update: [description]}}
        remote: {box: {description: %s}, job: {environment_id: {$id: box}}}
        requests: [{action: update, resource: box, count: 1}, {action: remove, count: 0}]
"""


def test_a_declared_replacement_and_its_cascade_are_accepted_and_shown(tmp_path):
    result = outcome(
        tmp_path, CHAIN, NEW_BOX % "Roomy.", with_session(Replacing, replaced_when=DECLARED)
    )
    assert points(result) == []
    assert result.declarations == ("A change of description replaces the environment.",)


def test_the_cascade_reaches_the_dependants_of_dependants(tmp_path):
    steps = """
        - {}
        - change: {helper: {body: {description: Helps.}}, job: {body: {name: "cf-{run}-task"}}}
          expect: {plan: {helper: update, job: {update: [name]}}}
    """
    adapter = with_session(Replacing, replaced_when=DECLARED)
    assert points(outcome(tmp_path, CHAIN, steps, adapter)) == []


@pytest.mark.parametrize("declared", [{}, {"environment": frozenset({"name"})}])
def test_a_replacement_for_another_reason_fails(tmp_path, declared):
    adapter = with_session(Replacing, replaced_when=declared)
    result = outcome(tmp_path, CHAIN, NEW_BOX % "Roomy.", adapter)
    assert points(result) == [(2, "plan"), (2, "plan"), (2, "requests"), (2, "requests")]
    assert result.declarations == ()


def test_all_else_is_judged_beside_a_declared_replacement(tmp_path):
    tidy, leaking = (with_session(s, replaced_when=DECLARED) for s in (Replacing, Leaking))
    assert points(outcome(tmp_path, CHAIN, NEW_BOX % "Cramped.", tidy)) == [(2, "remote")]
    leak = [(2, "tracking"), (None, "teardown")]
    assert points(outcome(tmp_path, CHAIN, NEW_BOX % "Roomy.", leaking)) == leak


def test_a_dependant_may_change_only_its_reference(tmp_path):
    class Overreaching(Replacing):
        def plan(self, flags):
            plan = dict(super().plan(flags))
            if plan["box"].action is Action.REPLACE:
                plan["job"] = Planned(Action.UPDATE, ("environment_id", "name"))
            return plan

    adapter = with_session(Overreaching, replaced_when=DECLARED)
    (failure,) = outcome(tmp_path, CHAIN, NEW_BOX % "Roomy.", adapter).failures
    assert (failure.resource, failure.actual) == ("job", "update [environment_id, name]")


def test_a_plan_that_touches_no_field_names_the_missing_one(tmp_path):
    def plan(session, flags):
        return {name: Planned(line.action) for name, line in session.real.plan(flags).items()}

    steps = "- {}\n- change: {safe: {body: {metadata: {a: b}}}}\n"
    steps += "  expect: {plan: {safe: {update: [metadata]}}}"
    (failure,) = outcome(tmp_path, VAULT, steps, Scripted(plan=plan)).failures
    assert (failure.path, failure.actual) == ("metadata", "update")


@pytest.mark.parametrize("action", [Action.UPDATE, Action.REPLACE])
@pytest.mark.parametrize(("expected", "paths"), [("{}", ["label"]), ("{safe: %s}", [])])
def test_only_a_failure_asks_what_causes_a_line(tmp_path, action, expected, paths):
    def attributes():
        asked.append("label")
        return ["label", "tint"]

    def plan(session, flags):
        plans.append(session.real.plan(flags))
        return {"safe": Planned(action, attributes=attributes)} if len(plans) == 3 else plans[-1]

    asked, plans = [], []
    steps = f"- {{}}\n- expect: {{plan: {expected.replace('%s', action)}}}"
    steps += "\n  change: {safe: {body: {metadata: {a: b}}}}"
    failures = outcome(tmp_path, VAULT, steps, Scripted(plan=plan)).failures
    assert [failure.path for failure in failures] == asked == paths
    assert all(failure.detail.endswith("caused by label, tint") for failure in failures)


class PinsByNumber(Api):
    """It pins a skill by the number that the API's old shape gives its version."""

    old_shape = False

    def headers(self, kind):
        return {"anthropic-beta": "skills-2025-10-02"} if self.old_shape else super().headers(kind)

    def create(self, kind, body):
        (pin,) = body["skills"]
        self.old_shape = True
        number = self.repeat("GET", "skill", f"/{pin['skill_id']}")["latest_version"]
        self.old_shape = False
        return super().create(kind, {**body, "skills": [{**pin, "version": number}]})


def test_a_skills_version_may_be_named_by_its_number(tmp_path):
    agent = """\
  bot:
    kind: agent
    body: {name: "cf-{run}-bot", model: claude-sonnet-4-6, skills: [{$ref: style}]}
"""
    session = type("Numbering", (ReferenceSession,), {"api_class": PinsByNumber})
    steps = "- expect: {remote: {bot: {'skills[0].version': {$version: %s}}}}"
    assert points(outcome(tmp_path, SKILL + agent, steps % "style", with_session(session))) == []
    other = SKILL.replace("style", "other")
    result = outcome(tmp_path, SKILL + other + agent, steps % "other", with_session(session))
    assert points(result) == [(1, "remote")]
    assert result.failures[0].actual == '"{version 1 of style}"'


@pytest.mark.parametrize(
    ("patch", "verdict"),
    [("{description: Theirs.}", Verdict.UNSUPPORTED), ("{metadata: {a: b}}", Verdict.PASSED)],
)
def test_no_repair_is_demanded_of_a_field_that_the_adapter_cannot_say(tmp_path, patch, verdict):
    def render(desired):
        if any("description" in resource.body for resource in desired.values()):
            raise Unsupported("no attribute for description")
        return adapter.real.render(desired)

    adapter = Scripted()
    adapter.render = render
    steps = f"- {{}}\n- {{remote: {{box: {{patch: {patch}}}}}, flags: [force]}}"
    assert outcome(tmp_path, CHAIN, steps, adapter).verdict is verdict


@pytest.mark.parametrize(
    ("path", "verdict"), [("description", Verdict.UNSUPPORTED), ("archived_at", Verdict.PASSED)]
)
def test_a_stand_in_is_never_checked(tmp_path, path, verdict):
    def render(desired):
        bodies = {name: {"description": "Mine.", **desired[name].body} for name in desired}
        return adapter.real.render(
            {name: dataclasses.replace(desired[name], body=bodies[name]) for name in desired}
        )

    adapter = Scripted()
    adapter.render, adapter.stand_ins = render, {"environment": frozenset({"description"})}
    steps = f"- expect: {{remote: {{box: {{{path}: {{$unset: true}}}}}}}}"
    result = outcome(tmp_path, CHAIN, steps, adapter)
    assert result.verdict is verdict
    assert "description" in result.reason + "".join(result.declarations)


def test_a_failure_names_the_guesses_that_it_rests_on(tmp_path):
    def apply(session, flags):
        session.real.apply(flags)
        auth = {"type": "static_bearer", "mcp_server_url": "nowhere", "token": "a"}
        path = f"/v1/vaults/{session.real.ids()['safe']}/credentials"
        session.http("POST", path, json={"auth": auth})
        session.http("GET", "/v1/vaults", headers={"anthropic-version": ""})

    steps = "- expect: {requests: [{outcome: rejected, count: 0}]}"
    result = outcome(tmp_path, VAULT + "assumes: vaults are round\n", steps, Scripted(apply=apply))
    behaviours = [request.behaviour for request in result.requests if request.behaviour]
    assert len(behaviours) == 2
    assert result.failures[0].rests_on == ("credentials/undocumented-refusals", "vaults are round")


def test_a_session_learns_its_organization_and_its_request_count(tmp_path):
    def apply(session, flags):
        before = session.context.request_count
        reply = session.http("GET", "/v1/models")
        seen.append(reply.headers["anthropic-organization-id"] == session.context.organization_id)
        seen.append(session.context.request_count - before)
        session.real.apply(flags)

    seen = []
    outcome(tmp_path, VAULT, "- {}", Scripted(apply=apply))
    assert seen == [True, 1]
