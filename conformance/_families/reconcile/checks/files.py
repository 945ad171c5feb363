"""A skill holds the files that the case expects, and those of its folder byte for byte."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance._engine.model.placeholders import filler
from conformance._engine.results.result import Failure
from conformance._families.reconcile.cases.skill_files import as_bytes, as_written, text_if_possible
from conformance._families.reconcile.checks.remote import unreadable
from conformance._families.reconcile.checks.seen import Seen
from conformance._format.matchers import as_matcher, matches, written
from conformance._format.paths import ABSENT
from conformance._format.pointers import format_path

_UNSET = {"$unset": True}


def check(seen: Seen) -> Iterator[Failure]:
    if not seen.is_settled:
        return
    step, fill = seen.step, filler(seen.run_id)
    expected = dict(step.expect.files) if step.expect.error is None else {}
    for name in step.from_folders:
        declared = step.desired[name].files.items()
        exact = {p: as_bytes(fill(c) if isinstance(c, str) else c) for p, c in declared}
        if (held := seen.held.get(name)) and held.found:
            yield from _differences(seen, name, exact, held.files)
    for name, files in sorted(expected.items()):
        if (held := seen.held.get(name)) and held.found:
            yield from _differences(seen, name, files, held.files)
        else:
            yield unreadable(seen, "files", name)


def _differences(
    seen: Seen, name: str, files: Mapping[str, Any], stored: Mapping[str, bytes]
) -> Iterator[Failure]:
    for path in sorted({*files, *stored}):
        expected, content = files.get(path, _UNSET), stored.get(path)
        if not _holds(expected, content):
            yield seen.failure(
                "files",
                f"the file {path} of {name}",
                *("expect", "files", name, path),
                resource=name,
                path=format_path(("files", path)),
                expected=written(as_written(expected) if isinstance(expected, bytes) else expected),
                actual=written(ABSENT if content is None else as_written(content)),
            )


def _holds(expected: Any, stored: bytes | None) -> bool:
    if isinstance(expected, bytes):
        return expected == stored
    # Unlike a path, a listed file has to be there unless it is said not to be.
    if stored is None:
        return bool(expected == _UNSET)
    if isinstance(content := text_if_possible(stored), str):
        return matches(expected, content)
    # Latin-1 gives a matcher one character for each byte.
    return as_matcher(expected) is not None and matches(expected, stored.decode("latin-1"))
