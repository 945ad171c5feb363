"""Each kind of expectation holds when it is true, and fails with exit 1 when it is not."""

import pytest

from tests.support.cli import cli
from tests.support.commands import write_command_case, write_target

SAY = """printf '{"a": [1, 2]}'"""


@pytest.mark.parametrize(
    ("script", "true", "false"),
    [
        ("exit 4", "exit_code: 4", "exit_code: 5"),
        ("exit 4", "exit_code: nonzero", "stdout: ''"),
        ("echo hi", 'stdout: "hi\\n"', "stdout: hi"),
        ("echo hi >&2", "stderr: {contains: h}", "stderr: {contains: [h, o]}"),
        ("echo hi", "stdout: {not_contains: o}", "stdout: {not_contains: h}"),
        ("echo hi", "stdout: {matches: ^h.}", "stdout: {matches: ^i}"),
        (SAY, "stdout: {json: {a: {$len: 2}}}", "stdout: {json: {'a[1]': 3}}"),
        (SAY, "stdout: {json: {b: {$unset: true}}}", "stdout: {json: {typo.b: {$unset: true}}}"),
        (SAY, "stdout: {json_lines: {'[0].a[0]': 1}}", "stdout: {json_lines: {'': {$len: 2}}}"),
        ("echo 2", "stdout: {json: {'': 2}}", "stdout: {json: {'': '2'}}"),
        ("printf x >new", "files: {new: x}", "files: {new: y}"),
        ("printf x >new", "files: {new: {contains: x}}", "files: {}"),
        ("rm old", "files: {old: null}", "files: {old: text}"),
        ("ln -s old new", "files: {new: {symlink: old}}", "files: {new: text}"),
        ("sleep 0.3", "within: 60", "within: 0.05"),
    ],
)
def test_true_and_false(tmp_path, script, true, false):
    target = write_target(tmp_path, script=script)
    for expect, code in ((true, 0), (false, 1)):
        case = write_command_case(tmp_path, f"files: {{old: text}}\nsteps: [expect: {{{expect}}}]")
        outcome = cli("run", case, "--adapter", target)
        assert outcome.code == code, outcome


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("{expect: {stdot: x}}", "did you mean 'stdout'"),
        ("{expect: {stdout: {matches: '.*'}}}", "matches anything"),
        ("{expect: {files: {../x: y}}}", "must stay inside"),
        ("{signal: {send: SIGINT, after_requests: 1}}", "never due"),
        ("{server: [{silent: true, body: x}]}", "sends nothing"),
        ("{control: ['true']}", "controls alone"),
    ],
)
def test_a_check_that_could_not_fail_is_refused(tmp_path, step, message):
    outcome = cli("validate", write_command_case(tmp_path, f"steps:\n  - {step}\n"))
    assert outcome.code == 2
    assert message in outcome.out + outcome.err
