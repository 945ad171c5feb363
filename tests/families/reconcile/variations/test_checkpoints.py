"""A variation goes on from where the plain run was, if the session can hand on what it knows."""

import pytest

from conformance import Verdict, load, run, shipped_cases
from conformance_adapters.reference.session import ReferenceSession
from tests.support.reconcile import LIFE, VAULT, mutant, outcome, with_session


def saving(adapter):
    """Return the same adapter, with sessions that save, and that refuse to play a step again."""
    start = adapter.start

    def start_saving(context):
        session, state = start(context), context.workdir / "reference-state.json"
        session.save, session.restore, session.catch_up = state.read_bytes, state.write_bytes, None
        return session

    adapter.start = start_saving
    return adapter


def findings(result):
    failures = [(f.variation, f.step, f.check, f.expected, f.actual) for f in result.failures]
    return result.verdict, failures, [(v.name, v.steps_not_run) for v in result.variations]


@pytest.mark.parametrize(
    ("name", "case"),
    [
        ("records-refused-secret", "bearer-token"),
        ("swallows-refused-update", "memory-store"),
        ("fails-when-just-gone", "memory"),
        ("fails-when-just-gone", "skill"),
    ],
)
def test_the_findings_are_those_of_runs_from_the_start(name, case):
    cases = load(shipped_cases() / f"each_request/{case}.yaml")
    (replayed,), (resumed,) = run(cases, mutant(name)), run(cases, saving(mutant(name)))
    assert replayed.verdict is Verdict.FAILED
    assert findings(resumed) == findings(replayed)


def test_the_trace_still_begins_with_the_first_step():
    cases = load(shipped_cases() / "each_request/memory-store.yaml")
    (result,) = run(cases, saving(mutant("swallows-refused-update")))
    assert result.traced == "step 2, update of memory_store in apply, refused"
    writes = [(e.step, e.status) for e in result.requests if e.step and e.method == "POST"]
    assert writes == [(1, 200), (2, 403)]


def test_a_session_that_saves_and_cannot_restore_is_an_error(tmp_path):
    adapter = with_session(type("Half", (ReferenceSession,), {"save": lambda _: b""}))
    result = outcome(tmp_path, VAULT + "vary: [faults]\n", LIFE, adapter)
    assert result.verdict is Verdict.ERRORED
    assert "has save(), but no restore()" in result.reason
