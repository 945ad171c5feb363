"""Serves a second provider, whose resources are those of `shaped.py`."""

import sys
from pathlib import Path

# Run as a script, with no installation.
sys.path.insert(0, str(Path(__file__).absolute().parents[1]))

from testing_provider.main import serve
from testing_provider.provider import ShapedProvider

if __name__ == "__main__":
    serve(ShapedProvider())
