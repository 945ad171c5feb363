"""Makes the benchmark's cases, and times commands."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import conformance

CHECKOUT = Path(__file__).parents[2]
CONFORMANCE = Path(sys.executable).with_name("conformance")
_PER_FOLDER = 100
_NAME = re.compile(r"""(?m)^name: ["']?""")


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def write_corpus(
    root: Path, count: int, *, calm_only: bool = False, source: Path | None = None
) -> list[Path]:
    """Repeat the shipped cases, or those of `source`, in `root/cases` with names of their own."""
    shipped = conformance.load(source or conformance.shipped_cases())
    chosen = [case for case in shipped if not case.folders and (_is_calm(case) or not calm_only)]
    texts = [Path(case.path).read_text() for case in chosen]
    paths = [root / f"cases/part{n // _PER_FOLDER}/case{n}.yaml" for n in range(count)]
    for number, path in enumerate(paths):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(_NAME.sub(rf"\g<0>n{number} ", texts[number % len(texts)], count=1))
    (root / "cases/conformance.yaml").write_text(
        "schema: 1\nadapters: {reference: {}, ant: {}, terraform: {}}\n"
    )
    (root / "MODULE.bazel").touch()
    return paths


def _is_calm(case: conformance.Case) -> bool:
    """Tell whether the case injects no fault, either in a step or in a variation."""
    return case.live and "faults" not in case.data.get("vary", ())


def measure(*command: str | Path, cwd: Path) -> Cost:
    """Time a command. It must succeed, since a failure can be quick."""
    with tempfile.TemporaryFile("w+") as log:
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        output = log.read()
    if process.returncode:
        raise SystemExit(f"{command[:3]} exited {process.returncode}:\n{output}")
    return Cost(seconds, usage.ru_maxrss / 1024, output)


def ratio(one: Callable[[], Cost], other: Callable[[], Cost]) -> str:
    return ratio_of_seconds(lambda: one().seconds, lambda: other().seconds)


def ratio_of_seconds(one: Callable[[], float], other: Callable[[], float], rounds: int = 3) -> str:
    """Divide the medians. The two take turns, so that a busy moment hits both."""
    pairs = [(one(), other()) for _ in range(rounds)]
    first, second = (statistics.median(side) for side in zip(*pairs, strict=True))
    return f"{first / second:.2f} ({first:.3g} s over {second:.3g} s)"
