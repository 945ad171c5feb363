"""A case runs without what it calls incidental, and says so."""

import pytest

from conformance import ToolError, Unsupported, Verdict, load, run, shipped_cases
from conformance._engine.family.families import family
from conformance._families.reconcile.validation import check
from conformance._format.document import parse_document
from conformance._format.writing import to_yaml
from tests.support.reconcile import CHAIN, VAULT, outcome
from tests.support.scripted import Scripted

PARTS = f"{VAULT}{CHAIN}incidental: resources\n"
GENERAL = [shipped_cases() / folder for folder in ("faults", "lifecycle", "requests")]


def having(*kinds):
    reference = type(Scripted().real)
    return type("Partial", (reference,), {"kinds": frozenset(kinds)})()


def test_a_resource_goes_with_its_dependants_and_the_targets_that_only_they_need(tmp_path):
    steps = "- expect: {remote: {safe: {metadata.team: docs}, job: {status: active}}}"
    result = outcome(tmp_path, PARTS, steps, having("vault", "agent", "deployment"))
    assert (result.verdict, list(result.resources)) == (Verdict.PASSED, ["safe"])
    assert result.left_out == ("job is left out: reference does not manage environment",)


def test_a_case_that_says_nothing_of_it_stays_whole(tmp_path):
    assert outcome(tmp_path, VAULT + CHAIN, "- {}", having("vault")).verdict is Verdict.UNSUPPORTED


def test_a_case_whose_only_fault_would_go_is_unsupported(tmp_path):
    steps = "- {retry: true, faults: [{fault: status, status: 500, request: {kind: agent}}]}"
    assert outcome(tmp_path, PARTS, steps, having("vault")).verdict is Verdict.UNSUPPORTED


def test_a_field_that_the_tool_cannot_say_costs_only_its_resource(tmp_path):
    class NoMetadata(Scripted):
        def render(self, desired):
            if any("metadata" in each.body for each in desired.values()):
                raise Unsupported("no metadata")
            return super().render(desired)

    result = outcome(tmp_path, PARTS, "- {}", NoMetadata())
    assert (result.verdict, result.left_out) == (Verdict.PASSED, ("safe is left out: no metadata",))


@pytest.mark.parametrize("kind", ["vault", "memory_store", "environment", "agent"])
def test_a_tool_with_one_kind_gets_most_general_cases_and_each_is_valid(kind):
    adapter, reconcile = having(kind), family("reconcile")
    cases = [case for folder in GENERAL for case in load(folder)]
    fitted = [reconcile.fitted(case, adapter)[0] for case in cases]
    runnable = [case for case in fitted if not reconcile.unsupported(case, adapter)]
    assert len(runnable) >= 19
    for case in runnable:
        document, _ = parse_document(to_yaml(case.data), case.path)
        assert [str(each) for each in check(document, reconcile.schema, portable=False)] == []


@pytest.mark.parametrize("name", ["failed-update", "failed-removal", "stale-read-after-update"])
def test_a_recast_case_passes_a_correct_tool(name):
    (result,) = run(load(shipped_cases() / f"faults/{name}.yaml"), having("environment"))
    assert (result.verdict, set(result.resources.values())) == (Verdict.PASSED, {"environment"})
    assert result.left_out


def test_an_error_hides_only_the_resource_that_it_names(tmp_path):
    def apply(session, flags):
        if (session.context.workdir / "resources/job.json").exists():
            raise ToolError("job: no")
        session.real.apply(flags)

    steps = "- {}\n- expect: {remote: {safe: {metadata.team: other}}}"
    result = outcome(tmp_path, PARTS, steps, Scripted(apply=apply))
    assert [(f.variation, f.step, f.resource) for f in result.failures] == [
        ("", 1, "job"),
        ("the rest", 2, "safe"),
    ]


def test_only_a_tool_that_declares_it_is_asked_to_pause(tmp_path):
    adapter = Scripted()
    adapter.capabilities -= {"pause"}
    result = outcome(tmp_path, CHAIN, "- {}\n- remote: {job: pause}", adapter)
    assert (result.verdict, result.reason) == (
        Verdict.UNSUPPORTED,
        "scripted does not declare pause",
    )


@pytest.mark.parametrize(
    "step",
    [
        "change: {notes: {body: {metadata: null, description: Other.}}}",
        """faults:
              - {fault: status, status: 403, request: {kind: memory_store}}
              - {fault: stall, seconds: 0.01, request: {kind: agent}}
            expect: {error: "403"}""",
    ],
)
def test_a_case_that_would_change_its_meaning_is_unsupported(tmp_path, step):
    notes = '  notes: {kind: memory_store, body: {name: "cf-{run}-n", metadata: {a: b}}}\n'
    is_recast = step.startswith("change")
    resources = f"{notes}incidental: kinds\n" if is_recast else notes + PARTS
    steps = f"          - {{}}\n          - {step}"
    adapter = having("vault") if is_recast else having("agent", "environment", "deployment")
    assert outcome(tmp_path, resources, steps, adapter).verdict is Verdict.UNSUPPORTED
