"""A conformance.yaml: the adapters that a folder's cases run with."""

import posixpath
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from conformance._base.errors import InvalidInput, Problem
from conformance._engine.adapters import load_adapter
from conformance._engine.implementation import Implementation
from conformance._engine.loading import is_case_file
from conformance._format.document import Document
from conformance._format.schema import Schema

CONFIG = "conformance.yaml"
SCHEMA = Schema(Path(__file__).with_name("suite.schema.json"))

_MODULE = "@rules_conformance//"
_SHIPPED: Mapping[str, Mapping[str, Any]] = {
    "reference": {},
    "ant": {"real_tool": True, "absent_if": f"{_MODULE}adapters:ant_is_absent"},
    "terraform": {"real_tool": True},
}
_TARGET_ENDINGS = ("inputs", "live", "parity")

Built = dict[str, Callable[[], Implementation]]
"""Adapters that Bazel has built, by label without the repository."""


@dataclass(frozen=True)
class Suite:
    folder: str
    """From the workspace root, which is the empty string."""
    document: Document

    @classmethod
    def read(cls, folder: str, file: Path) -> "Suite":
        suite = cls(folder, SCHEMA.read(file))
        problems = []
        for name, entry in suite.document.data["adapters"].items():
            if name in _TARGET_ENDINGS:
                problems.append(suite.problem(name, f"each case has a .{name} target; rename it"))
            elif name not in _SHIPPED and "target" not in (entry or {}):
                shipped = ", ".join(sorted(_SHIPPED))
                message = f"not a shipped adapter ({shipped}); name its `target`"
                problems.append(suite.problem(name, message))
        if problems:
            raise InvalidInput(problems)
        return suite

    @property
    def parity(self) -> bool:
        return bool(self.document.data.get("parity"))

    @property
    def shipped(self) -> bool:
        return bool(self.document.data.get("shipped"))

    @property
    def regenerate(self) -> str:
        return str(self.document.data.get("regenerate", f"bazel run {_MODULE}:generate"))

    @property
    def entries(self) -> dict[str, dict[str, Any]]:
        """Each adapter's settings, with defaults filled in and labels made absolute."""
        entries = {}
        for name, given in sorted(self.document.data["adapters"].items()):
            entry = dict(given or {})
            if "target" not in entry:
                entry = {"target": f"{_MODULE}adapters:{name}", "spec": name, **_SHIPPED[name]}
                entry |= given or {}
            for key in ("target", "absent_if"):
                if entry.get(key, "").startswith(":"):
                    entry[key] = f"//{self.folder}{entry[key]}"
            entries[name] = entry
        return entries

    def holds_case(self, path: str) -> bool:
        """Whether the file at `path`, from the workspace root, is one of this suite's cases."""
        inside = path.removeprefix(f"{self.folder}/")
        return (
            is_case_file(posixpath.basename(path))
            and "/." not in f"/{inside}"
            and not any(fnmatchcase(inside, glob) for glob in self.document.data.get("exclude", ()))
        )

    def adapters(self, built: Built) -> dict[str, Implementation]:
        """Each adapter, to ask it which cases it can run."""
        adapters = {}
        for name, entry in self.entries.items():
            if load := built.get("//" + entry["target"].partition("//")[2]):
                adapters[name] = load()
            elif spec := entry.get("spec"):
                beside = Path(self.document.path).parent / spec
                adapters[name] = load_adapter(str(beside.absolute()) if "/" in spec else spec)
            else:
                message = (
                    f"only Bazel can build it; list {entry['target']} in a `conformance_generator` "
                    "and run that target, or give its `spec`"
                )
                raise InvalidInput([self.problem(name, message)])
        self.check_names(adapters)
        return adapters

    def check_names(self, adapters: Mapping[str, Implementation]) -> None:
        # Cases skip an adapter by the name that it gives itself.
        if problems := [
            self.problem(name, f"it calls itself {adapter.name!r}; use that name here")
            for name, adapter in adapters.items()
            if adapter.name != name
        ]:
            raise InvalidInput(problems)

    def problem(self, adapter: str, message: str) -> Problem:
        pointer = ("adapters", adapter)
        return self.document.problem(pointer, f"adapters.{adapter}: {message}", key=True)
