"""What a replay is told of a case in progress, so that it can stop there."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from conformance._engine.model.options import Options


class Turn(NamedTuple):
    """The adapter is about to be called, or with `argv` to run a command of its tool."""

    step: int | None
    phase: str
    workdir: Path
    env: Mapping[str, str]
    argv: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class ReplayOptions(Options):
    before_turn: Callable[[Turn], None]
    """The case waits until this returns."""
