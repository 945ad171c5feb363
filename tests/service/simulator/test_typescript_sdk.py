"""The official TypeScript SDK takes an object of each kind through its life."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
def test_a_lifecycle_of_each_kind(tmp_path):
    shutil.copytree(Path(__file__).with_name("typescript"), tmp_path, dirs_exist_ok=True)
    install = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    subprocess.run(install, cwd=tmp_path, check=True)
    serve = [sys.executable, "-m", "conformance", "serve", "--fail-on-leftovers"]
    kinds = subprocess.check_output(
        [*serve, "--", "node", "lifecycles.mjs"], cwd=tmp_path, text=True
    )
    assert set(kinds.split()) == {
        *("agent", "skill", "environment", "deployment", "deployment_run"),
        *("vault", "vault_credential", "memory_store", "memory", "memory_version"),
    }
