"""Bazel's JSON worker protocol. Where workers are off, each process answers one request.

Usage: worker ADAPTERS (--persistent_worker | @REQUEST_FILE)
"""

import gc
import json
import os
import sys
import traceback
from pathlib import Path

from conformance._base.errors import ConformanceError
from conformance._frontends.bazel.checks import Checks
from conformance._frontends.bazel.settings import CaseFile, PackageFiles


def main(descriptors: str, source: str) -> int:
    checks = Checks({name: Path(path) for name, path in json.loads(descriptors).items()})
    if source != "--persistent_worker":
        status, output = _answer(checks, Path(source.removeprefix("@")).read_text("utf-8"))
        sys.stderr.write(output)
        return status
    # An adapter that prints must not corrupt the replies.
    with os.fdopen(os.dup(sys.stdout.fileno()), "w") as replies:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        for line in filter(str.strip, sys.stdin):
            work = json.loads(line)
            status, output = _answer(checks, work["arguments"][0])
            reply = {"exitCode": status, "output": output, "requestId": work.get("requestId", 0)}
            print(json.dumps(reply), file=replies, flush=True)
    return 0


def _answer(checks: Checks, text: str) -> tuple[int, str]:
    request = json.loads(text)
    if "case" in request:
        request["case"] = CaseFile(**request["case"])
    if "cases" in request:
        request["cases"] = [CaseFile(**case) for case in request["cases"]]
    if "package" in request:
        request["package"] = PackageFiles(**request["package"])
    try:
        getattr(checks, request.pop("action"))(**request)
    except ConformanceError as error:
        return 1, f"{error}\n"
    except (Exception, SystemExit):
        return 1, traceback.format_exc()
    return 0, ""


if __name__ == "__main__":
    # Cases make many small objects and few cycles, so frequent collections would find little.
    gc.set_threshold(200_000)
    sys.exit(main(*sys.argv[1:]))
