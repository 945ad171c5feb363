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


def is_shipped_list(path: Path) -> bool:
    """Tell whether a known-failure list comes with an installed adapter."""
    return "conformance_adapters" in Path(path).resolve().parts


def listed_ids(case_id: str, *, shipped: bool) -> tuple[str, str]:
    """Return the plain id, and the form that tells a shipped case from the user's own."""
    return case_id, f"{SHIPPED}/{case_id.removeprefix('cases/')}" if shipped else f"./{case_id}"


def plain_id(listed: str) -> str:
    """Return the first of `listed_ids`, given either."""
    return listed.removeprefix("./").replace(f"{SHIPPED}/", "cases/", 1)
