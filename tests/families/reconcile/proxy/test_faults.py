"""What a tool meets when a step injects each fault."""

import httpx
import pytest

from conformance import Verdict, load, run
from tests.support.cases import write_case
from tests.support.scripted import Scripted


def meet(tmp_path, faults, act):
    """The value of `act(send)` in step 2, where `send` makes a request about the case's agent."""
    seen = []

    def apply(session, flags):
        if not flags.force:
            return session.real.apply(flags)
        path = f"/v1/agents/{session.real.ids()['writer']}"
        seen.append(act(lambda method, **body: session.http(method, path, json=body or None)))
        return None

    def plan(session, flags):
        # No request of a plan's may use up the faults of step 2.
        return {} if flags.force else session.real.plan(flags)

    case = write_case(tmp_path, f"- {{}}\n- flags: [force]\n  faults: [{faults}]")
    (result,) = run(load(case), Scripted(apply=apply, plan=plan))
    assert result.verdict is Verdict.PASSED, result
    return seen[0]


def test_nth_and_times_choose_the_requests(tmp_path):
    fault = "{fault: status, status: 529, nth: 2, times: 2, request: {action: read}}"
    replies = meet(tmp_path, fault, lambda send: [send("GET") for _ in range(4)])
    assert [reply.status_code for reply in replies] == [200, 529, 529, 200]
    assert replies[1].json()["error"]["type"] == "overloaded_error"


def test_a_rate_limit_lasts_as_long_as_it_says(tmp_path):
    fault = "{fault: status, status: 429, retry_after: 60, request: {action: read}}"
    first, early = meet(tmp_path, fault, lambda send: [send("GET"), send("GET")])
    assert (first.status_code, first.headers["retry-after"], early.status_code) == (429, "60", 429)


@pytest.mark.parametrize("commit", [False, True])
@pytest.mark.parametrize("fault", ["fault: drop", "fault: status, status: 500"])
def test_a_failed_write_lands_only_with_commit(tmp_path, fault, commit):
    def act(send):
        with pytest.raises((httpx.RemoteProtocolError, httpx.HTTPStatusError)):
            send("POST", system="New.").raise_for_status()
        return send("GET").json()["version"]

    spec = f"{{{fault}, commit: {commit}, request: {{action: update}}}}"
    assert meet(tmp_path, spec, act) == 1 + commit


def test_reads_lag_for_so_many_requests(tmp_path):
    def act(send):
        return [send("POST", system="New.").json()] + [send("GET").json() for _ in range(3)]

    replies = meet(tmp_path, "{fault: lag, reads: 2, request: {resource: writer}}", act)
    assert [reply["version"] for reply in replies] == [2, 1, 1, 2]


def test_a_stall_delays_the_reply(tmp_path):
    reply = meet(tmp_path, "{fault: stall, seconds: 0.3, request: {}}", lambda send: send("GET"))
    assert reply.elapsed.total_seconds() >= 0.3


def test_an_edit_comes_before_the_apply_or_before_a_request(tmp_path):
    faults = (
        "{fault: edit, resource: writer, patch: {system: One.}},"
        "{fault: edit, resource: writer, patch: {system: Two.}, request: {action: update}}"
    )
    read, write = meet(tmp_path, faults, lambda send: [send("GET"), send("POST", version=2)])
    assert read.json()["system"] == "One."
    assert write.status_code == 409
