"""Passing variables to a provider, and attaching to one that its author started."""

import contextlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import conformance
from conformance import AdapterError, Options, UsageError, Verdict, load_adapter
from conformance_adapters.terraform.running.debugged import DEAD_PROXY
from conformance_adapters.terraform.tables.table import shipped_tables
from tests.support.providers import provider_program
from tests.support.tools import conda_tool

GUARDED = {"HTTPS_PROXY": DEAD_PROXY}
VAULT = {"kind": "vault", "body": {"display_name": "cf-{run}-it"}}


@pytest.fixture
def cases(tmp_path):
    for name in ("one", "two"):
        case = {"schema": 1, "name": name, "resources": {"it": VAULT}, "steps": [{}]}
        (tmp_path / f"{name}.yaml").write_text(yaml.safe_dump(case))
    return conformance.load(tmp_path / "one.yaml", tmp_path / "two.yaml")


@contextlib.contextmanager
def started(*argv, **options):
    with subprocess.Popen(argv, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process.pid, process.stdout.readline()
        finally:
            process.kill()


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("TF_LOG", "words like NAME=VALUE"),
        ("A='b", "words like NAME=VALUE"),
        ({"A;B": "c"}, "cannot name a variable"),
        ("https_proxy=", "each case sets https_proxy itself"),
        ("TF_VAR_base_url=x", "each case sets TF_VAR_base_url itself"),
        ("ANTHROPIC_BASE_URL=x", "each case sets ANTHROPIC_BASE_URL itself"),
    ],
)
def test_a_variable_that_is_malformed_or_ours_is_refused(given, message):
    with pytest.raises(UsageError, match=message):
        load_adapter("terraform", provider_env=given)


@pytest.mark.parametrize(
    ("env", "message"),
    [
        ({}, "its HTTPS_PROXY is not"),
        (GUARDED | {"no_proxy": "localhost,.example.com"}, "its no_proxy lets it around"),
        (GUARDED | {"MY_KEY": "sk-ant-unreal"}, "its MY_KEY holds a key"),
    ],
)
def test_a_running_provider_that_could_reach_a_service_is_refused(env, message):
    waiting = (sys.executable, "-c", "print(flush=True); input()")
    with started(*waiting, env=env, stdin=subprocess.PIPE) as (pid, _):
        line = json.dumps({"a.b/me/mine": {"Pid": pid}})
        with pytest.raises(AdapterError, match=message):
            load_adapter("terraform", provider_reattach=line)
    with pytest.raises(AdapterError, match="it has to be running"):
        load_adapter("terraform", provider_reattach=line)


def test_a_running_provider_needs_its_base_url_as_an_attribute(tmp_path):
    table = yaml.safe_load(shipped_tables()["testing"].read_text())
    table["endpoint"]["base_url"] = {"env": "MY_URL"}
    (path := tmp_path / "my.provider.yaml").write_text(yaml.safe_dump(table))
    with pytest.raises(UsageError, match="base_url only from its provider block"):
        load_adapter("terraform", provider=path, provider_reattach='{"a": {"Pid": 1}}')
    with pytest.raises(UsageError, match="that one provider printed"):
        load_adapter("terraform", provider_reattach="[]")


@pytest.mark.slow
def test_cases_take_turns_with_a_running_provider_and_have_no_timeout(cases, tmp_path):
    program = provider_program(tmp_path / "provider", "-m", "testing_provider.main")
    env = GUARDED | {"PATH": "/usr/bin:/bin", "no_proxy": "127.0.0.1"}
    with started(program, "-debug", cwd=tmp_path, env=env) as (_, line):
        adapter = load_adapter(
            "terraform",
            binary=conda_tool("opentofu", "1.11.5", "tofu"),
            provider_binary=shutil.which("false"),
            provider_reattach=line.replace(".provider.sock", f"{tmp_path}/.provider.sock"),
        )
        results = conformance.run(cases, adapter, Options(jobs=2, timeout=0.001))
    assert [each.verdict for each in results] == [Verdict.PASSED] * 2, results[0].reason


@pytest.mark.slow
def test_a_provider_gets_its_variables_and_exits_by_itself(cases, tmp_path, monkeypatch):
    inner = provider_program(tmp_path / "inner", "-m", "testing_provider.main")
    record = 'echo "$NOTE,$GOMAXPROCS" > "$GOCOVERDIR/$$"'
    (outer := tmp_path / "outer").write_text(f'#!/bin/sh\n{inner} "$@"\n{record}\n')
    outer.chmod(0o755)
    monkeypatch.chdir(tmp_path)
    adapter = load_adapter(
        "terraform",
        binary=conda_tool("opentofu", "1.11.5", "tofu"),
        provider="testing",
        provider_binary=outer,
        provider_env="TF_LOG=debug GOCOVERDIR=out/cover NOTE='a $b'",
    )
    (result,) = conformance.run(cases[:1], adapter)
    assert result.verdict is Verdict.PASSED, result.reason
    assert {path.read_text() for path in Path("out/cover").iterdir()} == {"a $b,\n"}
    assert "[DEBUG] provider" in Path("terraform.log").read_text()
