"""A listed failure stays known whatever else moves, and is red once the failure itself moves."""

import dataclasses
import hashlib
import random
import time

import pytest

from conformance import Diagnostic, Failure, Result, ToolError, Verdict, describe, load, run
from conformance._engine.known.judging import KnownFailures
from conformance._engine.known.refreshing import refresh_known_failures
from tests.support.cases import write_case
from tests.support.reconcile import outcome
from tests.support.scripted import Scripted

NAMES = ("one", "two", "three")
VAULTS = "".join(
    f'  {name}: {{kind: vault, body: {{display_name: "cf-{{run}}-{name}"}}}}\n' for name in NAMES
)
HOSTILE = (
    *("", " ", "null", "~", "no", "1e3", "0x1f", "1:30", "2026-01-01", "<<", "=", "- a", "? a"),
    *("a: b", "a #b", "&a", "*a", "!a", "|", "%", "'", '"', "\\", "{a}", "[a]", ",", "---", "é"),
    *("\n", "\r\n", "\t", "\x00", "\x1b[0m", "\x7f", "\x85", "\xa0", "\u2028", "\ufeff", "🙂"),
    *("\uffff", "\U000e0001"),
)
LOOKALIKES = {
    "id": lambda rng: "vlt_01" + "".join(rng.choices("ABCDEFGHabcdefgh23456789", k=22)),
    "run id": lambda rng: f"cf-{rng.randbytes(4).hex()}-one",
    "time": lambda rng: time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(rng.randrange(10**9))),
    "digest": lambda rng: hashlib.sha256(rng.randbytes(8)).hexdigest(),
    "duration": lambda rng: f"{rng.randrange(10**6)}ms",
    "address": lambda rng: f"http://127.0.0.1:{rng.randrange(1, 1024)}/tmp/cf-x",
    "long": lambda rng: "x" * 30_000 + str(rng.random()) + "y" * 30_000,
    "no text": lambda rng: "".join(rng.choices("\ud800\udcff\ufdd0\ufdd4", k=12)),
    "hostile": lambda rng: f"<{''.join(rng.choices(HOSTILE, k=12))}>",
}


@pytest.fixture
def path(tmp_path):
    (tmp_path / "MODULE.bazel").touch()
    return tmp_path / "known-failures.yaml"


def complaining(path, rng, complaints):
    """Run a tool whose errors hold all that is new in each run, in an order of its own."""

    def apply(session, flags):
        session.real.apply(flags)
        said, context = [], session.context
        for name, field, value in rng.sample(complaints, len(complaints)):
            reply = session.http("GET", f"/v1/vaults/{session.real.ids()[name]}")
            now = time.strftime("%Y/%m/%d %H:%M:%S", time.gmtime())
            where = f"{reply.url} {context.workdir} {reply.headers['request-id']} {now}"
            said.append(Diagnostic(f"{where} {reply.text} {value}", name, field))
        raise ToolError(f"worded anew: {rng.random()}", diagnostics=said)

    adapter = Scripted(apply=apply)
    adapter.known_failures = path if path.exists() else None
    return outcome(path.parent, VAULTS, "- {}", adapter)


@pytest.mark.parametrize("kind", LOOKALIKES)
def test_a_listed_error_is_known_in_every_run_and_any_other_is_red(path, kind):
    rng = random.Random(kind)
    value, other = LOOKALIKES[kind](rng), LOOKALIKES[kind](rng)
    listed, steady = ("one", "name", value), ("two", "name", "refused")
    first = complaining(path, rng, [listed, steady])
    refresh_known_failures(path, [first])
    again = complaining(path, rng, [steady, listed])
    assert again.verdict is Verdict.KNOWN_FAILING, describe(again)
    assert again.run_id != first.run_id
    for changed in (
        [("one", "name", other)],
        [("one", "metadata", value)],
        [("three", "name", value)],
        [listed, ("three", "name", value)],
    ):
        assert complaining(path, rng, [*changed, steady]).verdict is Verdict.FAILED


def test_a_record_holds_no_value_that_a_later_second_changes(path):
    (failure,) = complaining(path, random.Random(1), [("one", "", "")]).failures
    assert failure.actual.startswith("http://{service}/v1/vaults/{id of one} {dir}/work {request}")
    assert failure.actual.count("{time}") == 3
    assert "cf-{run}-one" in failure.actual


