"""`conformance generate` beside that of the first release, on cases that both can read."""

import io
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .measuring import CHECKOUT, Cost, measure, ratio, write_corpus

_RELEASE = "9cc0ed821630107c80ab52a18805444f9a3a6e61"
_CASES = 1000


def against_the_first_release(folder: Path) -> Iterator[str]:
    release, root = folder / "release", folder / "module"
    archive = subprocess.check_output(["git", "archive", _RELEASE], cwd=CHECKOUT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(release, filter="data")
    # It finds its adapters by entry points, which have moved since.
    (info := release / "rules_conformance.dist-info").mkdir()
    script = CHECKOUT / "codegen/private/entry_points.py"
    metadata = (info / "METADATA", info / "entry_points.txt")
    measure(sys.executable, script, "pyproject.toml", *metadata, cwd=release)
    write_corpus(root, _CASES, source=release / "cases")

    def generate(code: Path) -> Cost:
        for generated in root.rglob("BUILD.bazel"):
            generated.unlink()
        imports = f"PYTHONPATH={code}:{code}/adapters:{code}/codegen"
        bytecode = ("PYTHONDONTWRITEBYTECODE=", f"PYTHONPYCACHEPREFIX={folder}/bytecode")
        command = (sys.executable, "-m", "conformance", "generate")
        return measure("env", imports, *bytecode, *command, cwd=root)

    # Each side's first run compiles its modules.
    generate(release)
    generate(CHECKOUT)
    yield f"over that of {_RELEASE[:7]}, " + ratio(
        partial(generate, CHECKOUT), partial(generate, release)
    )
