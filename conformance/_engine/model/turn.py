"""What a replay is told of a case in progress, so that it can stop there."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple


class Turn(NamedTuple):
    """The adapter is about to be called, or with `argv` to run a command of its tool."""

    step: int | None
    phase: str
    workdir: Path
    env: Mapping[str, str]
    argv: Sequence[str]
