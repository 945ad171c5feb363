"""What the rules in codegen/private tell the programs here, as JSON, and what those hand on."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from conformance._live.settings import Live

NO_ARGUMENTS = (
    "this test takes no --test_arg. Select cases with --test_filter, and give settings as flags, "
    "such as --@rules_conformance//:import"
)


class CaseFile(NamedTuple):
    id: str
    origin: str
    package: str
    """The package that has its tests."""
    path: str
    """The path that messages cite. The user can open it from the workspace root."""
    source: str
    """Where the file is: from the execution root for an action, and in the runfiles for a test."""

    @property
    def suite(self) -> str:
        """Return what tells two suites' runs of one shipped case apart."""
        return f"//{self.package}" if self.origin else ""


class PackageFiles(NamedTuple):
    """What the staleness test sees of a package."""

    name: str
    files: Mapping[str, str]
    """Where to read the BUILD file, conformance.yaml and all YAML, by path in the workspace."""
    shipped: Mapping[str, str]
    shipped_tags: Mapping[str, Sequence[str]]
    """The Bazel tags of the shipped cases that the package may have to answer for, by path."""
    subpackages: Sequence[str]
    recorded_subpackages: Sequence[str]
    other_suites: list[str] | None
    """This and the last are what the generator wrote down. None means that it did not look."""
    other_configs: Mapping[str, str]
    absent: Sequence[str]
    """The adapters whose `absent_if` holds, less those that `--adapter` leaves out."""
    real_tools: bool


class Compiled(NamedTuple):
    """What rendering leaves for a test beside the rendered files: the case, or else an error."""

    case: str = ""
    known_failures: str | None = None
    """The case's excerpt of the adapter's list."""
    error: str = ""


class AdapterFiles(NamedTuple):
    """The runfiles with which one adapter runs the case."""

    name: str
    adapter: str
    compiled: str
    inputs: str


class RunSettings(NamedTuple):
    """A test that runs a case, as runs.bzl describes it."""

    case: CaseFile
    runs: Sequence[AdapterFiles]
    command: Sequence[str]
    """The command that runs this test again, less its label."""
    parity: bool
    divergence: Sequence[Mapping[str, str]] = ()
    reimport: bool = False
    spellings: bool = False
    live: Live | None = None
    models: Mapping[str, str] = {}

    @classmethod
    def parse(cls, text: str) -> Self:
        values = json.loads(text)
        values["case"] = CaseFile(**values["case"])
        values["runs"] = [AdapterFiles(**run) for run in values["runs"]]
        values["live"] = values["live"] and Live(**values["live"])
        return cls(**values)


class UpdateSettings(NamedTuple):
    """The target that updates an adapter's list, as update.bzl describes it."""

    package: str
    name: str
    descriptor: str
    known_failures: str | None
    """Where the runfiles would have the list that the adapter's declaration names."""
    checks: Sequence[str]
    command: Sequence[str]
    """The command that runs this target again, less its label."""


def update_label(package: str, adapter: str) -> str:
    return f"//{package}:{adapter}.update"
