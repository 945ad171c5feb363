"""Measures the figures of docs/reference/performance.md, or those of the named rows."""

import argparse
import tempfile
from pathlib import Path

from . import generating, in_bazel, in_the_cli, in_the_simulator, large_cases, remotely, report_page

ROWS = {
    "validation-targets": in_bazel.validation_targets,
    "validate": in_the_cli.against_check_jsonschema,
    "reference-target": in_bazel.reference_target,
    "harness-share": in_the_cli.harness_share,
    "generate": generating.against_the_first_release,
    "scale": in_the_cli.scale,
    "large-cases": large_cases.large_cases,
    "list-growth": in_the_simulator.list_growth,
    "report-page": report_page.report_page,
    "remote": remotely.remote_cost,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of: {', '.join(ROWS)}")
    rows = parser.parse_args().rows or list(ROWS)
    if unknown := set(rows) - ROWS.keys():
        parser.error(f"no such row: {min(unknown)}")
    for row in rows:
        with tempfile.TemporaryDirectory(prefix="cf-benchmark-") as folder:
            for line in ROWS[row](Path(folder)):
                print(f"{row}: {line}", flush=True)
