"""A conformance.yaml, which says what a folder's cases run with."""

import posixpath
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import Any

from conformance._base.errors import InvalidInput, Problem
from conformance._engine.loaders.adapters import load_adapter, rename
from conformance._engine.loaders.cases import is_case_file
from conformance._engine.model.implementation import Implementation
from conformance._engine.parity.divergence import check_divergence
from conformance._format.document import Document
from conformance._format.schema import Schema

CONFIG = "conformance.yaml"
SCHEMA = Schema(Path(__file__).with_name("suite.schema.json"))
GENERATOR = "generate"
TERRAFORM = "conformance_adapters.terraform:TerraformAdapter"

_MODULE = "@rules_conformance//"
_SHIPPED: Mapping[str, Mapping[str, Any]] = {
    "reference": {},
    "ant": {"real_tool": True, "absent_if": f"{_MODULE}adapters:ant_is_absent"},
    "terraform": {"real_tool": True},
}
_TARGET_ENDINGS = ("inputs", "live", "parity")
_TEST_KEYS = ("absent_if", "real_tool", "tags", "target", "timeout")
_WAYS = ("provider", "binary", "manifest", "uses", "target")
_PROVIDER_KEYS = ("provider_binary", "previous_provider_binary")

Built = Mapping[str, Callable[[], Implementation]]
"""Loads each adapter that Bazel has built, by its label without the repository."""


@dataclass(frozen=True)
class Entry:
    """What a suite says of one adapter."""

    tests: dict[str, Any]
    """The settings of its tests, with defaults filled in and labels made absolute."""
    declaration: dict[str, Any]
    """The arguments of its target, if the entry declares one."""
    spec: str | None
    """How to load it without Bazel."""

    @property
    def target(self) -> str:
        return str(self.tests["target"])


