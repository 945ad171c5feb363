"""A refresh loses nothing that a person wrote, whatever the list's version and layout."""

import dataclasses
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from conformance import Failure, Result, Verdict, exit_code
from conformance._engine.known.judging import KnownFailures
from conformance._engine.known.refreshing import refresh_known_failures

CHECKOUT = Path(__file__).parents[3]
RELEASED = "23c1d92:adapters/conformance_adapters/terraform/providers/{}.known-failures.yaml"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "MODULE.bazel").touch()
    return tmp_path / "known-failures.yaml"


def wrong(actual="1", step=1, check="remote", **fields):
    return Failure(check=check, message="", step=step, expected="0", actual=actual, **fields)


def result(case, *failures, **fields):
    verdict = Verdict.FAILED if failures else Verdict.PASSED
    return Result(case=case, adapter="a", verdict=verdict, failures=failures, **fields)


def is_green(path, results):
    return exit_code(map(KnownFailures(path).judge, results)) == 0


def faults_by_record(path):
    return {
        (case, record.get("step"), record["check"]): entry["fault"]
        for entry in yaml.safe_load(path.read_text())["failures"]
        for case, records in entry["cases"].items()
        for record in records
    }


BLOCK_STYLE = """\
# note 1
%YAML 1.1  # note 2
---  # note 3
schema: 2  # note 4
# note 5, é 🙂
failures:  # note 6
  # note 7
  - fault: |  # note 8
      Stays.
      # Part of the text.
    # note 9
    tool_version: "1 # Part of the version."  # note 10
    cases:  # note 11
      # note 12
      s/stays:  # note 13
        # note 14
        - {step: 1, check: remote, expected: '0', actual: '1'}  # note 15
        - step: 2  # note 16
          # note 17
          check: remote
          actual: mended  #note 18
      s/mended:  # note 19
        - {step: 1, check: remote, actual: x}  # note 20
# note 21
  -  # note 22
    fault: >-  # note 23
      Goes.

    tool_version: "1"
    cases: {s/mended: [{step: 2, check: plan, actual: x}]}  # note 24
      # note 25
measured:  # note 26
  # note 27
  s: [passes,  # note 28
    other]
  gone:  # note 29
    - skipped  # note 30

# note 31
...
# note 32"""
FLOW_STYLE = """\
{  # note 1
  failures: [  # note 2
    {fault: "Stays.\\n# Part of the text.\\n", tool_version: '1 # Part of the version.',  # note 3
     # note 4
     step: 1, check: remote, cases: [s/stays,  # note 5
       {case: s/mended, step: 2}]},  # note 6
    # note 7
    {case: s/mended, step: 1, check: plan, fault: Goes., tool_version: '1'}  # note 8
    # note 9
  ],
  schema: 1  # note 10
}  # note 11
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "text",
    [BLOCK_STYLE, FLOW_STYLE, FLOW_STYLE.replace("}  # note", "}\t# note"), f"\ufeff{BLOCK_STYLE}"],
    ids=["block", "flow", "tabs", "bom"],
)
def test_a_refresh_keeps_every_comment_once(path, text, line_end):
    path.write_bytes(text.replace("\n", line_end).encode())
    notes = sorted(re.findall(r"# ?note \d+", text))
    skipped = Result(case="gone/skipped", adapter="a", verdict=Verdict.SKIPPED)
    results = [result("s/stays", wrong()), result("s/mended"), skipped]
    assert "no case shows this now: Goes." in refresh_known_failures(path, results).summary
    (entry,) = yaml.safe_load(path.read_text())["failures"]
    assert entry["fault"] == "Stays.\n# Part of the text.\n"
    assert entry["tool_version"] == "1 # Part of the version."
    assert path.read_text().count("# Part of") == 2
    for later in (results, [result("s/stays", wrong("2"))], [result("s/stays")]):
        refresh_known_failures(path, later)
        written = path.read_bytes().decode()
        assert sorted(re.findall(r"# ?note \d+", written)) == notes
        assert set(re.findall(r"\r?\n", written)) == {line_end}
        assert is_green(path, later)


def test_a_comment_is_found_beside_what_only_our_reader_takes(path):
    entry = "{case: c, step: 1, check: remote, tool_version: x, fault: Loses {run}'s id.}"
    path.write_text(f"schema: 1  # One\u2028'line.\nfailures: [{entry}]  # Two.\n")
    refresh_known_failures(path, [result("c", wrong())])
    assert re.findall("#.*", path.read_text()) == ["# One\u2028'line.", "# Two."]


def test_a_comment_stays_with_what_it_is_about(path):
    path.write_text(BLOCK_STYLE)
    refresh_known_failures(path, [result("s/early", wrong()), result("s/stays", wrong())])
    lines = [line.strip() for line in path.read_text().splitlines()]
    at = lines.index("s/stays:")
    assert lines[at + 1 : at + 3] == ["# note 14", "# note 15"]
    assert lines.index("s/early:") < lines.index("# note 12") < at
    assert lines[-1] == "# note 32"


def test_refreshes_at_once_lose_nothing(path):
    results = [result(f"s/case{n}", wrong(str(n))) for n in range(6)]
    together = threading.Barrier(len(results))

    def refresh(one):
        together.wait()
        refresh_known_failures(path, [one])

    with ThreadPoolExecutor(len(results)) as pool:
        list(pool.map(refresh, results))
    assert is_green(path, results)


@pytest.mark.parametrize("provider", ["frank-bee", "madewithlove", "modus-agendi"])
def test_a_released_list_migrates_with_every_description_comment_and_case(path, provider):
    command = ["git", "show", RELEASED.format(provider)]
    text = subprocess.check_output(command, cwd=CHECKOUT, encoding="utf-8")
    path.write_text(text)
    old = yaml.safe_load(text)
    faults, failures = {}, {}
    for entry in old["failures"]:
        for item in entry["cases"]:
            check, step = item.get("check", entry["check"]), item.get("step")
            faults[item["case"], step, check] = entry["fault"]
            failures.setdefault(item["case"], []).append(wrong(step=step, check=check))
    results = [result(case, *each, optional_checks=("import",)) for case, each in failures.items()]
    for judged in map(KnownFailures(path).judge, results):
        assert judged.verdict is Verdict.FAILED
        assert "`conformance run --update`" in judged.failures[0].message
    refresh_known_failures(path, results)
    assert is_green(path, results)
    assert faults_by_record(path) == faults
    new = path.read_text()
    assert yaml.safe_load(new)["measured"] == old["measured"]
    assert re.findall(r"(?m)^ *(#.*)", new) == re.findall(r"(?m)^ *(#.*)", text) != []
    assert "digest" not in new


def test_a_migration_in_parts_keeps_the_other_cases_listed_and_red(path):
    entry = "{cases: [one, two], step: 1, check: remote, fault: Old., tool_version: x}"
    path.write_text(f"{{schema: 1, failures: [{entry}]}}")
    one, two = result("one", wrong()), result("two", wrong("2"))
    assert "1 cases still lack records" in refresh_known_failures(path, [one]).summary
    assert (is_green(path, [one]), is_green(path, [two])) == (True, False)
    refresh_known_failures(path, [two])
    assert is_green(path, [one, two])
    assert list(faults_by_record(path).values()) == ["Old.", "Old."]


def test_two_bugs_of_one_step_keep_their_own_descriptions(path):
    entry = "{{case: c, step: 1, check: {0}, fault: Wrong {0}., tool_version: x}}".format
    path.write_text(f"{{schema: 1, failures: [{entry('plan')}, {entry('remote')}]}}")
    for value in "12":
        failures = (wrong(value, check=c, kind="vault", path="name") for c in ("plan", "remote"))
        refresh_known_failures(path, [result("c", *failures)])
        assert faults_by_record(path) == {
            ("c", 1, "plan"): "Wrong plan.",
            ("c", 1, "remote"): "Wrong remote.",
        }


@pytest.mark.parametrize("check", ["import", "upgrade"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_leak_that_two_kinds_of_run_show_is_excused_once(path, check, order):
    leak = wrong(step=None, check="teardown")
    plain, added = result("c", leak), result("c", leak, optional_checks=(check,))
    for each in (plain, added)[::order]:
        refresh_known_failures(path, [each])
    assert is_green(path, [plain, added])
    assert not is_green(path, [dataclasses.replace(added, failures=(leak, leak))])


def test_varying_is_leeway_for_its_own_part_of_its_own_entry(path):
    def results(own, other="took 1ms"):
        return [result("c", wrong(own)), result("d", wrong(other, check="apply"))]

    refresh_known_failures(path, results("took 5ms"))
    assert not is_green(path, results("took 71ms"))
    text = path.read_text()
    path.write_text(text.replace("    cases:", "    varying: '\\d+ms'\n    cases:", 1))
    refresh_known_failures(path, [*results("took 6ms"), result("new")])
    assert is_green(path, results("took 71ms"))
    for texts in [("took 5s",), (" took 5ms",), ("took 5ms", "took 2ms")]:
        assert not is_green(path, results(*texts))
    path.write_text(text.replace("    cases:", "    varying: '.+'\n    cases:", 1))
    assert not is_green(path, results("anything else"))


@pytest.mark.slow
def test_writing_a_list_is_linear_in_its_causes(tmp_path):
    def calls(causes):
        results = [result(f"s/c{n}", wrong(kind="vault", path=f"f{n}")) for n in range(causes)]
        path, count = tmp_path / f"{causes}.yaml", 0

        def tally(*_):
            nonlocal count
            count += 1

        sys.setprofile(tally)
        try:
            refresh_known_failures(path, results[::2])
            refresh_known_failures(path, results)
        finally:
            sys.setprofile(None)
        assert path.read_text().count("- fault:") == causes
        return count

    calls(2)
    assert calls(400) < 11 * calls(40)
