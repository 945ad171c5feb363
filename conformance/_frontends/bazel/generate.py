"""`conformance generate` under `bazel run`, with the adapters that Bazel has built.

Usage: generate DESCRIPTORS_BY_LABEL [ARGUMENT]...
"""

import json
import os
import sys
from functools import partial
from pathlib import Path

from conformance._frontends import cli
from conformance._frontends.bazel.adapters import load_described
from conformance._frontends.cli import generate


def main(descriptors: str, *arguments: str) -> int:
    runfiles = Path(os.environ["RUNFILES_DIR"])
    for label, path in json.loads(descriptors).items():
        generate.BUILT[label] = partial(load_described, runfiles / path, runfiles)
    os.chdir(os.environ.get("BUILD_WORKING_DIRECTORY", "."))
    return cli.main(["generate", *arguments])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
