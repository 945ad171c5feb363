"""Serves a second provider, whose resources are those of `shaped.py`."""

import sys
from pathlib import Path

# It runs as a script, with no installation. Type checks know the package by another name.
sys.path.insert(0, str(Path(__file__).absolute().parents[1]))

from testing_provider.main import serve  # type: ignore[import-not-found]
from testing_provider.provider import ShapedProvider  # type: ignore[import-not-found]

if __name__ == "__main__":
    serve(ShapedProvider())
