"""A list is written from results, and then excuses those failures and no others."""

import dataclasses
import re

import pytest
import yaml

from conformance import (
    Failure,
    Options,
    UsageError,
    Verdict,
    exit_code,
    load,
    load_adapter,
    read_results,
    run,
)
from conformance._engine.known.judging import KnownFailures
from conformance._engine.known.refreshing import refresh_known_failures
from conformance._engine.results.causes import cause_of
from tests.live.conftest import loopback_only, service  # noqa: F401 - these are fixtures
from tests.support.cases import WRITER, write_case
from tests.support.cli import cli
from tests.support.commands import write_command_case, write_target

WRONG = "- expect: {remote: {writer: {system: Other.}}}"


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "MODULE.bazel").touch()
    write_case(tmp_path, name="suite/good.yaml")
    write_case(tmp_path, WRONG, name="suite/one.yaml")
    clerk = WRITER.replace("writer", "clerk")
    write_case(
        tmp_path, "- {}\n" + WRONG.replace("writer", "clerk"), head=clerk, name="suite/two.yaml"
    )
    write_case(tmp_path, "- expect: {plan: {}}", name="suite/three.yaml")
    return tmp_path / "known-failures.yaml"


def results(path=None, kinds=None, **options):
    adapter = load_adapter("reference", known_failures=path)
    adapter.kinds = kinds or adapter.kinds
    return run(load("suite"), adapter, Options(**options))


def verdicts(found):
    return {result.case.removeprefix("suite/"): str(result.verdict) for result in found}


def entries(path):
    return yaml.safe_load(path.read_text())["failures"]


def test_a_new_list_has_an_entry_for_each_cause_and_makes_the_next_run_green(path):
    before = results()
    refreshed = refresh_known_failures(path, before)
    assert [len(entry["cases"]) for entry in entries(path)] == [2, 1]
    after = results(path)
    assert exit_code(after) == 0
    assert verdicts(after) == verdicts(refreshed.results)
    assert KnownFailures(path).describes_cause(cause_of(before[1]))
    assert not KnownFailures(path).describes_cause("plan: something else")


def test_a_refresh_keeps_what_people_wrote_and_drops_what_passes(path, tmp_path):
    path.write_bytes(
        b"\xef\xbb\xbf# Ours.\r\nschema: 1\r\nfailures:\r\n  # See the tracker.\r\n"
        b"  - {case: suite/one, step: 1, check: remote,"
        b" fault: 'It: #1 \\ \xc3\xa9', tool_version: '1'}"
        b"  # Old.\r\n"
        b"  - {case: suite/good, step: 1, check: plan, fault: Mended., tool_version: '1'}\r\n"
        b"  - {case: other/case, step: 1, check: plan, fault: Not run., tool_version: '1'}\r\n"
    )
    summary = refresh_known_failures(path, results(path)).summary
    first, second, _ = entries(path)
    assert (first["fault"], second["fault"]) == ("It: #1 \\ é", "Not run.")
    assert list(first["cases"]) == ["suite/one", "suite/two"]
    assert path.read_bytes().startswith(
        b"# Ours.\r\nschema: 2\r\nfailures:\r\n  # See the tracker.\r\n  # Old."
    )
    assert "no case was found for other/case" in summary
    assert exit_code(results(path)) == 0
    path.write_text(text := path.read_text() + "\n\n")
    refresh_known_failures(path, results(path))
    assert path.read_text() == text


def test_a_description_that_two_causes_share_is_written_once(path):
    refresh_known_failures(path, results()[1:])
    path.write_text(re.sub("fault: .*", "fault: One bug.", path.read_text()))
    refresh_known_failures(path, results())
    assert path.read_text().count("One bug.") == 1
    assert {result.reason for result in results(path)} == {"", "One bug."}


def test_a_measured_case_cannot_turn_unsupported(path, tmp_path):
    refresh_known_failures(path, results())
    write_case(tmp_path, name="suite/new.yaml")
    eroded = results(path, kinds={"vault"})
    assert verdicts(eroded) == {
        **dict.fromkeys(["good", "one", "two", "three"], "failed"),
        "new": "unsupported",
    }
    refresh_known_failures(path, [*eroded, dataclasses.replace(results()[0], case="other")])
    assert set(verdicts(results(path, kinds={"vault"})).values()) == {"unsupported"}


