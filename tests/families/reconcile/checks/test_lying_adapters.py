"""An adapter that lies about its tool fails, even where a case expects nothing."""

import json

import pytest

from conformance import Action, Flags, Options, Planned, Verdict, describe, load, run, shipped_cases
from conformance_adapters.reference.api import Api
from conformance_adapters.reference.session import ReferenceSession
from tests.support.reconcile import VAULT, outcome, points, with_session
from tests.support.scripted import Scripted


class SendsNoRequest(ReferenceSession):
    """It plans truly against a state of its own, and never calls the service."""

    def __init__(self, context):
        super().__init__(context)
        self.applied = {}

    def declared(self):
        return {p.stem: json.loads(p.read_text()) for p in self.workdir.glob("resources/*.json")}

    def plan(self, flags):
        declared = self.declared()
        plan = {name: Planned(Action.DESTROY) for name in self.applied.keys() - declared.keys()}
        for name, resource in declared.items():
            if resource != self.applied.get(name):
                plan[name] = Planned(Action.UPDATE if name in self.applied else Action.CREATE)
        return plan

    def apply(self, flags):
        self.applied = self.declared()

    def ids(self):
        return {name: f"vlt_01{name}" for name in self.applied}

    def destroy(self):
        self.applied = {}


class TracksNothing(SendsNoRequest):
    def ids(self):
        return {}


class MakesUpIds(ReferenceSession):
    def ids(self):
        return {name: id[:-4] + "AAAA" for name, id in super().ids().items()}


class PlansNothing(ReferenceSession):
    def plan(self, flags):
        super().plan(flags)
        return {}


class NeverRemoves(Api):
    def remove(self, kind, object_id):
        pass


class SkipsDestroy(ReferenceSession):
    api_class = NeverRemoves


LIARS = {
    SendsNoRequest: [(1, "apply")],
    TracksNothing: [(1, "apply")],
    MakesUpIds: [(1, "apply"), (1, "tracking")],
    PlansNothing: [(1, "plan")],
    SkipsDestroy: [(None, "teardown")],
}


@pytest.mark.parametrize("liar", LIARS)
def test_a_liar_fails_a_case_that_expects_nothing(tmp_path, liar):
    assert points(outcome(tmp_path, VAULT, "- {}", with_session(liar))) == LIARS[liar]


@pytest.mark.slow
@pytest.mark.parametrize("liar", [SendsNoRequest, MakesUpIds, PlansNothing, SkipsDestroy])
def test_a_liar_fails_every_shipped_case(liar):
    cases = [case for case in load(shipped_cases()) if case.family == "reconcile"]
    results = run(cases, with_session(liar), Options(jobs=4))
    unfailed = [r for r in results if r.verdict not in (Verdict.FAILED, Verdict.SKIPPED)]
    assert not unfailed, "\n".join(map(describe, unfailed))


def test_two_names_cannot_share_one_object(tmp_path):
    def ids(session):
        return dict.fromkeys(session.real.ids(), session.real.ids()["safe"])

    resources = VAULT + VAULT.replace("safe", "twin")
    shared, lost = outcome(tmp_path, resources, "- {}", Scripted(ids=ids)).failures
    assert (shared.resource, shared.actual) == ("twin", "shared")
    assert "the tool tracks the object of safe" in shared.message
    assert (lost.check, lost.resource) == ("tracking", "twin")


def test_a_plan_may_not_write(tmp_path):
    def plan(session, flags):
        planned = session.real.plan(flags)
        session.real.apply(flags)
        return planned

    (failure,) = outcome(tmp_path, VAULT, "- {}", Scripted(plan=plan)).failures
    assert (failure.check, failure.actual) == ("plan", "POST /v1/vaults")


def test_a_planned_removal_may_not_wait_for_teardown(tmp_path):
    def plan(session, flags):
        return {} if vars(session).get("pruned") else session.real.plan(flags)

    def apply(session, flags):
        session.pruned = flags.prune
        session.real.apply(Flags())

    steps = "- {}\n- {change: {safe: null}, flags: [prune]}"
    result = outcome(tmp_path, VAULT, steps, Scripted(plan=plan, apply=apply))
    assert points(result) == [(2, "gone")]


def idle_when_forced():
    def plan(session, flags):
        return {} if flags.force else session.real.plan(flags)

    def apply(session, flags):
        if not flags.force:
            session.real.apply(flags)

    return Scripted(plan=plan, apply=apply)


ARCHIVED = "- {}\n- {remote: {safe: archive}, flags: [force]}\n"


def test_an_archived_object_does_not_count_as_applied(tmp_path):
    result = outcome(tmp_path, VAULT, ARCHIVED, idle_when_forced())
    assert points(result) == [(2, "apply")]
    assert result.failures[0].actual == "archived"


def test_an_edit_of_an_object_that_the_tool_did_not_replace_is_its_failure(tmp_path):
    steps = ARCHIVED + "- remote: {safe: {patch: {metadata: {a: b}}}}"
    result = outcome(tmp_path, VAULT, steps, idle_when_forced(), keep_going=True)
    assert points(result) == [(2, "apply"), (3, "remote")]


def test_an_object_that_cannot_be_made_in_a_parent_that_the_tool_made_up_is_its_failure():
    cases = load(shipped_cases() / "imports/credentials-made-elsewhere.yaml")
    (result,) = run(cases, with_session(SendsNoRequest))
    assert result.verdict is Verdict.FAILED
    assert (2, "remote") in points(result)


def test_an_edit_of_an_object_that_only_the_case_removed_is_an_error(tmp_path):
    steps = """
        - {}
        - {remote: {safe: archive}, expect: {error: archived}}
        - remote: {safe: {patch: {metadata: {a: b}}}}
    """
    assert outcome(tmp_path, VAULT, steps).verdict is Verdict.ERRORED
