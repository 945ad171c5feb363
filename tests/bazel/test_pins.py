"""Conda files are pinned by hash, and come through Bazel's downloader."""

import hashlib
import io
import os
import re
import shutil
import subprocess
import tarfile

import pytest

from conformance._base.http import LoopbackServer, Response
from tests.support.bazel import CHECKOUT, Workspace, copy_module

LOCKS = sorted(CHECKOUT.glob("requirements/conda/*.lock"))
FILE = "noarch/greeter-1.0-0.tar.bz2"
REPOSITORIES = """
conda_tool(name = "right", package = "greeter", version = "1.0", lock = "//:right.lock")
conda_tool(name = "wrong", package = "greeter", version = "1.0", lock = "//:wrong.lock")
conda_tool(name = "other", package = "greeter", version = "2.0", lock = "//:right.lock")
"""


@pytest.mark.parametrize("lock", LOCKS, ids=lambda lock: lock.stem)
def test_a_lock_gives_each_file_a_hash_and_no_host(lock):
    lines = lock.read_text().splitlines()[1:]
    assert any(f"/{lock.stem}-" in line for line in lines)
    assert [line for line in lines if not re.fullmatch(r"[0-9a-f]{64}  [\w-]+/[^/]+", line)] == []


def test_bazel_and_every_conda_tool_have_a_lock():
    module = (CHECKOUT / "MODULE.bazel").read_text()
    tools = re.findall(r'\nconda_tool\([^)]*package = "(.*)"[^)]*version = "(.*)"', module)
    assert len(tools) == module.count("\nconda_tool(")
    tools.append(("bazel", (CHECKOUT / ".bazelversion").read_text().strip()))
    assert {"-".join(tool) for tool in tools} <= {lock.stem for lock in LOCKS}


@pytest.fixture
def channel():
    """A channel of one package. It keeps the paths that it was asked for."""
    files = {
        "bin/greeter": b"#!/bin/sh\necho hello\n",
        "info/files": b"bin/greeter\n",
        "info/index.json": b'{"name": "greeter", "version": "1.0", "build": "0", '
        b'"build_number": 0, "depends": [], "subdir": "noarch"}',
    }
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:bz2") as package:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size, member.mode = len(content), 0o755
            package.addfile(member, io.BytesIO(content))

    def answer(request):
        server.asked.append(request.path)
        return Response(200, body=archive.getvalue())

    with LoopbackServer(answer) as server:
        server.asked = []
        server.sha256 = hashlib.sha256(archive.getvalue()).hexdigest()
        yield server


def lock_with(sha256):
    return f"# conda lock, version 1: greeter==1.0\n{sha256}  {FILE}\n"


@pytest.mark.slow
def test_set_up_needs_no_micromamba_and_refuses_a_wrong_hash(channel, tmp_path):
    shutil.copytree(CHECKOUT / "tools/setup", tmp_path / "tools/setup")
    shutil.copytree(CHECKOUT / "requirements", tmp_path / "requirements")
    path = [folder for folder in os.get_exec_path() if not shutil.which("micromamba", path=folder)]
    env = os.environ | {
        "PATH": os.pathsep.join(path),
        "XDG_CACHE_HOME": str(tmp_path / "cache"),
        "CONFORMANCE_CONDA_CHANNEL": channel.url,
    }

    def install(sha256):
        (tmp_path / "requirements/conda/greeter-1.0.lock").write_text(lock_with(sha256))
        argv = [tmp_path / "tools/setup/conda-env", "greeter", "1.0"]
        return subprocess.run(argv, env=env, capture_output=True, text=True)

    prefix = install(channel.sha256).stdout.strip()
    assert subprocess.check_output([f"{prefix}/bin/greeter"]) == b"hello\n"
    refused = install("0" * 64)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert f"{FILE} has the sha256 {channel.sha256}" in refused.stderr


@pytest.mark.slow
@pytest.mark.bazel
def test_bazel_downloads_caches_and_checks_each_file(channel, tmp_path):
    root = copy_module(tmp_path / "module")
    with (root / "MODULE.bazel").open("a") as module:
        module.write(REPOSITORIES)
    (root / "right.lock").write_text(lock_with(channel.sha256), newline="\r\n")
    (root / "wrong.lock").write_text(lock_with("0" * 64))
    with Workspace(root, tmp_path / "output") as workspace:

        def fetch(repository, *flags):
            return workspace.bazel(
                *("fetch", "--force", f"--repo=@{repository}", *flags),
                *(f"--repository_cache={tmp_path / 'cache'}", "--repo_contents_cache="),
                f"--repo_env=CONFORMANCE_CONDA_CHANNEL={channel.url}",
            )

        assert "download is disabled" in fetch("right", "--repository_disable_download").output
        assert channel.asked == []
        fetch("right").ok()
        fetch("right", "--repository_disable_download").ok()
        assert channel.asked == [f"/{FILE}"]
        wrong, other = fetch("wrong"), fetch("other")
    assert wrong.code != 0
    assert f"Checksum was {channel.sha256}" in wrong.output
    assert "is no lock of greeter==2.0" in other.output
