"""Holds a lifecycle as one tree, in which each value carries its own future.

Any subtree can be cut out and the rest still makes a valid case, which is what lets Hypothesis
shrink it. A list of edits that point into a state would not survive that.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from conformance._format.paths import ABSENT

LAST_STEP = 3
"""It is counted from 0. Steps in which nothing happens are left out of the case."""


@dataclass(frozen=True, eq=False)
class Change:
    """A value that gives way to another. Either may be `ABSENT`."""

    before: Any
    after: Any
    step: int
    elsewhere: bool = False
    """Somebody makes it on the server, and the files stay as they are."""


@dataclass(frozen=True)
class Event:
    what: Literal["archive", "purge", "edit", "immutable", "import", "rename"]
    """The first three are done elsewhere. `immutable` changes a field that cannot be changed."""
    step: int
    guarded: bool = False
    """The tool first has to refuse it."""


@dataclass(frozen=True, eq=False)
class Story:
    """One resource. Within a body it stands for a reference to that resource."""

    kind: str
    content: Any
    """The body, or a skill's files."""
    event: Event | None = None
    shared: bool = False
    """As a reference, it prefers a resource of its kind that the files already have."""


def value_at(
    tree: Any, step: int, refer: Callable[[Story], Any], *, elsewhere: int | None = None
) -> Any:
    """Return what the files say at `step`, with the edits made elsewhere at that other step."""

    def at(node: Any) -> Any:
        if isinstance(node, Change):
            happened = node.step == elsewhere if node.elsewhere else node.step <= step
            return at(node.after if happened else node.before)
        if isinstance(node, Story):
            return refer(node)
        if isinstance(node, dict):
            return {key: v for key, item in node.items() if (v := at(item)) is not ABSENT}
        if isinstance(node, list):
            return [v for item in node if (v := at(item)) is not ABSENT]
        return node

    return at(tree)
