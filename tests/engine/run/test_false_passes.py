"""Each of these runs used to look green, or to lose a file."""

import dataclasses
import json
import os
import shlex
import signal
import subprocess
import sys
import time

import httpx
import pytest

import conformance
from conformance import Options, ToolError, UsageError, Verdict, load, read_results, run
from conformance._engine.results import store
from conformance._engine.results.tiers import standings, tiers_of
from tests.support.cases import WRITER, write_case
from tests.support.cli import cli
from tests.support.scripted import Scripted

WRONG = "- expect: {remote: {writer: {system: Other.}}}"
ADAPTER = """\
import os, pathlib, sys, time
import conformance

class Adapter(type(conformance.load_adapter("reference"))):
    def {method}(self, *arguments):
        {action}
"""


@pytest.fixture(autouse=True)
def in_tmp(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


def command(*arguments):
    return [sys.executable, "-m", "conformance", *map(str, arguments)]


@pytest.mark.parametrize("method", ["import", "__init__", "version", "supports", "render", "start"])
def test_an_adapter_that_exits_is_an_error(tmp_path, method):
    source = ADAPTER.format(method=method, action="sys.exit(0)")
    module = f"exits_in_{method}"
    (tmp_path / f"{module}.py").write_text("raise SystemExit" if method == "import" else source)
    code, out, err = cli("run", write_case(tmp_path), "--adapter", f"{module}:Adapter")
    assert code == 3
    assert "SystemExit" in out + err


def test_an_adapter_cannot_escape_a_case_or_misspell_its_gate(tmp_path):
    cases, adapter = load(write_case(tmp_path, WRONG)), Scripted()

    def render(desired):
        # Like `pytest.skip`, this is no `Exception`.
        raise GeneratorExit

    adapter.render = render
    assert run(cases, adapter)[0].verdict is Verdict.ERRORED
    adapter.gate = "Blocking"
    with pytest.raises(UsageError, match="use advisory or blocking"):
        run(cases, adapter)


def test_an_adapter_that_ends_the_process_outright_is_an_error(tmp_path):
    (tmp_path / "ends.py").write_text(ADAPTER.format(method="version", action="os._exit(0)"))
    argv = command("run", write_case(tmp_path), "--adapter", "ends:Adapter")
    done = subprocess.run(argv, capture_output=True, text=True)
    assert done.returncode == 3
    assert "ended the process" in done.stderr


def test_a_bad_flag_is_not_blamed_on_an_adapter():
    argv = command("run", "cases", "--adapter=mine:Adapter", "--jbos=2")
    done = subprocess.run(argv, capture_output=True, text=True)
    assert done.returncode == 2
    assert "ended the process" not in done.stderr


@pytest.mark.slow
def test_a_killed_run_leaves_no_green_file_and_no_process(tmp_path):
    action = "pathlib.Path('begun').touch(); time.sleep(60)"
    (tmp_path / "hangs.py").write_text(ADAPTER.format(method="version", action=action))
    flags = ["run", write_case(tmp_path), "--json=r.json"]
    assert cli(*flags).code == 0
    with subprocess.Popen(
        command(*flags, "--adapter=hangs:Adapter"), stdout=subprocess.PIPE
    ) as ran:
        while not (tmp_path / "begun").exists() and ran.poll() is None:
            time.sleep(0.05)
        ran.send_signal(signal.SIGKILL)
        # The pipe ends only once the child that runs the adapter is gone too.
        ran.communicate(timeout=30)
    assert cli("report", "r.json").code == 3


@pytest.mark.parametrize("flags", [["--jobs=0"], ["--adapter=nope"], ["--filter=nope"]])
def test_a_refused_rerun_leaves_no_green_file(tmp_path, flags):
    case, outputs = write_case(tmp_path), ["--json", "r.json", "--junit=r.xml"]
    assert cli("run", case, *outputs).code == 0
    assert cli("run", case, *flags, *outputs).code in (2, 3)
    assert cli("report", "r.json").code == 3
    assert "did not finish" in (tmp_path / "r.xml").read_text()
    assert cli("run", case, *outputs).code == cli("report", "r.json").code == 0


@pytest.mark.parametrize("flag", ["--json", "--junit"])
def test_an_output_never_replaces_another_file(tmp_path, flag):
    (tmp_path / "mine").write_text("{}")
    assert cli("run", write_case(tmp_path), flag, "mine").code == 2
    assert (tmp_path / "mine").read_text() == "{}"


def test_tiers_never_replaces_another_file(tmp_path):
    write_case(tmp_path, head=f"tier: core\n{WRITER}")
    (tmp_path / "tiers.json").write_text(mine := '{"tiers": ["free", "paid"]}')
    assert cli("tiers", ".").code == 2
    assert (tmp_path / "tiers.json").read_text() == mine


def test_artifacts_replace_only_their_own_files(tmp_path):
    kept, flags = tmp_path / "out/case/reference", ["run", ".", "--artifacts=out"]
    write_case(tmp_path, WRONG)
    assert cli(*flags).code == 1
    (kept / "workdir/notes.txt").write_text("mine")
    write_case(tmp_path)
    assert cli(*flags).code == 0
    assert [path.name for path in kept.rglob("*.*")] == ["notes.txt"]
    (kept / "commands.txt").write_text("mine")
    write_case(tmp_path, WRONG)
    code, out, err = cli(*flags)
    assert (code, (kept / "commands.txt").read_text()) == (1, "mine")
    assert "FAILED" in out
    assert "is not from a run" in err


@pytest.mark.parametrize(("steps", "code"), [(WRONG, 1), ("- {}", 3)])
def test_an_unwritable_output_costs_neither_the_verdict_nor_the_others(tmp_path, steps, code):
    (tmp_path / "file").touch()
    (tmp_path / "r.json").symlink_to("file/below")
    outcome = cli(
        "run", write_case(tmp_path, steps), "--json=r.json", "--junit=r.xml", "--artifacts=file"
    )
    assert outcome.code == code
    assert "reference: 1" in outcome.out
    assert "case.reference" in (tmp_path / "r.xml").read_text()


def test_a_terminal_that_lacks_a_character_costs_nothing(tmp_path):
    case = write_case(tmp_path, WRONG, head=WRITER.replace("a sample", "Søren"))
    env = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command("run", case, "--json=r.json"), env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")
    assert read_results("r.json")[0].name == "Søren"


@pytest.mark.parametrize(
    ("check", "swap", "verdict"),
    [
        ("system: Other.", "Other.=Be brief.", Verdict.FAILED),
        ("metadata.model: claude-x", "claude-x=claude-y", Verdict.FAILED),
        ("model.id: claude-haiku-4-5", "claude-haiku-4-5=claude-sonnet-4-6", Verdict.FAILED),
        ("model: {id: claude-sonnet-4-6}", "claude-sonnet-4-6=claude-haiku-4-5", Verdict.PASSED),
    ],
)
def test_a_model_swap_cannot_mend_a_failure(tmp_path, check, swap, verdict):
    head = WRITER.replace("system:", "metadata: {model: claude-y}, system:")
    case = write_case(tmp_path, f"- expect: {{remote: {{writer: {{{check}}}}}}}", head=head)
    options = Options(models=dict([swap.split("=")]))
    assert run(load(case), Scripted(), options)[0].verdict is verdict


def test_a_model_swap_cannot_make_two_models_one(tmp_path):
    case = write_case(tmp_path, "- expect: {remote: {writer: {model.id: claude-haiku-4-5}}}")
    options = Options(models={"claude-sonnet-4-6": "claude-haiku-4-5"})
    (result,) = run(load(case), Scripted(), options)
    assert result.verdict is Verdict.ERRORED
    assert "the swap makes both claude-haiku-4-5" in result.reason


def test_a_symlinked_folder_of_cases_runs(tmp_path):
    write_case(tmp_path, name="suite/good.yaml")
    write_case(tmp_path, WRONG, name="elsewhere/bad.yaml")
    (tmp_path / "suite/linked").symlink_to("../elsewhere")
    (tmp_path / "suite/loop").symlink_to("..")
    assert [case.id for case in load("suite")] == ["suite/good", "suite/linked/bad"]
    (tmp_path / "suite/gone").symlink_to("../nowhere")
    assert "leads nowhere" in cli("run", "suite").err


def test_one_adapter_that_measures_nothing_is_not_green(tmp_path):
    case = write_case(tmp_path, head=f"skip: {{idle: no time}}\n{WRITER}")
    code, out, _ = cli("run", case, *["--adapter=reference"] * 2, "--adapter-option=name=idle")
    assert code == 3
    assert "idle measured nothing" in out


@pytest.mark.parametrize(
    ("key", "verdict"), [("only: [reference]", "passed"), ("skip: {reference: x}", "skipped")]
)
def test_a_renamed_adapter_keeps_what_cases_say_of_it(tmp_path, key, verdict):
    case = write_case(tmp_path, head=f"{key}\n{WRITER}")
    (result,) = run(load(case), conformance.load_adapter("reference", name="mine"))
    assert (result.adapter, result.verdict) == ("mine", verdict)


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ({}, {"tool_version": "2"}, "several versions"),
        ({}, {"tested": {"provider_sha256": "ab"}}, "several versions"),
        (*[{"live": True, "service": "http://127.1:80"}] * 2, "not the real service"),
    ],
)
def test_a_tier_takes_one_tool_and_the_real_service(tmp_path, first, second, reason):
    for name in "ab":
        write_case(tmp_path, head=f"tier: core\ntags: [{name}]\n{WRITER}", name=f"{name}.yaml")
    cases = load(".")
    one, other = run(cases, Scripted())
    assert standings([one, other], tiers_of(cases))[0].met
    halves = [dataclasses.replace(one, **first), dataclasses.replace(other, **second)]
    (standing,) = standings(halves, tiers_of(cases))
    assert not standing.met
    assert reason in standing.forfeit


