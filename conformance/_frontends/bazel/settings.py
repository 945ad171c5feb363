"""What the rules in codegen/private tell the programs here, as JSON, and what those hand on."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from conformance._live.settings import Live


@dataclass(frozen=True, kw_only=True)
class CaseFile:
    id: str
    origin: str
    path: str
    """The path that messages cite. The user can open it from the workspace root."""
    source: str
    """Where the file is: from the execution root for an action, and in the runfiles for a test."""


@dataclass(frozen=True, kw_only=True)
class PackageFiles:
    """What the staleness test sees of a package."""

    name: str
    files: Mapping[str, str]
    """Where to read the BUILD file, conformance.yaml and all YAML, by path in the workspace."""
    shipped: Mapping[str, str]
    shipped_ids: Sequence[str]
    subpackages: Sequence[str]
    other_suites: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Compiled:
    """What rendering leaves for a test beside the rendered files: the case, or else an error."""

    case: str = ""
    known_failures: str | None = None
    """The case's excerpt of the adapter's list."""
    error: str = ""


@dataclass(frozen=True, kw_only=True)
class AdapterFiles:
    """The runfiles with which one adapter runs the case."""

    name: str
    adapter: str
    compiled: str
    inputs: str


@dataclass(frozen=True, kw_only=True)
class RunSettings:
    """A test that runs a case, as runs.bzl describes it."""

    case: CaseFile
    runs: Sequence[AdapterFiles]
    command: Sequence[str]
    """The command that runs this test again, less its label."""
    parity: bool
    divergence: Sequence[Mapping[str, str]] = ()
    reimport: bool = False
    live: Live | None = None
    models: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str) -> Self:
        values = json.loads(text)
        values["case"] = CaseFile(**values["case"])
        values["runs"] = [AdapterFiles(**run) for run in values["runs"]]
        values["live"] = values["live"] and Live(**values["live"])
        return cls(**values)
