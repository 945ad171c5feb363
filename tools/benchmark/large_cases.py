"""How the cost of one case grows with its size."""

import gc
import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import conformance

from .measuring import ratio_of_seconds


def large_cases(root: Path) -> Iterator[str]:
    """Compare CPU time for ten times the work, in process so that no start-up cost hides it."""
    adapter = conformance.load_adapter("reference")

    def run(path: Path) -> None:
        (result,) = conformance.run(conformance.load(path), adapter)
        if result.verdict is not conformance.Verdict.PASSED:
            raise SystemExit(conformance.describe(result))

    yield "1,000 resources over 100, " + _growth(run, _many_resources, root, 100)
    yield "validating 2,000 $unset over 200, " + _growth(conformance.load, _many_unset, root, 200)


def _growth(
    work: Callable[[Path], object], case: Callable[[int], object], root: Path, count: int
) -> str:
    def seconds(size: int) -> float:
        path = root / f"case-{size}.yaml"
        path.write_text(json.dumps(case(size)))
        # Otherwise one run pays for collecting what the one before it left.
        gc.collect()
        began = time.process_time()
        work(path)
        return time.process_time() - began

    # The first run pays for the imports.
    seconds(count)
    return ratio_of_seconds(lambda: seconds(10 * count), lambda: seconds(count))


def _many_resources(count: int) -> object:
    names = [f"vault{number}" for number in range(count)]
    edit = {"body": {"metadata": {"team": "docs"}}}
    return {
        "schema": 1,
        "name": "many vaults are created, updated and pruned",
        "resources": {
            name: {"kind": "vault", "body": {"display_name": f"cf-{{run}}-{name}"}}
            for name in names
        },
        "steps": [
            {"expect": {"plan": dict.fromkeys(names, "create")}},
            {
                "change": dict.fromkeys(names, edit),
                "expect": {"remote": dict.fromkeys(names, edit["body"])},
            },
            {"change": dict.fromkeys(names), "flags": ["prune"], "expect": {"gone": names}},
        ],
    }


def _many_unset(count: int) -> object:
    keys = {f"vault{number}": f"key{number}" for number in range(count)}
    bodies = {
        name: {"display_name": f"cf-{{run}}-{name}", "metadata": {key: "set"}}
        for name, key in keys.items()
    }
    return {
        "schema": 1,
        "name": "many keys are deleted",
        "resources": {name: {"kind": "vault", "body": body} for name, body in bodies.items()},
        "steps": [
            {},
            {
                "change": {name: {"body": {"metadata": {keys[name]: None}}} for name in keys},
                "expect": {
                    "remote": {name: {f"metadata.{keys[name]}": {"$unset": True}} for name in keys}
                },
            },
        ],
    }
