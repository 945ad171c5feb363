import json
from pathlib import Path

import pytest

from conformance import UsageError, Verdict, load, read_results, run, write_results
from tests.support.cases import write_case
from tests.support.scripted import Scripted

RELEASED = Path(__file__).with_name("results-v1.json")


def test_results_come_back_as_they_were_written(tmp_path):
    def apply(session, flags):
        session.context.run(["printf", r"\377 \033[31m é"])
        session.real.apply(flags)

    results = run(load(write_case(tmp_path, "- expect: {error: no}")), Scripted(apply=apply))
    assert results[0].failures
    assert results[0].requests
    assert results[0].commands
    write_results(results, tmp_path / "results.json")
    assert read_results(tmp_path / "results.json") == results


def test_a_file_of_format_1_opens():
    passed, failed = read_results(RELEASED)
    assert (passed.verdict, failed.verdict) == (Verdict.PASSED, Verdict.FAILED)
    assert (failed.failures[0].step, failed.failures[0].actual) == (1, "create")


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda text: text[: len(text) // 2], "truncated"),
        (lambda text: "", "truncated"),
        (lambda text: "[]", "not a results file"),
        (lambda text: json.dumps({**json.loads(text), "schema": 2}), "upgrade"),
        (lambda text: text.replace('"failed"', '"fine"'), "verdict"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, edit, message):
    (tmp_path / "results.json").write_text(edit(RELEASED.read_text()))
    with pytest.raises(UsageError, match=message):
        read_results(tmp_path / "results.json")
