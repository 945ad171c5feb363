"""Finds a workspace's packages of cases, and what has to change in its BUILD files."""

import os
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from conformance._base.errors import InvalidInput, Problem, UsageError
from conformance._engine.implementation import Implementation
from conformance._engine.loading import find_case_files, is_case_file, shipped_cases
from conformance._format.document import parse_document
from conformance_codegen import build_file
from conformance_codegen.package import Package, updated_build_file
from conformance_codegen.suite import CONFIG, Built, Suite

_BOUNDARIES = {"MODULE.bazel", "REPO.bazel", "WORKSPACE", "WORKSPACE.bazel"}
_FIRST_CONFIG = """\
# Makes this folder, and all below it, a suite of Bazel tests.
schema: 1
adapters:
  reference: {}
"""


@dataclass(frozen=True)
class Change:
    path: Path
    text: str
    """Empty when the file is to go."""


def workspace_of(folder: Path) -> Path:
    for candidate in (folder, *folder.parents):
        if (candidate / "MODULE.bazel").exists():
            return candidate
    raise UsageError(f"{folder} is in no Bazel module: create MODULE.bazel at the workspace's root")


def read_build_file(path: Path) -> str:
    # Bazel takes any bytes in a comment or a string, so they have to survive.
    return path.read_text("utf-8", "surrogateescape") if path.is_file() else ""


def changes(root: Path, built: Built) -> list[Change]:
    """What would bring every BUILD file from `root` down up to date. Writes nothing."""
    workspace = workspace_of(root)
    folders = dict(_walk(workspace, root))
    suites, found = _suites(workspace, root, folders)
    adapters: dict[str, dict[str, Implementation]] = {}
    problems: list[Problem] = []
    for folder, names in folders.items():
        name = next((name for name in build_file.NAMES if name in names), build_file.NAMES[0])
        path = workspace / folder / name
        old = new = read_build_file(path)
        try:
            if package := _package(workspace, folder, names, suites):
                suite = package.suite
                if suite.folder not in adapters:
                    adapters[suite.folder] = suite.adapters(built)
                new = updated_build_file(package, adapters[suite.folder], old)
            elif build_file.has_section(old):
                new = build_file.without_section(old, posixpath.join(folder, name))
        except InvalidInput as error:
            problems += error.problems
        if new != old:
            found.append(Change(path, new))
    if problems:
        raise InvalidInput(dict.fromkeys(problems))
    return found


def _walk(workspace: Path, root: Path) -> Iterator[tuple[str, list[str]]]:
    """Each folder that Bazel sees as part of this module, with its files."""
    ignore = workspace / ".bazelignore"
    ignored = {line.strip().rstrip("/") for line in read_build_file(ignore).splitlines()} - {""}
    for parent, folders, names in os.walk(root):
        folder = _relative(Path(parent), workspace)
        if folder in ignored or (folder and _BOUNDARIES.intersection(names)):
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield folder, names


def _relative(folder: Path, workspace: Path) -> str:
    return "/".join(folder.relative_to(workspace).parts)


def _suites(
    workspace: Path, root: Path, folders: dict[str, list[str]]
) -> tuple[dict[str, Suite], list[Change]]:
    """By folder. Where there is none yet, one is begun."""
    above = [folder for folder in root.parents if folder.is_relative_to(workspace)]
    configured = [
        *(_relative(folder, workspace) for folder in above if (folder / CONFIG).exists()),
        *(folder for folder, names in folders.items() if CONFIG in names),
    ]
    if configured:
        return {name: Suite.read(name, workspace / name / CONFIG) for name in configured}, []
    home = root / "cases" if (root / "cases").is_dir() else root
    folder = _relative(home, workspace)
    suite = Suite(folder, parse_document(_FIRST_CONFIG, str(home / CONFIG))[0])
    inside = (names for name, names in folders.items() if (workspace / name).is_relative_to(home))
    if any(is_case_file(name) for names in inside for name in names):
        return {folder: suite}, [Change(home / CONFIG, _FIRST_CONFIG)]
    raise UsageError(f"{home}: no case and no {CONFIG} in this folder or below it")


def _package(
    workspace: Path, folder: str, names: list[str], suites: dict[str, Suite]
) -> Package | None:
    home = folder
    while home and home not in suites:
        home = posixpath.dirname(home)
    if not (suite := suites.get(home)):
        return None
    package = Package(folder, suite)
    for name in names:
        path = posixpath.join(folder, name)
        if suite.holds_case(path):
            package.files[path] = workspace / path
        elif suite.holds_case(posixpath.join(folder, name.lower())):
            raise InvalidInput([Problem(path, 1, 1, "make the extension lower-case")])
    if suite.shipped and folder == home:
        module = shipped_cases().parent
        files = find_case_files([shipped_cases()])
        package.shipped = {file.relative_to(module).as_posix(): file for file in files}
    # A suite's own folder is always a package: its test notices cases in new folders.
    return package if package.files or folder == home else None
