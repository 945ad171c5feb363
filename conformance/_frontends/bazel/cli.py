"""The `conformance` command under `bazel run`."""

import os
import sys

from conformance._frontends.cli import main

if __name__ == "__main__":
    os.chdir(os.environ.get("BUILD_WORKING_DIRECTORY", "."))
    sys.exit(main())
