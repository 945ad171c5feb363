"""Finds a workspace's packages of cases, and what has to change in its BUILD files."""

import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from conformance._base.errors import InvalidInput, Problem, UsageError
from conformance._engine.loaders.cases import is_case_file
from conformance._engine.model.implementation import Implementation
from conformance._format.document import parse_document
from conformance_codegen import build_file, shipped
from conformance_codegen.cases import read_cases
from conformance_codegen.folders import Folder, relative_name, walk, workspace_of
from conformance_codegen.lists import entries_without_case
from conformance_codegen.package import Package, format_declarations, updated_build_file
from conformance_codegen.suite import CONFIG, Built, Suite

_FIRST_CONFIG = """\
# Makes this folder, and all below it, a suite of Bazel tests.
schema: 1
adapters:
  reference: {}
"""


@dataclass(frozen=True)
class Update:
    path: Path
    text: str
    """The new text, which is empty when the file is to go."""


@dataclass
class Updates:
    files: list[Update] = field(default_factory=list)
    unresolved: list[str] = field(default_factory=list)
    """What writing the files does not put right, each as a sentence for the user."""


def find_updates(root: Path, built: Built) -> Updates:
    """Return what would bring every BUILD file from `root` down up to date. Write nothing."""
    workspace = workspace_of(root)
    folders = list(walk(workspace, root))
    updates = Updates()
    suites = find_suites(workspace, root, folders) or _first_suite(root, folders, updates)
    adapters: dict[str, dict[str, Implementation]] = {}
    packages: list[Package] = []
    problems: list[Problem] = []
    for folder in folders:
        path = _build_file(workspace / folder.name)
        old = new = build_file.read(path)
        try:
            if package := find_package(workspace, folder, suites):
                packages.append(package)
                suite = package.suite
                if suite.folder not in adapters:
                    adapters[suite.folder] = suite.adapters(built)
                if not _awaits_its_generator(workspace, suite, adapters[suite.folder]):
                    _add_shipped(workspace, package)
                    new = updated_build_file(package, adapters[suite.folder], old)
            elif build_file.has_section(old):
                new = build_file.without_section(old, posixpath.join(folder.name, path.name))
        except InvalidInput as error:
            problems += error.problems
        if new != old:
            updates.files.append(Update(path, new))
    if problems:
        raise InvalidInput(dict.fromkeys(problems))
    for home, asked in adapters.items():
        if unasked := ", ".join(sorted(suites[home].entries.keys() - asked.keys())):
            hint = f"to ask it which cases it supports, run: {suites[home].regenerate}"
            updates.unresolved.append(f"only Bazel can build {unasked}; {hint}")
    if root == workspace:
        files = {path: file for package in packages for path, file in package.files.items()}
        updates.files += _index_updates(workspace, files)
        ids = {posixpath.splitext(path)[0] for path in files}
        shipped_ids = {posixpath.splitext(path)[0] for path in shipped.shipped_files()}
        every = [adapter for asked in adapters.values() for adapter in asked.values()]
        updates.unresolved += entries_without_case(every, ids, shipped_ids)
    return updates


def find_suites(workspace: Path, root: Path, folders: list[Folder]) -> dict[str, Suite]:
    """Return the suites that lie in these folders or above `root`, by folder."""
    above = [folder for folder in root.parents if folder.is_relative_to(workspace)]
    homes = [
        *(relative_name(folder, workspace) for folder in above if (folder / CONFIG).exists()),
        *(folder.name for folder in folders if CONFIG in folder.files),
    ]
    return {home: Suite.read(home, workspace / home / CONFIG) for home in homes}


def find_package(workspace: Path, folder: Folder, suites: Mapping[str, Suite]) -> Package | None:
    home = folder.name
    while home and home not in suites:
        home = posixpath.dirname(home)
    if not (suite := suites.get(home)):
        return None
    package = Package(folder.name, suite)
    for name in folder.files:
        path = posixpath.join(folder.name, name)
        if suite.holds_case(path):
            package.files[path] = workspace / path
        elif suite.holds_case(posixpath.join(folder.name, name.lower())):
            raise InvalidInput([Problem(path, 1, 1, "make the extension lower-case")])
    for name in folder.links:
        link = posixpath.join(folder.name, name)
        files = (workspace / link).rglob("*.y*ml")
        if any(suite.holds_case(file.relative_to(workspace).as_posix()) for file in files):
            message = "a linked folder gets no BUILD file; link each case, or `exclude` them"
            raise InvalidInput([Problem(link, 1, 1, message)])
    # A suite's own folder is always a package: its test notices cases in new folders.
    return package if package.files or folder.name == home else None


def _build_file(folder: Path) -> Path:
    paths = [folder / name for name in build_file.NAMES]
    return next(filter(Path.is_file, paths), paths[0])


def _first_suite(root: Path, folders: list[Folder], updates: Updates) -> dict[str, Suite]:
    """Begin a suite in a workspace that has cases but no conformance.yaml."""
    workspace = workspace_of(root)
    home = root / "cases" if (root / "cases").is_dir() else root
    inside = (folder for folder in folders if (workspace / folder.name).is_relative_to(home))
    if not any(is_case_file(name) for folder in inside for name in folder.files):
        raise UsageError(f"{home}: no case and no {CONFIG} in this folder or below it")
    updates.files.append(Update(home / CONFIG, _FIRST_CONFIG))
    name = relative_name(home, workspace)
    return {name: Suite(name, parse_document(_FIRST_CONFIG, str(home / CONFIG))[0])}


def _awaits_its_generator(
    workspace: Path, suite: Suite, asked: Mapping[str, Implementation]
) -> bool:
    """Tell whether the suite has a working generator target, which knows more than this run."""
    if asked.keys() == suite.entries.keys():
        return False
    path = _build_file(workspace / suite.folder)
    text = build_file.read(path)
    return format_declarations(suite, build_file.hand_written_names(text, str(path))) in text


def _add_shipped(workspace: Path, package: Package) -> None:
    suite = package.suite
    if not suite.shipped or package.name != suite.folder:
        return
    package.shipped = shipped.shipped_files()
    everywhere = find_suites(workspace, workspace, list(walk(workspace, workspace)))
    package.other_suites = sorted(
        home
        for home, other in everywhere.items()
        if home != suite.folder and other.entries.keys() & suite.entries.keys()
    )


def _index_updates(workspace: Path, files: Mapping[str, Path]) -> Iterator[Update]:
    """Only the module that ships the cases has their index."""
    if (path := workspace / shipped.INDEX).is_file():
        own = {name: file for name, file in files.items() if name.startswith(shipped.FOLDER)}
        if (text := shipped.format_index(read_cases(own))) != build_file.read(path):
            yield Update(path, text)