@dataclass(frozen=True)
class Choice:
    """Which of the shipped cases a suite runs. An empty list rules out none."""

    folders: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    tiers: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Suite:
    folder: str
    """The path from the workspace root, which is the empty string."""
    document: Document

    @classmethod
    def read(cls, folder: str, file: Path) -> "Suite":
        suite = cls(folder, SCHEMA.read(file))
        if problems := [*suite._adapter_problems(), *suite._parity_problems()]:
            raise InvalidInput(problems)
        return suite

    @property
    def parity(self) -> bool:
        return self.document.data.get("parity", False) is not False

    @property
    def divergence(self) -> list[dict[str, str]]:
        parity = self.document.data.get("parity")
        return list(parity["divergence"]) if isinstance(parity, dict) else []

    @property
    def shipped(self) -> Choice | None:
        given = self.document.data.get("shipped", False)
        if isinstance(given, dict):
            return Choice(**{key: sorted(values) for key, values in given.items()})
        return Choice() if given else None

    @property
    def exclude(self) -> list[str]:
        return sorted(self.document.data.get("exclude", ()))

    @property
    def regenerate(self) -> str:
        generator = f"//{self.folder}:{GENERATOR}" if self.built else f"{_MODULE}:{GENERATOR}"
        return str(self.document.data.get("regenerate", f"bazel run {generator}"))

    @cached_property
    def entries(self) -> dict[str, Entry]:
        given = self.document.data["adapters"]
        return {name: self._entry(name, given[name] or {}) for name in sorted(given)}

    @property
    def built(self) -> list[str]:
        """The labels that the suite's own generator target takes, or none if it needs none."""
        unloadable = [entry for entry in self.entries.values() if not _is_loadable(entry)]
        is_needed = any(entry.declaration for entry in unloadable)
        return sorted(entry.target for entry in unloadable) if is_needed else []

    def holds_case(self, path: str) -> bool:
        """Tell whether the file at `path`, from the workspace root, is one of the suite's cases."""
        inside = path.removeprefix(f"{self.folder}/")
        return (
            is_case_file(posixpath.basename(path))
            and "/." not in f"/{inside}"
            and ".files/" not in inside
            and inside not in self._named_files
            and not any(fnmatchcase(inside, glob) for glob in self.exclude)
        )

    def may_hold_cases(self, folder: str) -> bool:
        """Tell whether a new file in this folder, from the workspace root, could be a case."""
        inside = f"{folder}/".removeprefix(f"{self.folder}/")
        return (
            "/." not in f"/{inside}"
            and ".files/" not in inside
            and not any(glob.endswith("*") and fnmatchcase(inside, glob) for glob in self.exclude)
        )

    def shares_list(self, adapter: str, other: "Suite") -> bool:
        """Tell whether the other suite has an adapter that takes this one's known-failure list."""
        return any(self._origins(adapter) & other._origins(name) for name in other.entries)

    def _origins(self, adapter: str) -> set[str]:
        """Name what the adapter's list may come from. Only loading it would tell for certain."""
        entry = self.entries[adapter]

        def from_root(label: str) -> str:
            is_absolute = label.startswith(("//", "@"))
            path = label if is_absolute else f"{self.folder}/{label}"
            return posixpath.normpath(path.replace(":", "/").lstrip("/"))

        if known_failures := entry.declaration.get("known_failures"):
            return {from_root(known_failures)}
        if source := entry.declaration.get("provider") or entry.declaration.get("manifest"):
            return {from_root(source) if _is_label(source) else source}
        return {adapter, entry.target}

    def adapters(self, built: Built) -> dict[str, Implementation]:
        """Load the adapters. Those that only the suite's own generator can ask may be missing."""
        adapters = {}
        for name, entry in self.entries.items():
            if load := built.get("//" + entry.target.partition("//")[2]):
                adapters[name] = load()
            elif _is_loadable(entry):
                adapters[name] = self._load(entry)
            elif self.built:
                continue
            else:
                message = (
                    f"only Bazel can build it; list {entry.target} in a `conformance_generator` "
                    "and run that target, or give its `spec`"
                )
                raise InvalidInput([self.problem(name, message)])
            rename(adapters[name], name)
        return adapters

    def problem(self, adapter: str, message: str) -> Problem:
        pointer = ("adapters", adapter)
        return self.document.problem(pointer, f"adapters.{adapter}: {message}", key=True)

    def _entry(self, name: str, given: Mapping[str, Any]) -> Entry:
        tests = {key: given[key] for key in _TEST_KEYS if key in given}
        declaration = {key: given[key] for key in given.keys() - {*_TEST_KEYS, "spec"}}
        spec = given.get("spec")
        if declaration:
            tests["target"] = f":{name}.adapter"
            if "provider" in declaration:
                tests.setdefault("real_tool", True)
        elif "target" not in given:
            tests = {"target": f"{_MODULE}adapters:{name}", **_SHIPPED[name], **tests}
            spec = spec or name
        for key in ("target", "absent_if"):
            if tests.get(key, "").startswith(":"):
                tests[key] = f"//{self.folder}{tests[key]}"
        return Entry(tests, declaration, spec)

    def _load(self, entry: Entry) -> Implementation:
        here = Path(self.document.path).parent.absolute()
        if entry.spec:
            return load_adapter(str(here / entry.spec) if "/" in entry.spec else entry.spec)
        options = dict(entry.declaration.get("options", {}))
        if known_failures := entry.declaration.get("known_failures"):
            options["known_failures"] = self._file(known_failures)
        if manifest := entry.declaration.get("manifest"):
            return load_adapter(self._file(manifest), **options)
        provider = entry.declaration["provider"]
        table = self._file(provider) if _is_label(provider) else provider
        return load_adapter(TERRAFORM, **options, provider=table)

    def _file(self, label: str) -> Path:
        """Return the source file that a label in this workspace names."""
        here = Path(self.document.path).parent.absolute()
        if not label.startswith("//"):
            return here / label.removeprefix(":")
        workspace = here.parents[self.folder.count("/")] if self.folder else here
        return workspace / label.replace(":", "/").lstrip("/")

    @cached_property
    def _named_files(self) -> set[str]:
        """The files that adapters take are no cases, whatever they are called."""
        labels = []
        for entry in self.entries.values():
            for value in entry.declaration.values():
                labels += value if isinstance(value, list) else [value]
        return {label.removeprefix(":") for label in labels if isinstance(label, str)}

    def _adapter_problems(self) -> Iterator[Problem]:
        targets: dict[str, str] = {}
        for name, given in self.document.data["adapters"].items():
            keys = set(given or ())
            ways = [way for way in _WAYS if way in keys]
            arguments = sorted(keys - {*_TEST_KEYS, "spec"})
            if name in _TARGET_ENDINGS:
                yield self.problem(name, f"each case has a .{name} target; rename it")
            elif len(ways) > 1:
                yield self.problem(name, f"give `{ways[0]}` or `{ways[1]}`, not both")
            elif "target" in keys and arguments:
                yield self.problem(name, f"give `{arguments[0]}` to the target that it names")
            elif "provider" not in keys and keys.intersection(_PROVIDER_KEYS):
                yield self.problem(name, "give the `provider` too: a shipped table, or your own")
            elif not ways and (arguments or name not in _SHIPPED):
                shipped = ", ".join(sorted(_SHIPPED))
                message = f"not a shipped adapter ({shipped}) as it comes; give its `provider`, "
                yield self.problem(name, message + "`binary`, `manifest`, `uses` or `target`")
            elif (other := targets.setdefault(self._entry(name, given or {}).target, name)) != name:
                yield self.problem(name, f"it is the same target as {other}; keep one")

    def _parity_problems(self) -> Iterator[Problem]:
        for index, entry in enumerate(self.divergence):
            if entry["adapter"] not in self.document.data["adapters"]:
                message = f"the suite has no adapter named {entry['adapter']!r}"
                yield self.document.problem(("parity", "divergence", index, "adapter"), message)
        yield from check_divergence(self.document, {"divergence": self.divergence})


def lies_in(path: str, folder: str) -> bool:
    return not folder or path.startswith(f"{folder}/")


def _is_label(provider: str) -> bool:
    return ":" in provider or provider.endswith((".yaml", ".yml"))


def _is_loadable(entry: Entry) -> bool:
    """Tell whether the generator can ask the adapter about cases with nothing built."""
    if entry.spec:
        return True
    source = entry.declaration.get("provider") or entry.declaration.get("manifest")
    needs_bazel = "data" in entry.declaration or "deps" in entry.declaration
    return isinstance(source, str) and not source.startswith("@") and not needs_bazel
