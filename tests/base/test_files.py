"""Users' files stay, stale results do not, and a pipe has the limits of a file."""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from conformance._live.lease import forget_old_runs
from tests.support.cases import WRITER, write_case
from tests.support.cli import cli
from tests.support.scripted import Scripted

WRONG = "- expect: {plan: {}}"
RUN = ("run", "case.yaml", "--artifacts=out")
RENDER = ("render", "case.yaml", "--out=out")
KEPT = Path("out/case/reference")


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_case(tmp_path, WRONG)


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize("steps", [WRONG, "- {}"])
def test_an_edited_artifact_stays(tmp_path, steps):
    cli(*RUN)
    (KEPT / "http.jsonl").write_text("my notes")
    write_case(tmp_path, steps)
    for _ in range(2):
        cli(*RUN)
        assert (KEPT / "http.jsonl").read_text() == "my notes"
        assert (KEPT / "commands.txt").exists() == (steps == WRONG)


@pytest.mark.parametrize("listing", [None, '["inputs/steps", "http.jsonl"]', "my own"])
def test_artifacts_without_digests_stay(tmp_path, listing):
    cli(*RUN)
    (KEPT / ".artifacts").unlink()
    if listing:
        (KEPT / ".artifacts").write_text(listing)
    before = files_in("out")
    write_case(tmp_path)
    assert cli(*RUN).code == 0
    assert files_in("out") == before


def test_nothing_is_removed_through_a_link(tmp_path):
    cli(*RUN)
    (KEPT / "inputs").rename("saved")
    (KEPT / "inputs").symlink_to(tmp_path / "saved")
    before = files_in("saved")
    write_case(tmp_path)
    assert cli(*RUN).code == 0
    assert files_in("saved") == before


def test_render_replaces_only_an_untouched_rendering(tmp_path):
    write_case(tmp_path, "- {}\n- {}\n- change: {writer: null}\n- {}")
    assert cli(*RENDER).code == 0
    write_case(tmp_path, head=WRITER.replace("brief", "kind"))
    assert cli(*RENDER).code == 0
    assert sorted(os.listdir("out")) == [".rendered", "step-1", "steps", "teardown"]  # noqa: PTH208
    next(iter(files_in("out/step-1"))).write_text("my edit")
    before = files_in("out")
    assert cli(*RENDER).code == 2
    assert files_in("out") == before


def test_only_our_own_old_files_leave_the_runtime_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORMANCE_RUNTIME_DIR", str(tmp_path))
    for name in ("flat.lease", "0a1b2c3d.lease"):
        Path(name).touch()
        os.utime(name, (0, 0))
    forget_old_runs()
    assert [path.name for path in tmp_path.glob("*.lease")] == ["flat.lease"]


def meddling():
    def apply(session, flags):
        Path(os.environ["TAKEN"]).write_text("my notes")
        session.real.apply(flags)

    return Scripted(apply=apply)


def test_a_file_that_takes_an_outputs_name_during_the_run_stays(tmp_path, monkeypatch):
    monkeypatch.setenv("TAKEN", str(tmp_path / "r.json"))
    outcome = cli("run", write_case(tmp_path), f"--adapter={__name__}:meddling", "--json=r.json")
    assert (outcome.code, Path("r.json").read_text()) == (3, "my notes")


@pytest.mark.parametrize("room", [0, 1500], ids=["at the start", "at the end"])
@pytest.mark.parametrize(
    "command",
    [
        "conformance run . --json=out/result",
        "conformance run . --junit=out/result",
        "pytest -s -p no:cacheprovider --conformance=. --conformance-json=out/result",
    ],
)
def test_a_run_that_cannot_write_leaves_no_green(tmp_path, command, room):
    flag = "--junit" if "--junit" in command else "--json"
    assert cli("run", write_case(tmp_path), flag, "out/result").code == 0
    os.link("out/result", "backup")
    for number in range(10):
        write_case(tmp_path, WRONG, name=f"wrong-{number}.yaml")
    done = subprocess.run(
        [sys.executable, "-B", "-m", *command.split()],
        capture_output=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert done.returncode != 0
    assert b"not written" in done.stderr
    assert Path("out/result").read_text() == ""
    assert "passed" in Path("backup").read_text()
    if flag == "--json":
        assert cli("report", "backup", "out/result").code == 3


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        ("validate PIPE", "1 MiB"),
        ("run PIPE", "1 MiB"),
        ("run case.yaml --tier-file PIPE", "1 MiB"),
        ("run case.yaml --adapter PIPE", "1 MiB"),
        ("run case.yaml --adapter terraform --adapter-option provider=PIPE", "no table file"),
        ("run case.yaml --live --credentials PIPE --base-url http://127.0.0.1:1", "16384 bytes"),
        ("serve --api-key-file PIPE", "16384 bytes"),
    ],
)
def test_an_endless_pipe_is_refused(command, limit):
    os.mkfifo("pipe.yaml")
    with subprocess.Popen(["sh", "-c", "exec yes > pipe.yaml"]) as writer:
        outcome = cli(*command.replace("PIPE", "./pipe.yaml").split())
        writer.kill()
    assert outcome.code in (2, 3)
    assert limit in outcome.err


def test_many_unknown_names_give_a_short_message_each():
    names = [f"vault{number}" for number in range(100)]
    resources = {n: {"kind": "vault", "body": {"display_name": "cf-{run}"}} for n in names}
    steps = [{"expect": {"plan": {f"x{number}": "create" for number in range(100)}}}]
    case = {"schema": 1, "name": "typos", "resources": resources, "steps": steps}
    Path("case.yaml").write_text(json.dumps(case))
    err = cli("validate", "case.yaml").err
    assert (err.count("no resource is named"), err.count("use one of")) == (100, 20)
