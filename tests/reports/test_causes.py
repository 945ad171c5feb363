"""The terminal, Markdown and JUnit lead from a red run to its causes."""

import dataclasses
import re
from pathlib import Path

import pytest

import conformance
from tests.reports.runs import every_report, rewrite, vary, with_failure
from tests.support.cli import cli


def test_a_run_and_a_report_end_with_causes_and_not_with_each_failure(project):
    for out in (Path("red.txt").read_text(), cli("report", "red.json").out):
        end = out[out.index("2 causes (2 new):") :]
        assert re.findall(r"(?m)^(\d) failed \[mine\], new: (\w+)", end) == [
            ("3", "remote"),
            ("1", "plan"),
        ]
        assert re.findall("shortest case: (.*?),", end) == ["red/short", "red/plan"]
        assert end.count("to reproduce: conformance run ") == 2
        assert "red/twin" not in end


def test_the_first_lines_name_the_resource_the_field_and_the_command(project):
    ending = Path("red.txt").read_text().partition("\n\n")[2]
    for out in (ending, cli("report", "red.json").out):
        assert out.splitlines()[:6] == [
            "2 causes (2 new):",
            "",
            "3 failed [mine], new: remote: vault.display_name is wrong",
            '  vault keys, field display_name: expected "cf-{run}-other", actual "cf-{run}-keys"',
            "  shortest case: red/short, step 1 of 1 (create the vault)",
            "  to reproduce: conformance run red/short.yaml --adapter reference "
            "--adapter-option=name=mine --artifacts=conformance-artifacts",
        ]


def test_markdown_has_the_causes_before_the_table(project):
    summary = every_report("red.json")[2]
    assert summary.index("**3 failed** with `mine`, new") < summary.index("| adapter |")
    assert "Shortest case: `red/short`" in summary
    assert "```sh\nconformance run red/short.yaml" in summary
    # GitHub paints a line that begins with `-` red.
    assert re.search(r"(?m)^\+ expected: .*other.*\n- actual: .*keys", summary)


def test_a_cause_is_new_unless_the_baseline_has_it(project):
    rewrite("red.json", "old.json", lambda r: r if r.case == "red/twin" else None)
    out = cli("report", "red.json", "--baseline=old.json").out
    assert out.index("1 failed [mine], new: plan") < out.index("3 failed [mine], in the baseline")


def test_every_case_that_vanished_is_a_change(project):
    out = cli("report", "good.json", "--adapter=reference", "--baseline=run.json").out
    assert "3 no longer measured" in out
    assert "cases/deep/skipped [reference]: skipped -> absent" in out


@pytest.mark.parametrize("verdict", ["failed", "known-failing"])
def test_a_failure_that_rests_on_a_guess_says_so_everywhere(project, verdict):
    vary("bad.json", "guess.json", verdict=conformance.Verdict(verdict))
    rewrite("guess.json", "guess.json", lambda r: with_failure(r, rests_on=("vaults/some-rule",)))
    described = conformance.describe(conformance.read_results("guess.json")[0])
    for text in (described, *every_report("guess.json")):
        assert "unconfirmed behaviour" in text
        assert "conformance contract --live --credentials env --filter vaults/some-rule" in text


def test_a_guess_of_one_case_is_not_laid_on_the_shortest_case_of_its_cause(project):
    def guessed(result):
        return with_failure(result, rests_on=("a/rule",)) if "long" in result.case else result

    rewrite("red.json", "guess.json", guessed)
    out, _, summary, page = every_report("guess.json")
    for text in (out, summary, page):
        assert text.count("rests on an unconfirmed") == 1
        assert "nother of its cases rests on an unconfirmed" in text


def test_an_assumption_in_a_cases_own_words_is_checked_by_running_it_live(project):
    rewrite("bad.json", "guess.json", lambda r: with_failure(r, rests_on=("Names are kept.",)))
    for text in every_report("guess.json"):
        assert "Names are kept." in text
        assert "conformance run cases/bad.yaml --live --credentials env" in text
    vary("guess.json", "guess.json", tier="simulator")
    assert all("has no live check" in text for text in every_report("guess.json"))


def test_every_report_shows_what_was_tested_and_declared(project):
    tested = {"provider": "example/claude", "provider_sha256": "5e" * 32}
    vary("good.json", "tested.json", tested=tested, declarations=("a new name replaces a vault",))
    for text in every_report("tested.json"):
        for fact in (*tested.values(), "a new name replaces a vault"):
            assert fact in text


@pytest.mark.parametrize("host", ["127.0.0.1", "127.8.0.1", "localhost", "[::1]", "0.0.0.0"])
def test_a_live_result_against_loopback_is_labelled_so(project, host):
    vary("good.json", "live.json", live=True, service=f"http://{host}:8080")
    assert all("loopback" in text for text in every_report("live.json"))
    vary("good.json", "live.json", live=True, service="https://api.example.com")
    for text in every_report("live.json"):
        assert "api.example.com" in text
        assert "loopback" not in text


@pytest.mark.parametrize(
    ("expected", "actual", "shown"),
    [
        ("ok", "\x1b[32mok\x1b[0m", r"\x1b[32mok\x1b[0m"),
        ("a b", "a  b", "a··b"),
        ("ok", "ok\n", r"ok\n"),
        ("ok", " ", "·"),
        ("a b", "a\u00a0b", r"a\xa0b"),
        ("\u00e9", "e\u0301", r"e\u0301"),
        ("a\nb\n", "a\r\nb\r\n", r"a\r\n"),
        ("a\nb\nc\n", "a\t\nb\nd\n", r"a\t\n"),
    ],
)
def test_a_difference_with_no_shape_is_visible(project, expected, actual, shown):
    rewrite("bad.json", "odd.json", lambda r: with_failure(r, expected=expected, actual=actual))
    described = conformance.describe(conformance.read_results("odd.json")[0])
    for text in (described, *every_report("odd.json")[1:]):
        assert shown in re.sub("</?mark>", "", text)


def test_markdown_fits_a_comment_however_many_causes_there_are(project):
    [bad] = conformance.read_results("bad.json")
    many = (
        dataclasses.replace(with_failure(bad, path=f"field{n}", actual="é" * 3000), case=f"c/{n}")
        for n in range(200)
    )
    conformance.write_results(many, "many.json")
    cli("report", "many.json", "--baseline=run.json", "--markdown=a.md")
    assert len(Path("a.md").read_bytes()) < 65_536
    assert "more are left out" in Path("a.md").read_text()


def test_a_host_that_is_only_named_loopback_is_not_marked_as_a_stand_in(project):
    for service, marked in (("http://127.0.0.1:1", True), ("https://loopback.example", False)):
        vary("good.json", "live.json", live=True, service=service)
        cli("report", "live.json", "--html=live.html")
        assert ('"known-failing">live' in (project / "live.html").read_text()) == marked