@pytest.mark.parametrize("later", ["echo 3", "echo 2; exit 1", "echo 2; touch junk"])
def test_a_written_entry_excuses_no_other_failure(path, tmp_path, later):
    case = write_command_case(tmp_path, 'steps: [{expect: {stdout: "1\\n", files: {}}}]')

    def tool(script):
        return load_adapter(write_target(tmp_path, script=script), known_failures=path)

    path.write_text("schema: 1\nfailures: []\n")
    refresh_known_failures(path, run(load(case), tool("echo 2")))
    assert run(load(case), tool("echo 2"))[0].verdict is Verdict.KNOWN_FAILING
    assert run(load(case), tool(later))[0].verdict is Verdict.FAILED


@pytest.mark.parametrize(
    ("script", "entry"),
    [
        ("echo 'size: 2'", "check: stdout, match: 'size: 2'"),
        ("echo 'size: 1'; exit 4", "check: exit_code"),
        ("echo 'size: 1'; exit 4", "check: exit_code, leaks: true"),
    ],
)
def test_a_released_entry_excuses_nothing_until_one_refresh(path, tmp_path, script, entry):
    path.write_text(
        f"{{schema: 1, failures: [{{case: case, step: 1, fault: x, tool_version: x, {entry}}}]}}"
    )
    cases = load(write_command_case(tmp_path, 'steps: [{expect: {stdout: "size: 1\\n"}}]'))

    def result(script):
        tool = load_adapter(write_target(tmp_path, script=script, known_failures=path.name))
        return run(cases, tool)[0]

    before = result(script)
    assert before.verdict is Verdict.FAILED
    refresh_known_failures(path, [before])
    assert (result(script).verdict, result(script).reason) == (Verdict.KNOWN_FAILING, "x")
    assert result("echo other; exit 4").verdict is Verdict.FAILED


def test_a_later_step_is_excused_only_by_its_own_entry(path, tmp_path):
    write_case(tmp_path, f"- expect: {{plan: {{}}}}\n{WRONG}", name="suite/three.yaml")
    refresh_known_failures(path, results(keep_going=False))
    assert verdicts(results(path))["three"] == "failed"
    refresh_known_failures(path, results(path))
    stopped = results(path, keep_going=False)
    refresh_known_failures(path, stopped)
    assert exit_code(stopped) == exit_code(results(path)) == 0


@pytest.mark.parametrize("check", ["import", "upgrade"])
def test_an_optional_check_counts_only_in_runs_that_ask_for_it(path, check):
    plain = results()
    asked = [dataclasses.replace(result, optional_checks=(check,)) for result in plain]
    step = {"import": 3, "upgrade": 1}[check]
    failures = (Failure(check=check, message="the plan for writer", step=step),)
    failing = [
        dataclasses.replace(r, verdict=Verdict.FAILED, failures=r.failures + failures)
        for r in asked
    ]
    for each in (plain, [failing[0], failing[3]], plain):
        refresh_known_failures(path, each)
    judge = KnownFailures(path).judge
    assert exit_code(map(judge, [*plain, failing[0], failing[3]])) == 0
    assert judge(plain[0]).verdict is Verdict.PASSED
    assert "it passes" in judge(asked[0]).failures[0].message


def test_a_plain_run_and_an_upgrade_that_fail_differently_are_both_green(path):
    plain = results()
    failures = (Failure(check="apply", message="the state is unreadable", step=2),)
    upgrades = [
        dataclasses.replace(
            r, verdict=Verdict.FAILED, failures=failures, optional_checks=("upgrade",)
        )
        for r in plain
    ]
    for each in (plain, upgrades, plain, upgrades):
        refresh_known_failures(path, each)
    assert exit_code(map(KnownFailures(path).judge, [*plain, *upgrades])) == 0


def test_an_entry_for_a_cases_own_import_is_stale_in_any_run(path, tmp_path):
    case = write_case(tmp_path, "- {}\n- import: [writer]")
    entry = "{cases: {case: [{step: 2, check: import, actual: x}]}, fault: x, tool_version: x}"
    path.write_text(f"{{schema: 2, failures: [{entry}]}}")
    (result,) = run(load(case), load_adapter("reference", known_failures=path))
    assert "it passes" in result.failures[0].message


