"""Where the cases that come with this package are, and what users call them."""

from functools import cache
from pathlib import Path

SHIPPED = "@shipped"
SHIPPED_ORIGIN = "shipped"


@cache
def shipped_cases() -> Path:
    """Return the folder of the cases that come with this package."""
    package = Path(__file__).parents[2]
    in_wheel = package / "_shipped" / "cases"
    return in_wheel if in_wheel.is_dir() else package.parent / "cases"
