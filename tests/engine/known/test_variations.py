"""Records of a case's variations, some of which only `--spellings` runs."""

import dataclasses

import pytest
import yaml

from conformance import Failure, InvalidInput, Result, Verdict
from conformance._engine.known.judging import KnownFailures
from conformance._engine.known.reading import read_list
from conformance._engine.known.refreshing import refresh_known_failures
from conformance._engine.results.result import Variation

REFUSED = [f"request {number} of the create: refused" for number in range(1, 13)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "known-failures.yaml"


def wrong(variation, **fields):
    usual = {"check": "remote", "step": 1, "resource": "a", "kind": "agent", "path": "system"}
    values = {"expected": "0", "actual": "1", **usual, **fields}
    return Failure(message="", variation=variation, **values)


def result(*failures, spellings=False, names=("unknown", *REFUSED), **fields):
    variations = [Variation(name=name, steps=("create", "update")) for name in names]
    if spellings:
        variations.append(Variation(name="heredoc", only_with=("spellings",)))
    return Result(
        **{"case": "c", "adapter": "a", "steps": ("",), "variations": (*variations,), **fields},
        verdict=Verdict.FAILED if failures else Verdict.PASSED,
        failures=failures,
        optional_checks=("spellings",) if spellings else (),
    )


def verdict(path, each):
    return str(KnownFailures(path).judge(each).verdict)


def entries(path):
    return yaml.safe_load(path.read_text())["failures"]


def test_a_record_excuses_its_own_variation_alone(path):
    refresh_known_failures(path, [result(wrong("unknown"))])
    assert verdict(path, result(wrong("unknown"))) == "known-failing"
    for other in ([], [wrong("")], [wrong(REFUSED[0])], [wrong("unknown"), wrong("")]):
        assert verdict(path, result(*other)) == "failed"


def test_the_record_of_a_variation_that_is_gone_is_stale(path):
    refresh_known_failures(path, [result(wrong("unknown"))])
    fewer = result(names=REFUSED)
    assert verdict(path, fewer) == "failed"
    refresh_known_failures(path, [fewer])
    assert entries(path) == []


def test_a_step_that_a_variation_did_not_reach_keeps_its_record(path):
    refresh_known_failures(path, [result(wrong("unknown"), wrong("unknown", step=2))])
    stopped = (Variation(name="unknown", steps_not_run=(2,)),)
    refresh_known_failures(path, [shorter := result(wrong("unknown"), variations=stopped)])
    assert (verdict(path, shorter), len(read_list(path).listings)) == ("known-failing", 2)


def test_only_a_run_in_every_spelling_judges_or_drops_its_records(path):
    every = result(wrong("unknown"), wrong("heredoc"), spellings=True)
    refresh_known_failures(path, [every])
    found = {each.record.variation: each.only_with for each in read_list(path).listings}
    assert found == {"unknown": (), "heredoc": ("spellings",)}
    refresh_known_failures(path, [default := result(wrong("unknown"))])
    assert {verdict(path, default), verdict(path, every)} == {"known-failing"}
    mended = result(wrong("unknown"), spellings=True)
    assert verdict(path, mended) == "failed"
    assert verdict(path, dataclasses.replace(mended, variations=default.variations)) == "failed"
    refresh_known_failures(path, [mended])
    assert "heredoc" not in path.read_text()


def test_a_spelling_that_joins_the_default_gate_needs_one_record(path):
    refresh_known_failures(path, [result(wrong("heredoc"), spellings=True)])
    joined = result(wrong("heredoc"), names=["heredoc"])
    refresh_known_failures(path, [joined])
    assert [each.only_with for each in read_list(path).listings] == [()]
    with_flag = dataclasses.replace(joined, optional_checks=("spellings",))
    assert {verdict(path, joined), verdict(path, with_flag)} == {"known-failing"}


def test_an_upgrade_runs_no_variation_and_keeps_their_records(path):
    refresh_known_failures(path, [result(wrong("unknown"))])
    upgrade = dataclasses.replace(result(names=()), optional_checks=("upgrade",))
    assert verdict(path, upgrade) == "passed"
    refresh_known_failures(path, [upgrade])
    assert len(read_list(path).listings) == 1


def lost_id(name):
    return (
        wrong(name, check="tracking", path="", expected="tracked", actual="lost"),
        wrong(name, check="plan", step=2, path="", expected="noop", actual="create"),
        wrong(name, check="teardown", step=None, path="", expected="gone", actual="active"),
    )


def test_one_bug_in_many_variations_is_one_short_entry(path):
    failing = result(*(each for name in REFUSED for each in lost_id(name)), name="Faults")
    refresh_known_failures(path, [failing])
    (entry,) = entries(path)
    situation = f"(Faults; {REFUSED[0]}; create)"
    assert entry["fault"] == f"agent: tracking expected tracked, got lost {situation}"
    (group,) = entry["cases"]["c"]
    assert (group["variations"], len(group["records"])) == (sorted(REFUSED), 3)
    assert verdict(path, failing) == "known-failing"
    fewer = dataclasses.replace(failing, failures=failing.failures[1:])
    assert verdict(path, fewer) == "failed"
    text = path.read_text().replace("- variations:", "# Mine.\n        - variations:")
    path.write_text(text)
    refresh_known_failures(path, [result(case="d")])
    assert path.read_text().startswith(text)
    refresh_known_failures(path, [fewer])
    assert (verdict(path, fewer), "# Mine." in path.read_text()) == ("known-failing", True)


def test_new_failures_share_an_entry_by_field(path):
    failures = [wrong(""), wrong("unknown", check="replan"), wrong("unknown", step=2, path="name")]
    refresh_known_failures(path, [result(*failures), result(wrong("", check="plan"), case="d")])
    faults = [entry["fault"].partition(":")[0] for entry in entries(path)]
    assert faults == ["agent.system", "agent.name"]


@pytest.mark.parametrize(
    ("group", "words"),
    [
        ("{variations: [a]}", "records"),
        ("{variations: [a], records: [{step: 1}]}", "check"),
        ("{variations: [a], records: [{check: plan, variation: b}]}", "variation"),
    ],
)
def test_a_bad_group_is_refused(path, group, words):
    entry = f"{{fault: F., tool_version: '1', cases: {{c: [{group}]}}}}"
    path.write_text(f"schema: 2\nfailures: [{entry}]\n")
    with pytest.raises(InvalidInput, match=words):
        read_list(path)
