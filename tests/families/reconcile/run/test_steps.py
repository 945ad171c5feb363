"""The order of a step, teardown, and what counts as evidence about a tool."""

import os
import time

import pytest

from conformance import (
    Action,
    AdapterError,
    Options,
    Planned,
    ToolError,
    Unsupported,
    Verdict,
    load,
    run,
)
from tests.support.cases import STORE, WRITER, write_case
from tests.support.scripted import Scripted


def run_one(path, adapter, **options):
    (result,) = run(load(path), adapter, Options(**options))
    return result


def points(result):
    return [(failure.step, failure.check) for failure in result.failures]


def raising(error):
    def method(*_):
        raise error

    return method


def recording(calls):
    def spy(name):
        def method(session, *flags):
            calls.append(name + "!" * any(flag.force for flag in flags))
            return getattr(session.real, name)(*flags)

        return method

    return Scripted(**{name: spy(name) for name in ("plan", "apply", "ids", "destroy", "close")})


def test_a_step_plans_applies_and_plans_again_with_its_own_flags(tmp_path):
    calls = []
    run_one(write_case(tmp_path, "- flags: [force]\n- {}"), recording(calls))
    assert " ".join(calls) == "plan! apply! ids plan! plan apply ids plan destroy close"


@pytest.mark.parametrize(
    ("keep_going", "expected"),
    [
        (False, "plan apply ids plan destroy close"),
        (True, "plan apply ids plan plan apply ids plan destroy close"),
    ],
)
def test_a_step_with_a_wrong_plan_is_the_last_unless_keeping_going(tmp_path, keep_going, expected):
    calls = []
    case = write_case(tmp_path, "- expect: {plan: {}}\n- {}")
    assert points(run_one(case, recording(calls), keep_going=keep_going)) == [(1, "plan")]
    assert " ".join(calls) == expected


def test_a_tool_error_ends_the_case_even_when_keeping_going(tmp_path):
    adapter = Scripted(apply=raising(ToolError("no")))
    result = run_one(write_case(tmp_path, "- {}\n- {}"), adapter, keep_going=True)
    assert points(result) == [(1, "apply")]


def test_a_perpetual_diff_fails(tmp_path):
    adapter = Scripted(plan=lambda *_: {"writer": Planned(Action.UPDATE, ("model",))})
    result = run_one(write_case(tmp_path), adapter)
    # The first plan was no create either, and so did not announce the object.
    assert points(result) == [(1, "replan"), (1, "plan")]
    assert [failure.actual for failure in result.failures] == ["update [model]", "new"]


def test_a_superseded_object_is_checked_at_teardown(tmp_path):
    def plan(session, flags):
        if flags.force and not forgotten:
            forgotten.append(True)
            (session.context.workdir / "reference-state.json").unlink()
        return session.real.plan(flags)

    forgotten = []
    result = run_one(write_case(tmp_path, "- {}\n- flags: [force]"), Scripted(plan=plan))
    first = next(r for r in result.requests if r.method == "POST").response
    assert points(result) == [(2, "tracking"), (None, "teardown")]
    assert result.failures[1].message.split()[2].rstrip(")") in first


def test_an_object_that_the_tool_never_reports_is_a_leak(tmp_path):
    def apply(session, flags):
        session.http("POST", "/v1/vaults", json={"display_name": "scratch"})
        session.real.apply(flags)

    result = run_one(write_case(tmp_path), Scripted(apply=apply))
    assert points(result) == [(1, "tracking"), (None, "teardown")]
    assert {(failure.resource, failure.kind) for failure in result.failures} == {("", "vault")}


@pytest.mark.parametrize(
    "plan",
    [
        raising(AdapterError("boom")),
        raising(KeyError("boom")),
        raising(SystemExit("boom")),
        lambda *_: "boom",
        lambda session, _: session.context.run(["sh", "-c", "echo boom; kill -SEGV $$"]),
        lambda session, _: session.context.run(["yes", "boom"]),
        lambda session, _: session.context.run(["boom-is-not-installed"]),
    ],
)
def test_a_crash_satisfies_no_expected_error(tmp_path, plan):
    result = run_one(write_case(tmp_path, "- expect: {error: '.'}"), Scripted(plan=plan))
    assert result.verdict is Verdict.ERRORED
    assert result.reason.startswith("step 1, plan: ")


