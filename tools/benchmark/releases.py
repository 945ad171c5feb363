"""Runs an earlier release from git, in the same way as this checkout."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

from .measuring import CHECKOUT, measure


def unpack(commit: str, release: Path) -> Path:
    archive = subprocess.check_output(["git", "archive", commit], cwd=CHECKOUT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(release, filter="data")
    # It finds its adapters by entry points, which may have moved since.
    (info := release / "rules_conformance.dist-info").mkdir()
    script = CHECKOUT / "codegen/private/entry_points.py"
    metadata = (info / "METADATA", info / "entry_points.txt")
    measure(sys.executable, script, "pyproject.toml", *metadata, cwd=release)
    return release


def command_of(code: Path, scratch: Path) -> tuple[str, ...]:
    """Return the words that start `conformance` from a tree."""
    imports = f"PYTHONPATH={code}:{code}/adapters:{code}/codegen"
    bytecode = ("PYTHONDONTWRITEBYTECODE=", f"PYTHONPYCACHEPREFIX={scratch}/bytecode")
    return ("env", imports, *bytecode, sys.executable, "-m", "conformance")
