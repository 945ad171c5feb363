"""What the engine knows about an adapter, whatever its case family."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

Gate = Literal["advisory", "blocking"]


class Implementation:
    """The base of every adapter. A single instance serves many cases, from several threads."""

    family: str
    name: str
    """How cases refer to it in `skip` and `only`."""
    original_name: str = ""
    """The name that it had before the user gave it another. Cases may use either."""
    capabilities: frozenset[str] = frozenset()
    """What a case may ask for with `requires`."""
    gate: Gate = "blocking"
    """The failures of an advisory adapter are reported, but do not fail the run."""
    known_failures: Path | None = None
    """A known-failure list."""
    shipped_failures: Path | None = None
    """The list that came with the adapter, if the user gave it another. Theirs adds to it."""
    unpinned: str | None = None
    """Set to a reason when this is not the build it was pinned to. It forfeits every tier."""
    is_debugged: bool = False
    """Whether its tool is one process under a debugger. Cases then run in turn, with no timeout."""

    def version(self) -> str:
        """Return the tool's version, once before any case. Raise `AdapterError` if it is absent."""
        return ""

    def _without_text(self) -> "Implementation":
        """Return an adapter that refuses the same cases, and that need not write their files."""
        return self

    def tested(self) -> Mapping[str, str]:
        """Say what else tells this tool from another, such as its binary's digest."""
        return {}
