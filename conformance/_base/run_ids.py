"""A run id is 8 hex digits, as upstream's is. The last two check the first six.

The check lets a sweep tell our objects from ones that merely have a similar name.
"""

import hashlib
import os
import re

NAME_PREFIX = "cf-"


def _check_digits(stem: str) -> str:
    return hashlib.sha256(f"conformance run {stem}".encode()).hexdigest()[:2]


def new_run_id() -> str:
    stem = os.urandom(3).hex()
    return stem + _check_digits(stem)


def is_run_id(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{8}", text)) and text[6:] == _check_digits(text[:6])


def is_named_for(name: str, run_id: str, prefix: str = NAME_PREFIX) -> bool:
    """Tell whether a sweep takes an object of this name for that run's."""
    return bool(re.match(rf"{re.escape(prefix)}{run_id}(?![^\W_])", name))


def run_ids_in(name: str) -> list[str]:
    """Return the run ids that stand in `name` as whole words."""
    return [word for word in re.split(r"[\W_]+", name) if is_run_id(word)]
