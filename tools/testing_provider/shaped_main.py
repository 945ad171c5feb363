"""Serves a second provider, whose resources are those of `shaped.py`."""

from .main import serve
from .provider import ShapedProvider

if __name__ == "__main__":
    serve(ShapedProvider())
