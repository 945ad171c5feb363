"""The scene, the scripted server, and what counts as evidence about a tool."""

import hashlib
import sys
from pathlib import Path

import pytest

from tests.support.cli import cli
from tests.support.commands import write_command_case, write_target
from tests.support.hosted import KEY, hosted

CLIENT = """
import os, sys, urllib.error, urllib.request
headers = {"x-api-key": os.environ["ANTHROPIC_API_KEY"], "anthropic-version": "2023-06-01"}
for path in sys.argv[1:]:
    request = urllib.request.Request(os.environ["ANTHROPIC_BASE_URL"] + path, headers=headers)
    try:
        for line in urllib.request.urlopen(request, timeout=1):
            print(line.decode().strip(), flush=True)
    except urllib.error.HTTPError as error:
        print(error.code, error.headers["retry-after"])
    except TimeoutError:
        print("idle")
"""


@pytest.fixture
def run(tmp_path):
    def run(text, *flags, **target):
        case = write_command_case(tmp_path, text)
        return cli("run", case, "--adapter", write_target(tmp_path, **target), *flags)

    return run


@pytest.fixture
def client(run):
    return lambda text, *flags: run(text, *flags, command=[sys.executable, "-S", "-c", CLIENT])


def test_the_tree_environment_and_stdin_are_as_written(run, monkeypatch):
    monkeypatch.setenv("FROM_OUTSIDE", "leaked")
    outcome = run(r"""
        env: {GIVEN: "{work-dir}/x"}
        files:
          dir/a.bin: {base64: /wA=, mtime: "2020-01-01T00:00:00Z"}
          link: {symlink: dir/a.bin}
        steps:
          - args: ['od -An -tx1 link; stat -c %Y dir/a.bin; echo "$GIVEN$FROM_OUTSIDE"; cat']
            stdin: typed
            expect: {stdout: " ff 00\n1577836800\n{work-dir}/x\ntyped"}
        """)
    assert outcome.code == 0, outcome


@pytest.mark.parametrize(
    ("server", "stdout"),
    [
        ("{body: one}", r"one\n"),
        ("{status: 429, headers: {retry-after: '7'}}", r"429 7\n"),
        ("{silent: true}", r"idle\n"),
        (r'{chunks: ["first\n"], then: stall}', r"first\nidle\n"),
        (r'{chunks: ["a\n", "b\n", "c\n"], interval: 0.05}', r"a\nb\nc\n"),
        ("{events: [{type: ping}]}", r"event: ping\ndata: {\"type\": \"ping\"}\n\n"),
    ],
)
def test_each_way_to_answer(client, server, stdout):
    outcome = client(f'steps: [{{args: [/x], server: [{server}], expect: {{stdout: "{stdout}"}}}}]')
    assert outcome.code == 0, outcome


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("args: [/a, /b], server: [{}]", "a request beyond the script"),
        ("args: [/a], server: []", "a request beyond the script"),
        ("args: [/a], server: [{}, {}]", "went unasked for"),
        ("args: [/a], server: [{}], expect: {requests: [{path: /b}]}", "path of request 1"),
    ],
)
def test_the_wrong_requests_fail(client, step, message):
    outcome = client(f"steps: [{{{step}}}]")
    assert outcome.code == 1
    assert message in outcome.out


def test_a_signal_arrives_mid_run(run):
    case = """
        steps:
          - args: ["trap 'echo stopped; exit 0' TERM; echo ready; while sleep 0.02; do :; done"]
            signal: {send: SIGTERM, after_stdout: ready}
            expect: {stdout: "ready\\nstopped\\n"}
        """
    assert run(case).code == 0
    assert "ended before SIGTERM was due" in run(case, script="true").out


@pytest.mark.parametrize(
    "steps",
    [
        "{args: [kill -SEGV $$], expect: {exit_code: nonzero}}",
        "{args: [sleep 60], expect: {exit_code: nonzero}}",
        "{control: ['false']}, {args: ['true']}",
    ],
)
def test_a_crash_a_timeout_or_a_failed_control_is_no_evidence(run, steps):
    outcome = run(f"steps: [{steps}]", "--timeout=0.5")
    assert outcome.code == 3
    assert "ERRORED" in outcome.out


def test_variants_and_restrictions_follow_the_target(run):
    case = "steps: [{args: [exit 1], variants: {fancy: {args: ['true']}}}]"
    assert run(case).code == 1
    assert run(case, capabilities=["fancy"]).code == 0
    assert "UNSUPPORTED" in run(f"requires: [fancy]\n{case}").out
    assert "UNSUPPORTED" in run(f"lacks: [fancy]\n{case}", capabilities=["fancy"]).out


def test_a_failed_preflight_aborts_the_whole_run(run):
    outcome = run("steps: [{args: ['true']}]", preflight=["echo no namespaces; exit 1"])
    assert outcome.code == 3
    assert "PREFLIGHT FAILED" in outcome.err
    assert "no namespaces" in outcome.err
    assert "PASSED" not in outcome.out


def test_a_pin_is_enforced_and_overriding_it_forfeits_the_tier(run, tmp_path):
    case = "tier: core\nsteps: [{args: ['true']}]"
    write_command_case(tmp_path, case)
    assert cli("tiers", tmp_path).code == 0
    digest = hashlib.sha256(Path("/bin/sh").read_bytes()).hexdigest()
    asking = {"version_args": ["echo sh 1.8.2"]}
    assert run(case, "--tier=core", pin={"sha256": digest, "version": "1.8.2"}, **asking).code == 0
    for pin in ({"sha256": "0" * 64}, {"version": "1.8"}):
        assert run(case, pin=pin, **asking).code == 3
        loose = run(case, "--adapter-option=unpinned=my build", "--tier=core", pin=pin, **asking)
        assert loose.code == 1
        assert "my build" in loose.out


def test_a_live_case_reaches_the_service_with_a_key_that_it_never_sees(
    client, tmp_path, monkeypatch
):
    monkeypatch.setenv("CONFORMANCE_RUNTIME_DIR", str(tmp_path / "runtime"))
    case = """
        live: true
        steps:
          - args: [/v1/models]
            server: [{body: scripted}]
            expect: {stdout: "scripted\\n"}
            variants: {live: {expect: {stdout: {contains: claude-}}}}
        """
    with hosted(tmp_path) as service:
        assert client(case).code == 0
        assert service.requests == []
        outcome = client(case, *service.flags)
    assert outcome.code == 0, outcome
    assert service.requests[-1].target == "/v1/models"
    assert KEY not in outcome.out + outcome.err


def test_a_variant_that_fits_no_target_is_a_warning(run):
    outcome = run("steps: [{args: ['true'], variants: {shh: {expect: {stdout: x}}}}]")
    assert (
        "warning: no adapter here is named 'shh', or declares it; did you mean 'sh'" in outcome.err
    )
