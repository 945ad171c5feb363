"""`--update`: writes the adapters' known-failure lists from a run."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from conformance._base.errors import UsageError
from conformance._base.files import write_all
from conformance._engine.known.judging import KnownFailures
from conformance._engine.known.refreshing import is_new, refresh_known_failures
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.shipped import is_shipped_list
from conformance._engine.results.result import Result
from conformance._reports.plain.text import printable

_HOW_TO_NAME = "in its manifest, or with `--adapter-option known_failures=FILE`"


class Target(NamedTuple):
    """What a Bazel target that updates a list knows, and the command line cannot say."""

    adapter: Implementation
    gone: Sequence[str]
    """The listed ids of the cases that have left the suite."""
    command: tuple[str, ...]
    how_to_name: str
    """Where the user gives the adapter a list."""


class Update:
    """Refuses before the run whatever would keep it from writing afterwards."""

    def __init__(self, adapters: Sequence[Implementation], target: Target | None) -> None:
        how_to_name = target.how_to_name if target else _HOW_TO_NAME
        self._gone = [(target.adapter.name, listed) for listed in target.gone] if target else []
        self._lists = [(a, Path(a.known_failures)) for a in adapters if a.known_failures]
        self.summaries: list[str] = []
        self.failed = False
        if not self._lists:
            raise UsageError(
                f"{adapters[0].name} has no list to update; give it `known_failures` {how_to_name}"
            )
        owners: dict[Path, str] = {}
        for adapter, path in self._lists:
            if is_shipped_list(path):
                raise UsageError(
                    f"the list of {adapter.name} ships with this package, and is never updated. "
                    f"Give it a `known_failures` of your own {how_to_name}; that adds to ours"
                )
            if (owner := owners.setdefault(path.resolve(), adapter.name)) != adapter.name:
                raise UsageError(f"{owner} and {adapter.name} share {path}; update one at a time")
        self.known = {
            adapter.name: KnownFailures(None if is_new(path) else path, adapter.shipped_failures)
            for adapter, path in self._lists
        }
        """The lists as they are before the run."""

    def write(self, results: Sequence[Result], orphans: Iterable[Result]) -> list[Result]:
        """Return the results as the new lists judge them."""
        judged = list(results)
        gone = [*self._gone, *((orphan.adapter, orphan.case) for orphan in orphans)]

        def refresh(adapter: Implementation, path: Path) -> None:
            places = [i for i, result in enumerate(results) if result.adapter == adapter.name]
            path.parent.mkdir(parents=True, exist_ok=True)
            refreshed = refresh_known_failures(
                path,
                (results[place] for place in places),
                shipped=adapter.shipped_failures,
                gone=(listed for name, listed in gone if name == adapter.name),
            )
            self.summaries.append(printable(refreshed.summary))
            for place, result in zip(places, refreshed.results, strict=True):
                judged[place] = result

        self.failed = not write_all(partial(refresh, *each) for each in self._lists)
        return judged