def test_a_pass_that_lists_failures_and_a_huge_file_are_refused(tmp_path):
    path = tmp_path / "r.json"
    cli("run", write_case(tmp_path, WRONG), "--json", path)
    data = json.loads(path.read_text())
    data["results"][0]["verdict"] = "passed"
    path.write_text(json.dumps(data))
    with pytest.raises(UsageError, match="passed, but lists failures"):
        read_results(path)
    os.truncate(path, store.MAX_RESULTS_BYTES + 1)
    with pytest.raises(UsageError, match="limit of 256 MiB"):
        read_results(path)


@pytest.mark.parametrize("steps", ["- {}", "- expect: {error: refused}"])
@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_tool_that_calls_another_host_is_an_error_of_the_set_up(tmp_path, scheme, steps):
    def plan(session, flags):
        env = session.context.env
        proxy = env[f"{scheme}_proxy"]
        assert proxy == env[f"{scheme.upper()}_PROXY"]
        assert proxy.startswith("http://127.0.0.1:")
        assert "127.0.0.1" in env["no_proxy"].split(",")
        # With an explicit proxy, the client connects to nothing else and resolves no name.
        with httpx.Client(proxy=proxy, trust_env=False, verify=False) as client:
            try:
                client.get(f"{scheme}://service.invalid/v1/agents").raise_for_status()
            except httpx.HTTPError as error:
                raise ToolError(f"refused: {error}") from error

    (result,) = run(load(write_case(tmp_path, steps)), Scripted(plan=plan))
    assert result.verdict is Verdict.ERRORED
    assert "service.invalid" in result.reason
    assert "base URL" in result.reason


def test_a_failure_carries_its_files_and_the_command_that_reproduces_it(tmp_path):
    case = write_case(tmp_path, f"- {{}}\n- {{}}\n{WRONG}")
    cli("run", case, "--adapter=reference", "--adapter-option=name=my-tool", "--json=r.json")
    (result,) = read_results("r.json")
    assert {path.partition("/")[0] for path in result.inputs} == {"step-2", "step-3"}
    code, out, _ = cli(*result.reproduce[1:])
    assert code == 1
    assert "FAILED case [my-tool]" in out
    assert shlex.join(result.reproduce) in out


@pytest.mark.parametrize("swap", ["opus=sonnet", "opus=."])
def test_a_swap_leaves_a_name_that_only_an_expectation_holds(tmp_path, swap):
    case = write_case(tmp_path, "- expect: {remote: {writer: {model.id: {$match: opus}}}}")
    assert cli("run", case, "--model", swap).code == 1


def test_a_timeout_may_be_endless(tmp_path):
    assert cli("run", write_case(tmp_path), "--timeout=1e300").code == 0
