"""Checks that once held whatever the tool did."""

import hashlib
import json

import pytest

from conformance import load_file
from tests.support.cli import cli
from tests.support.commands import write_command_case, write_target

KEY = 'printf %s "$ANTHROPIC_API_KEY"'
KEY_AS_JSON = """printf '{"key": "%s"}' "$ANTHROPIC_API_KEY" """


@pytest.fixture
def run(tmp_path):
    def run(script, step, *flags):
        case = write_command_case(tmp_path, f"steps:\n  - {step}\n")
        return cli("run", case, "--adapter", write_target(tmp_path, script=script), *flags)

    return run


@pytest.mark.parametrize(
    ("script", "expect"),
    [
        ("echo {}", "stdout: {json: {signature: {$match: .}}}"),
        ("echo '{\"a\": null}'", "stdout: {json: {a: {$match: .+}}}"),
        ('echo \'{"a": [{"b": 1}]}\'', "stdout: {json: {a.b: {$unset: true}}}"),
        (KEY, "stdout: {not_contains: sk-ant}"),
        (KEY, "stdout: {not_contains: '{api-key}'}"),
        (KEY, "stdout: {matches: '^[^0-9]*$', contains: api}"),
        (f"{KEY} >log", "files: {log: {not_contains: sk-ant}}"),
        (f"{KEY} >&2; exit 1", "stdout: ''"),
        ("pwd", "stdout: {not_contains: /work}"),
        ("printf '{%s}' work-dir", "stdout: '{work-dir}'"),
        ("mkdir d; touch d/x; ln -s d l", "files: {d/x: '', l: {symlink: d}, l/x: null}"),
    ],
)
def test_a_false_claim_fails_and_shows_no_key(run, script, expect):
    outcome = run(script, f"expect: {{{expect}}}")
    assert outcome.code == 1, outcome
    assert "sk-ant-" not in outcome.out


@pytest.mark.parametrize(
    ("script", "expect"),
    [
        (KEY, "stdout: {equals: '{api-key}', contains: sk-ant, not_contains: api-key}"),
        ("pwd", r"stdout: {matches: ['^{work-dir}', '^\{work-dir\}', '^[{]work-dir[}]']}"),
        (KEY_AS_JSON, "stdout: {json: {key: '{api-key}', '': {$eq: {key: '{api-key}'}}}}"),
        (KEY_AS_JSON, "stdout: {json: {key: {$match: '^{api-key}$'}}}"),
        ('ln -s "$HOME" link', "files: {link: {symlink: '{home-dir}'}}"),
        ("echo '[1]'", "stdout: {json: {'[1]': {$unset: true}}}"),
    ],
)
def test_a_true_claim_holds_with_placeholders_or_without(run, script, expect):
    outcome = run(script, f"expect: {{{expect}}}")
    assert outcome.code == 0, outcome


def test_a_reply_can_repeat_a_header_and_take_a_whole_float_as_its_status(run):
    outcome = run(
        'curl -qsi "$ANTHROPIC_BASE_URL/" | tr -d "\\r" | grep -i "^set-cookie\\|^HTTP"',
        """server: [{status: 404.0, headers: {set-cookie: [a=1, b=2]}}]
    expect: {stdout: "HTTP/1.1 404 Not Found\\nset-cookie: a=1\\nset-cookie: b=2\\n"}""",
    )
    assert outcome.code == 0, outcome


def test_only_the_names_of_models_are_swapped(run):
    step = "{env: {MODEL: claude-old}, expect: {stdout: {contains: new WRONG}}}"
    swaps = ["--model=claude-old=claude-new", "--model=WRONG=right"]
    assert run('printf "$MODEL WRONG"', step, *swaps).code == 0
    assert run('printf "$MODEL right"', step, *swaps).code == 1


def digests(tmp_path, variants, **header):
    """Return the digest of the data alone, and those of the case in either order."""
    found = []
    for order in (variants, dict(reversed(variants.items()))):
        data = {"schema": 1, "family": "command", "name": "x", "steps": [{"variants": order}]}
        (tmp_path / "case.yaml").write_text(json.dumps(data | header))
        found.append(load_file(tmp_path / "case.yaml").digest)
    return hashlib.sha256(json.dumps(data | header, sort_keys=True).encode()).hexdigest(), *found


@pytest.mark.parametrize(
    "variants",
    [
        {"a": {"args": ["1"]}, "b": {"args": ["2"]}},
        {"a": {"expect": {"stdout": "1"}}, "b": {"expect": {"stdout": "2"}}},
    ],
)
def test_an_order_of_variants_that_counts_is_in_the_digest(tmp_path, variants):
    plain, in_order, swapped = digests(tmp_path, variants)
    assert plain == in_order != swapped


@pytest.mark.parametrize(
    ("variants", "header"),
    [
        ({"a": {"args": ["1"]}, "b": {"args": ["1"], "stdin": "2"}}, {}),
        ({"a": {"expect": {"stdout": "1"}}, "b": {"expect": {"stderr": "2"}}}, {}),
        ({"a": {"expect": {"stdout": "1"}}, "live": {"expect": {"stdout": "2"}}}, {"live": True}),
        ({"a": {"args": ["1"]}, "b": {"args": ["2"]}}, {"only": ["a", "b"]}),
    ],
)
def test_an_order_that_does_not_count_leaves_the_digest_alone(tmp_path, variants, header):
    assert len(set(digests(tmp_path, variants, **header))) == 1