@pytest.mark.parametrize("seed", range(5))
def test_any_text_comes_back_from_a_list_and_excuses_only_itself(path, seed):
    rng = random.Random(seed)

    def text():
        return "".join(rng.choices(HOSTILE, k=rng.choice([1, 1, 2, 5])))

    def result(failures):
        return Result(case="c", adapter="a", verdict=Verdict.FAILED, failures=tuple(failures))

    fields = ("resource", "path", "expected", "actual")
    failures = [
        Failure(check="remote", message="", step=rng.randint(1, 3), **{f: text() for f in fields})
        for _ in range(20)
    ]
    refresh_known_failures(path, [result(failures)])
    judge = KnownFailures(path).judge
    reworded = [dataclasses.replace(f, message=text(), detail=text(), line=7) for f in failures]
    assert judge(result(rng.sample(reworded, 20))).verdict is Verdict.KNOWN_FAILING
    for index, failure in enumerate(failures):
        others = failures[:index] + failures[index + 1 :]
        assert judge(result(others)).verdict is Verdict.FAILED
        assert judge(result([*failures, failure])).verdict is Verdict.FAILED
        for field in fields:
            value = getattr(failure, field) + rng.choice(HOSTILE[1:])
            changed = dataclasses.replace(failure, **{field: value})
            assert judge(result([*others, changed])).verdict is Verdict.FAILED


def storing(make):
    """Return a tool that sets the agent's prompt to `make(agent)`, and plans no repair."""

    def apply(session, flags):
        session.real.apply(flags)
        url = f"/v1/agents/{session.real.ids()['writer']}"
        agent = session.http("GET", url).json()
        body = {"version": agent["version"], "system": make(agent)}
        session.http("POST", url, json=body).raise_for_status()

    def plan(session, flags):
        return {} if session.real.ids() else session.real.plan(flags)

    return Scripted(apply=apply, plan=plan)


@pytest.mark.parametrize(
    ("listed", "other"),
    [
        (lambda agent: agent["id"], lambda agent: agent["id"][:-4] + "AAAA"),
        (lambda agent: agent["id"], lambda _: "{id of writer}"),
        (lambda agent: agent["name"], lambda _: "cf-0a1b2c3d-writer"),
        (lambda agent: agent["name"], lambda _: "cf-{run}-writer"),
        (lambda agent: agent["created_at"], lambda _: "2020-01-01T00:00:00Z"),
        (lambda agent: agent["created_at"], lambda _: "{time}"),
        (lambda a: "x" * 50_000 + a["id"] + "1", lambda a: "x" * 50_000 + a["id"] + "2"),
    ],
)
def test_a_value_is_replaced_for_what_it_is_and_not_for_its_looks(path, listed, other):
    cases = load(write_case(path.parent, "- expect: {remote: {writer: {system: Be brief.}}}"))
    refresh_known_failures(path, run(cases, storing(listed)))
    assert "resource: writer, kind: agent, path: system" in path.read_text()
    verdicts = [KnownFailures(path).judge(*run(cases, storing(m))).verdict for m in (listed, other)]
    assert verdicts == [Verdict.KNOWN_FAILING, Verdict.FAILED]


@pytest.mark.parametrize("length", [3_000, 25_000])
def test_a_report_shows_where_long_values_differ(path, length):
    same = "x" * length
    steps = f"- expect: {{remote: {{writer: {{system: {same}RIGHT{same}}}}}}}"
    (result,) = run(load(write_case(path.parent, steps)), storing(lambda _: f"{same}WRONG{same}"))
    assert "xRIGHTx" in describe(result)
    assert "xWRONGx" in describe(result)
    assert len(describe(result)) < 4000


def test_plain_text_is_one_failure_for_each_resource_that_it_names(tmp_path):
    def apply(session, flags):
        raise ToolError("2 errors\ntwo: refused\n  status: 400\none: busy")

    failures = outcome(tmp_path, VAULTS, "- {}", Scripted(apply=apply)).failures
    assert [(f.resource, f.kind, f.actual) for f in failures] == [
        ("", "", "2 errors"),
        ("one", "vault", "busy"),
        ("two", "vault", "refused\n  status: 400"),
    ]
