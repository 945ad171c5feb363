"""The rows that need no Bazel."""

import dataclasses
import json
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import yaml

import conformance

from .measuring import CHECKOUT, CONFORMANCE, Cost, measure, ratio, write_corpus


def against_check_jsonschema(root: Path) -> Iterator[str]:
    paths = write_corpus(root, 1000)
    # Each is written out again, since a bare `{run}` inside a flow mapping is ours, not YAML's.
    for path in paths:
        path.write_text(yaml.safe_dump(conformance.load_file(path).data, sort_keys=False))
    (root / "schema.json").write_text(measure(CONFORMANCE, "schema", cwd=root).output)
    checker = CONFORMANCE.with_name("check-jsonschema")
    yield "check-jsonschema over ours, " + ratio(
        partial(measure, checker, "--schemafile=schema.json", *paths, cwd=root),
        partial(measure, CONFORMANCE, "validate", *paths, cwd=root),
    )


def harness_share(root: Path) -> Iterator[str]:
    prefix = subprocess.check_output([CHECKOUT / "tools/setup/conda-env", "opentofu", "1.11.5"])
    binary = f"--adapter-option=binary={prefix.decode().strip()}/bin/tofu"
    module = "tools.benchmark.timed_run"
    run = ("run", "cases", "--adapter=terraform", binary)
    cost = measure(sys.executable, "-m", module, *run, cwd=CHECKOUT)
    own = cost.seconds - json.loads(cost.output.splitlines()[-1])
    yield f"{own / cost.seconds:.1%} ({own:.1f} s of {cost.seconds:.1f} s)"


def scale(root: Path) -> Iterator[str]:
    small, large = root / "small", root / "large"
    results = conformance.run(
        conformance.load(conformance.shipped_cases()),
        conformance.load_adapter("reference"),
        conformance.Options(jobs=8),
    )
    for folder, count in ((small, 1000), (large, 10_000)):
        conformance.write_results(
            (
                dataclasses.replace(
                    results[number % len(results)],
                    case=path.relative_to(folder).with_suffix("").as_posix(),
                    adapter=adapter,
                )
                for number, path in enumerate(write_corpus(folder, count))
                for adapter in ("one", "two", "three")
            ),
            folder / "results.json",
        )
    outputs = ("--junit=a.xml", "--markdown=a.md", "--html=a.html")
    for command in (("validate", "cases"), ("generate",), ("report", "results.json", *outputs)):
        yield _growth(command, small, large)


def _growth(command: tuple[str, ...], small: Path, large: Path) -> str:
    costs: list[Cost] = []

    def at(folder: Path) -> Cost:
        for generated in folder.rglob("BUILD.bazel"):
            generated.unlink()
        costs.append(measure(CONFORMANCE, *command, cwd=folder))
        return costs[-1]

    times = ratio(partial(at, large), partial(at, small))
    return f"{command[0]}, {times}, {max(cost.megabytes for cost in costs):.0f} MB"
