"""Real programs for tests, installed on first use into the cache that `tools/bazel` uses."""

import functools
import subprocess
from pathlib import Path

_CONDA_ENV = Path(__file__).parents[2] / "tools" / "setup" / "conda-env"


@functools.cache
def conda_tool(package: str, version: str, program: str) -> Path:
    """The path of `program` from a conda-forge package: `conda_tool("jq", "1.8.2", "jq")`."""
    prefix = subprocess.check_output([_CONDA_ENV, package, version], text=True).strip()
    path = Path(prefix, "bin", program)
    assert path.exists(), f"{package} {version} has no bin/{program}"
    return path