def test_an_entry_that_names_no_case_fails_a_run_of_the_whole_suite(path, tmp_path):
    refresh_known_failures(path, results())
    (tmp_path / "suite/one.yaml").unlink()
    flags = ["--adapter=reference", f"--adapter-option=known_failures={path}"]
    assert cli("run", "suite/two.yaml", *flags).code == 0
    assert cli("run", "suite", "--filter=two", *flags).code == 0
    code, out, _ = cli("run", "suite", *flags, "--json=r.json")
    assert code == 1
    assert "there is no case suite/one" in out
    refresh_known_failures(path, read_results("r.json"))
    assert cli("run", "suite", *flags).code == 0


@pytest.mark.parametrize("name", ["good", "one"])
@pytest.mark.parametrize("change", ["skip: {reference: later}", "only: [ant]", None])
def test_a_measured_case_cannot_leave_the_gate_unseen(path, tmp_path, name, change):
    refresh_known_failures(path, results())
    case = tmp_path / f"suite/{name}.yaml"
    if change:
        case.write_text(f"{case.read_text()}{change}\n")
    else:
        case.unlink()
    flags = ["--adapter=reference", f"--adapter-option=known_failures={path}"]
    assert cli("run", "suite", *flags, "--json=r.json").code == 1
    assert verdicts(read_results("r.json"))[name] == "failed"
    assert cli("report", "r.json", "--known-failures", path).code == 0
    assert cli("run", "suite", *flags).code == 0
    assert not re.search(rf"(suite/|\[){name}\b", path.read_text())


def test_a_skip_in_the_words_of_a_live_run_still_leaves_the_gate(path, tmp_path):
    refresh_known_failures(path, results())
    case = tmp_path / "suite/good.yaml"
    case.write_text(case.read_text() + "\nskip: {reference: the case needs the simulator}\n")
    assert verdicts(results(path))["good"] == "failed"


def test_a_live_run_that_skips_what_needs_the_simulator_is_green(path, tmp_path, service):  # noqa: F811
    fault = "- faults: [{fault: status, request: {action: create}, status: 529}]"
    write_case(tmp_path, fault, name="suite/faulty.yaml")
    refresh_known_failures(path, results())
    text = path.read_text()
    assert "faulty" in text
    live = results(path, live=service.live)
    assert (verdicts(live)["faulty"], exit_code(live)) == ("skipped", 0)
    refresh_known_failures(path, live)
    assert path.read_text() == text


def test_an_excerpt_changes_only_with_its_own_case(path):
    found = results()
    refresh_known_failures(path, found[:2])
    before = [KnownFailures(path).excerpt(result.case, "list") for result in found]
    refresh_known_failures(path, found)
    after = [KnownFailures(path).excerpt(result.case, "list") for result in found]
    assert [one == other for one, other in zip(before, after, strict=True)] == [
        True,
        True,
        False,
        False,
    ]
    judged = [KnownFailures.from_excerpt(e).judge(r) for e, r in zip(after, found, strict=True)]
    assert verdicts(judged) == verdicts(results(path))


def test_a_shipped_case_and_its_namesake_are_listed_apart(path, tmp_path):
    write_case(tmp_path, WRONG, name="cases/vaults/drift.yaml")
    cases = load("cases", "@shipped/vaults/drift.yaml")
    refresh_known_failures(path, run(cases, load_adapter("reference")))
    again = run(cases, load_adapter("reference", known_failures=path))
    assert [result.verdict for result in again] == ["known-failing", "passed"]


def test_a_list_is_for_one_adapter_and_never_replaces_another_file(path, tmp_path):
    found = results()
    with pytest.raises(UsageError, match="one adapter"):
        refresh_known_failures(path, [*found, dataclasses.replace(found[0], adapter="other")])
    case = tmp_path / "suite/good.yaml"
    text = case.read_text()
    with pytest.raises(UsageError):
        refresh_known_failures(case, found)
    assert (case.read_text(), path.exists()) == (text, False)
