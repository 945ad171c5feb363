"""A package's generated section, from its cases and what each adapter makes of them."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from conformance._base.errors import InvalidInput, Problem
from conformance._engine.model.implementation import Implementation
from conformance_codegen import build_file, shipped, starlark
from conformance_codegen.cases import read_cases
from conformance_codegen.suite import CONFIG, GENERATOR, Suite
from conformance_codegen.targets import Surveyed, Targets, survey

STALENESS_TEST = "build_file_test"

_SHIPPED_SUITE = "shipped_cases"
_NAME = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.+=,@~-]*")
_WILDCARDS = ("all", "all-targets")


@dataclass
class Package:
    name: str
    """The path of its folder from the workspace root."""
    suite: Suite
    files: dict[str, Path] = field(default_factory=dict)
    """Where to read each case, by its path from the workspace root."""
    shipped: dict[str, Path] = field(default_factory=dict)
    """The same for the shipped cases, if this package runs any."""
    other_suites: list[str] | None = None
    """The folders of the suites that lie in this one or share a list with it, if it has a list."""
    subpackages: list[str] = field(default_factory=list)
    """The nearest packages below it that may hold cases, from its own folder."""
    surveyed: Mapping[str, Surveyed] = field(default_factory=dict)
    """The cases that have been surveyed already, by path."""


def updated_build_file(package: Package, adapters: Mapping[str, Implementation], old: str) -> str:
    """Return `old` with this package's targets. `InvalidInput` has every problem of its cases."""
    suite = package.suite
    is_home = package.name == suite.folder
    surveyed = [
        package.surveyed.get(path) or survey(path, file, adapters)
        for path, file in sorted(package.files.items())
    ]
    targets = [each for each, _ in surveyed if each]
    problems = [problem for _, found in surveyed for problem in found]
    where = posixpath.join(package.name, "BUILD.bazel")
    hand_written = build_file.hand_written_names(old, where)
    problems += _name_problems(package, targets, hand_written)
    if problems:
        raise InvalidInput(problems)
    answers = None
    if is_home and suite.shipped:
        answers = shipped.ask(suite, suite.shipped, read_cases(package.shipped), adapters)
    section = starlark.render(
        "section.bazel.j2",
        adapters={name: entry.tests for name, entry in suite.entries.items()},
        cases=sorted(targets, key=lambda case: case.name),
        choice=suite.shipped,
        config=CONFIG if is_home else f"//{suite.folder}:{CONFIG}",
        declarations=format_declarations(suite, hand_written) if is_home else "",
        divergence=suite.divergence if targets or answers else [],
        exclude=suite.exclude,
        format=build_file.FORMAT,
        other_suites=package.other_suites,
        parity=suite.parity,
        shipped=answers,
        shipped_suite=_SHIPPED_SUITE,
        staleness_test=STALENESS_TEST,
        subpackages=package.subpackages,
    )
    return build_file.with_section(old, section, where)


def format_declarations(suite: Suite, hand_written: set[str]) -> str:
    """Write the targets of the adapters that the suite declares, and its generator."""
    declared = {
        f"{name}.adapter": entry.declaration
        for name, entry in suite.entries.items()
        if entry.declaration
    }
    return starlark.render(
        "declarations.bazel.j2",
        built=[] if GENERATOR in hand_written else suite.built,
        declared=declared,
        generator=GENERATOR,
    )


def _name_problems(
    package: Package, cases: list[Targets], hand_written: set[str]
) -> Iterator[Problem]:
    suite = package.suite
    adapters = list(suite.entries)
    endings = ["", ".inputs", ".live", ".parity", *(f".{name}" for name in adapters)]
    endings += [f".{name}.live" for name in adapters]
    generated = [STALENESS_TEST, "case_files", *(f"_only_{name}" for name in adapters)]
    generated += [f"{name}.update" for name in adapters]
    if package.name == suite.folder:
        generated += [f"{name}.adapter" for name in adapters if suite.entries[name].declaration]
        if suite.built:
            generated.append(GENERATOR)
        if suite.shipped:
            generated.append(_SHIPPED_SUITE)
    owners = dict.fromkeys(hand_written, "a hand-written target")
    owners |= dict.fromkeys(_WILDCARDS, "a Bazel wildcard")
    owners |= dict.fromkeys(generated, "a generated target")
    owners |= {case.src: "a file" for case in cases}
    for case in cases:
        parts = [*filter(None, package.name.split("/")), case.name]
        if bad := next((part for part in parts if not _NAME.fullmatch(part)), None):
            message = f"{bad!r} cannot be in a label; rename it with letters, digits, _ - and ."
            yield Problem(case.path, 1, 1, message)
            continue
        names = [case.name + ending for ending in endings]
        if taken := next((name for name in names if name in owners), None):
            message = f"its target :{taken} collides with {owners[taken]}; rename the file"
            yield Problem(case.path, 1, 1, message)
        owners |= dict.fromkeys(names, f"a target of {case.path}")
