"""Runs the cases in ./cases through one surface, and prints the results in one normal form.

Usage: driver.py (api | cli | pytest) [--adapter A] [--tag TAG] [--no-keep-going]
"""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import conformance

RESULTS = Path(os.environ["TMPDIR"], "results.json")
Outcome = tuple[int, list[conformance.Result], str]
"""The exit code in `conformance`'s terms, the results, and any complaint about the input."""


def api(flags: argparse.Namespace) -> Outcome:
    try:
        cases = [case for case in conformance.load("cases") if flags.tag in (None, *case.tags)]
    except conformance.InvalidInput as error:
        return 2, [], str(error)
    options = conformance.Options(keep_going=not flags.no_keep_going)
    results = conformance.run(cases, conformance.load_adapter(flags.adapter), options)
    return conformance.exit_code(results), results, ""


def cli(flags: argparse.Namespace) -> Outcome:
    words = ["conformance", "run", "cases", f"--adapter={flags.adapter}", f"--json={RESULTS}"]
    words += [f"--tag={flags.tag}"] * bool(flags.tag)
    return _spawn(words + ["--no-keep-going"] * flags.no_keep_going)


def pytest(flags: argparse.Namespace) -> Outcome:
    words = ["pytest", "-p", "no:cacheprovider", "--conformance=cases", f"-k={flags.tag or ''}"]
    words += [f"--conformance-adapter={flags.adapter}", f"--conformance-json={RESULTS}"]
    code, results, output = _spawn(words)
    # pytest's word for a run that measured nothing.
    return 3 if code == 5 else code, results, output


def _spawn(words: list[str]) -> Outcome:
    done = subprocess.run([sys.executable, "-B", "-m", *words], capture_output=True, text=True)
    written = conformance.read_results(RESULTS) if RESULTS.exists() else []
    # A refused run says so in an entry named after the file. That entry is no case's result.
    results = [result for result in written if result.case != RESULTS.name]
    return done.returncode, results, done.stdout + done.stderr if done.returncode == 2 else ""


def normal(result: conformance.Result) -> dict[str, Any]:
    """Without times and traces. The order of failures is kept: it is behaviour."""
    failures = [f"step {f.step}, line {f.line}, {f.check}: {f.actual}" for f in result.failures]
    # A golden cannot hold the placeholder, since the outer run would fill it in.
    failures = [failure.replace("{run}", "RUN") for failure in failures]
    return {
        "verdict": result.verdict,
        **({"reason": result.reason} if result.reason else {}),
        **({"failures": failures} if failures else {}),
    }


def main() -> None:
    surfaces = {surface.__name__: surface for surface in (api, cli, pytest)}
    parser = argparse.ArgumentParser()
    parser.add_argument("surface", choices=surfaces)
    parser.add_argument("--adapter", default="reference")
    parser.add_argument("--tag")
    parser.add_argument("--no-keep-going", action="store_true")
    flags = parser.parse_args()
    code, results, complaint = surfaces[flags.surface](flags)
    report = {
        "exit_code": code,
        "results": {result.case: normal(result) for result in results},
        "problems": sorted(set(re.findall(r"cases/\S+:\d+:\d+: .*", complaint))),
    }
    print(json.dumps(report, indent=2, sort_keys=True))


if __name__ == "__main__":
    main()
