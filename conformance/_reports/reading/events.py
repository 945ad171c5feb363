"""Reads from Bazel's build event file which tests a run had, and where their logs are.

The file also holds the client's environment, so only labels, paths and statuses leave this module.
"""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from conformance._base.errors import UsageError
from conformance._engine.results.store import MAX_RESULTS_BYTES

EVENTS_FILE = "bazel-events.json"
OPENING = '{"id":{"started"'
_LINK = "bazel-testlogs"
_IN_OUTPUT_BASE = "execroot/*/bazel-out/*/testlogs"
_MEND = (
    f"Put `test --build_event_json_file={EVENTS_FILE}` in .bazelrc and `/{EVENTS_FILE}` in "
    ".gitignore, and run the tests again. If they write another event file, report on that file"
)


@dataclass(frozen=True)
class Attempt:
    """One run of one shard of a test."""

    name: str
    """Its folder's path in a tree of logs."""
    tree: Path
    status: str


@dataclass
class BazelRun:
    attempts: list[Attempt] = field(default_factory=list)
    unbuilt: dict[str, str] = field(default_factory=dict)
    """Why each test never started, by `package/name`. A skipped test is not among them."""
    flaw: str = "its build events are cut short, so it was killed or is still going"
    """Why tests may be missing that the events do not name."""
    ended: float | None = None


@dataclass(frozen=True)
class Tree:
    """A tree of Bazel's logs, such as `bazel-testlogs`. It keeps those of earlier runs too."""

    root: Path
    events: Path
    part: Path
    """The folder in it that was asked for."""

    @classmethod
    def around(cls, folder: Path) -> "Tree | None":
        named, real = Path(os.path.normpath(folder.absolute())), folder.resolve()
        for root in (named, *named.parents):
            if root.name == _LINK:
                return cls(root, root.with_name(EVENTS_FILE), named.relative_to(root))
        for root in (real, *real.parents):
            if root.match(_IN_OUTPUT_BASE):
                # Bazel writes the workspace's path into this file.
                workspace = (root.parents[4] / "DO_NOT_BUILD_HERE").read_text().strip()
                return cls(root, Path(workspace, EVENTS_FILE), real.relative_to(root))
        return None

    def last_run(self) -> BazelRun:
        """Return the tests of the last run whose logs belong in this part of the tree."""
        if not self.events.is_file():
            raise UsageError(f"{self.root} mixes many runs, and there is no {self.events}. {_MEND}")
        run = read_run(self.events)
        if not self.root.resolve().match(_IN_OUTPUT_BASE):
            # This is a copy, whose files have the times of the copying.
            run.attempts, run.ended = [replace(each, tree=self.root) for each in run.attempts], None
        elif any(is_later(log.parent, run) for log in self.root.rglob("test.log")):
            raise UsageError(f"{self.root} has logs of a later run than {self.events}. {_MEND}")
        run.attempts = [each for each in run.attempts if Path(each.name).is_relative_to(self.part)]
        run.unbuilt = {n: run.unbuilt[n] for n in run.unbuilt if Path(n).is_relative_to(self.part)}
        return run


def is_later(folder: Path, run: BazelRun) -> bool:
    """Tell whether a later run has replaced this test's logs."""
    log = folder / "test.log"
    return bool(run.ended and log.is_file() and log.stat().st_mtime > run.ended)


def read_run(file: Path) -> BazelRun:
    events: dict[str, list[tuple[Any, Any]]] = {}
    run = BazelRun()
    try:
        for event in _events(file):
            ((kind, key),) = event["id"].items()
            if kind not in ("progress", "namedSet"):
                events.setdefault(kind, []).append((key, event))
        _note_tests(run, events)
        for _, event in events.get("buildFinished", ()):
            _note_ending(run, event.get("finished", {}))
        command = next((e["started"]["command"] for _, e in events.get("started", ())), "test")
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise UsageError(f"{file} is not a build event file as Bazel writes it") from error
    if command not in ("test", "coverage"):
        raise UsageError(f"{file} is not of `bazel test`; give the flag on a `test` line alone")
    return run


def _events(file: Path) -> Iterator[Any]:
    """Yield the events up to the first damaged one, since only a whole file has an ending."""
    with file.open("rb") as stream:
        while line := stream.readline(MAX_RESULTS_BYTES):
            try:
                if line.strip():
                    yield json.loads(line)
            except (ValueError, RecursionError):
                return


def _note_tests(run: BazelRun, events: dict[str, list[tuple[Any, Any]]]) -> None:
    root = next((e["workspaceInfo"]["localExecRoot"] for _, e in events.get("workspace", ())), "")
    binaries = {
        key["id"]: event.get("configuration", {}).get("makeVariable", {}).get("BINDIR", "")
        for key, event in events.get("configuration", ())
    }
    for key, event in events.get("targetConfigured", ()):
        if "testSize" in event.get("configured", {}) or "aborted" in event:
            run.unbuilt[_name(key["label"])] = "the run ended before this test was built"
    statuses = {
        _place(key): event.get("testResult", {}).get("status", "NO_STATUS")
        for key, event in sorted(events.get("testResult", ()), key=lambda e: e[0]["attempt"])
    }
    for key, event in events.get("targetCompleted", ()):
        name = _name(key["label"])
        tests = [each["testResult"] for each in event.get("children", ()) if "testResult" in each]
        ending = event.get("aborted", {}).get("reason")
        if ending == "SKIPPED" or event.get("completed", {}).get("success"):
            run.unbuilt.pop(name, None)
        elif name in run.unbuilt:
            run.unbuilt[name] = f"this test was not built: {ending or 'BUILD_FAILURE'}"
        counts = {part: max((test[part] for test in tests), default=1) for part in ("shard", "run")}
        for test in () if name in run.unbuilt else tests:
            parts = [f"{part}_{test[part]}_of_{n}" for part, n in counts.items() if n > 1]
            tree = Path(root, binaries.get(test["configuration"]["id"], "")).parent / "testlogs"
            status = statuses.get(_place(test), "NO_STATUS")
            run.attempts.append(Attempt(f"{name}/{'_'.join(parts)}".rstrip("/"), tree, status))


def _note_ending(run: BazelRun, finished: dict[str, Any]) -> None:
    ending = finished.get("exitCode", {}).get("name", "no exit code")
    run.flaw = "" if ending in ("SUCCESS", "TESTS_FAILED") else f"it ended with {ending}"
    # The time is rounded down.
    run.ended = (int(finished.get("finishTimeMillis", -1)) + 1) / 1000


def _place(test: dict[str, Any]) -> tuple[object, ...]:
    return test["label"], test["configuration"]["id"], test["shard"], test["run"]


def _name(label: str) -> str:
    repository, _, rest = label.lstrip("@").partition("//")
    parts = ["external", repository] if repository else []
    return "/".join(filter(None, [*parts, *rest.split(":", 1)]))