def test_a_timeout_kills_the_whole_process_group(tmp_path):
    pid = tmp_path / "pid"
    script = 'sleep 600 & echo $! > "$0"; wait'
    adapter = Scripted(plan=lambda session, _: session.context.run(["sh", "-c", script, pid]))
    result = run_one(write_case(tmp_path, "- expect: {error: '.'}"), adapter, timeout=1.5)
    assert result.verdict is Verdict.ERRORED
    assert "within 1.5 s" in result.reason
    for _ in range(600):
        try:
            os.kill(int(pid.read_text()), 0)
        except ProcessLookupError:
            return
        time.sleep(0.1)
    pytest.fail("the tool's child is still running")


def test_a_tool_inherits_no_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "inherited")
    seen = {}

    def apply(session, flags):
        seen.update(line.split("=", 1) for line in session.context.run(["env"]).stdout.split())
        session.real.apply(flags)

    assert run_one(write_case(tmp_path), Scripted(apply=apply)).verdict is Verdict.PASSED
    assert "ANTHROPIC_AUTH_TOKEN" not in seen
    assert seen["ANTHROPIC_BASE_URL"].startswith("http://127.0.0.1:")
    assert seen["HOME"] != os.environ.get("HOME")


@pytest.mark.parametrize(
    ("header", "verdict", "reason"),
    [
        ("skip: {scripted: too slow}\nonly: [other]", Verdict.SKIPPED, "too slow"),
        ("only: [other]", Verdict.SKIPPED, "only for other"),
        ("requires: [x-teleport]", Verdict.UNSUPPORTED, "does not declare x-teleport"),
        ("only: [scripted]\nskip: {other: too slow}", Verdict.PASSED, ""),
    ],
)
def test_who_a_case_applies_to(tmp_path, header, verdict, reason):
    result = run_one(write_case(tmp_path, head=f"{header}\n{WRITER}"), Scripted())
    assert result.verdict is verdict
    assert reason in result.reason


def test_a_kind_that_a_later_step_adds_makes_the_case_unsupported(tmp_path):
    adapter = Scripted(plan=raising(AssertionError))
    adapter.kinds = frozenset({"agent"})
    steps = "- {}\n- change: {keys: {kind: vault, body: {display_name: 'cf-{run}'}}}"
    result = run_one(write_case(tmp_path, steps), adapter)
    assert (result.verdict, result.reason) == (
        Verdict.UNSUPPORTED,
        "scripted does not manage vault",
    )


@pytest.mark.parametrize(
    ("render", "verdict"),
    [
        (raising(Unsupported("no such field")), Verdict.UNSUPPORTED),
        (raising(KeyError("bug")), Verdict.ERRORED),
        (raising(ToolError("no")), Verdict.ERRORED),
        (lambda _: {"../outside": ""}, Verdict.ERRORED),
        (lambda _: {"file": 5}, Verdict.ERRORED),
    ],
)
def test_a_rendering_that_fails(tmp_path, render, verdict):
    adapter = Scripted()
    adapter.render = render
    assert run_one(write_case(tmp_path, "- expect: {error: '.'}"), adapter).verdict is verdict


def test_parallel_cases_have_a_run_id_each_and_keep_their_order(tmp_path):
    for number in range(8):
        write_case(tmp_path, head=WRITER + STORE, name=f"{number}.yaml")
    cases = load(tmp_path)
    results = run(cases, Scripted(), Options(jobs=4))
    assert [result.case for result in results] == [case.id for case in cases]
    assert {result.verdict for result in results} == {Verdict.PASSED}
    assert len({result.run_id for result in results}) == 8


def test_artifacts_hold_files_commands_and_the_trace_until_the_case_passes(tmp_path):
    def apply(session, flags):
        session.context.run(["echo", "hello there"])
        session.real.apply(flags)

    kept = tmp_path / "kept"
    result = run_one(
        write_case(tmp_path, "- expect: {error: no}"), Scripted(apply=apply), artifacts=kept
    )
    folder = kept / result.case / "scripted"
    (rendered,) = (path for path in (folder / "inputs/step-1").rglob("*") if path.is_file())
    assert f"cf-{result.run_id}-writer" in rendered.read_text()
    assert "$ echo 'hello there'\n--- stdout\nhello there" in (folder / "commands.txt").read_text()
    assert '"target": "/v1/agents"' in (folder / "http.jsonl").read_text()
    assert (folder / "workdir/reference-state.json").exists()

    run_one(write_case(tmp_path), Scripted(), artifacts=kept)
    assert not folder.exists()
