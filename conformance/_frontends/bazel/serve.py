"""Runs a test against a fresh simulator, for `conformance_simulator_test`.

Usage: serve RUNFILE_OF_THE_TEST OPTIONS_AS_JSON [ARGUMENT]...
"""

import json
import os
import sys
from pathlib import Path

from conformance._frontends import cli


def main(test: str, options: str, *arguments: str) -> int:
    # The launcher set this for our own Python, and the test may have another.
    del os.environ["PYTHONPATH"]
    program = Path(os.environ["RUNFILES_DIR"], test)
    return cli.main(["serve", *json.loads(options), "--", str(program), *arguments])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
