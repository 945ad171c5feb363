"""Finds a workspace's packages of cases, and what has to change in its BUILD files."""

import posixpath
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from conformance._base.errors import InvalidInput, Problem, UsageError
from conformance._engine.loaders.cases import is_case_file
from conformance._engine.model.implementation import Implementation
from conformance._format.document import parse_document
from conformance_codegen import build_file, shipped
from conformance_codegen.cases import read_cases
from conformance_codegen.folders import Folder, relative_name, walk, workspace_of
from conformance_codegen.in_parallel import survey_ahead
from conformance_codegen.lists import entries_without_case
from conformance_codegen.package import Package, format_declarations, updated_build_file
from conformance_codegen.suite import CONFIG, Built, Suite, lies_in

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
    problems: list[Problem] = []
    packages = _find_packages(workspace, folders, suites, problems)
    everywhere = cache(lambda: find_suites(workspace, workspace, list(walk(workspace, workspace))))
    for folder in folders:
        path = _build_file(workspace / folder.name)
        old = new = build_file.read(path)
        try:
            if package := packages.get(folder.name):
                suite = package.suite
                if suite.folder not in adapters:
                    adapters[suite.folder] = suite.adapters(built)
                    _survey_ahead(suite, packages.values(), adapters[suite.folder])
                asked = adapters[suite.folder]
                if not _awaits_its_generator(workspace, suite, asked):
                    _add_other_cases(package, asked, everywhere)
                    new = updated_build_file(package, asked, old)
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
        files = {path: file for each in packages.values() for path, file in each.files.items()}
        updates.files += _index_updates(workspace, files)
        ids = {posixpath.splitext(path)[0] for path in files}
        shipped_ids = {posixpath.splitext(path)[0] for path in shipped.shipped_files()}
        every = [adapter for asked in adapters.values() for adapter in asked.values()]
        updates.unresolved += entries_without_case(every, ids | shipped_ids)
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
    if package.files or folder.name == home:
        return package
    # No test sees into another package, so one that is written by hand needs a test of its own.
    file = _build_file(workspace / folder.name)
    if not file.is_file() or not suite.may_hold_cases(folder.name):
        return None
    text = build_file.read(file)
    is_all_ours = build_file.has_section(text) and not build_file.without_section(text, str(file))
    return None if is_all_ours else package


def _survey_ahead(
    suite: Suite, packages: Iterable[Package], adapters: Mapping[str, Implementation]
) -> None:
    own = [package for package in packages if package.suite is suite]
    files = {path: file for package in own for path, file in package.files.items()}
    surveyed = survey_ahead(files, adapters)
    for package in own:
        package.surveyed = surveyed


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


def _find_packages(
    workspace: Path, folders: list[Folder], suites: Mapping[str, Suite], problems: list[Problem]
) -> dict[str, Package]:
    packages = {}
    for folder in folders:
        try:
            if package := find_package(workspace, folder, suites):
                packages[folder.name] = package
        except InvalidInput as error:
            problems += error.problems
    for name in sorted(packages):
        above = ("/".join(folder.parts) for folder in Path(name).parents)
        parent = next((packages[folder] for folder in above if folder in packages), None)
        if parent and parent.suite.may_hold_cases(name):
            parent.subpackages.append(name.removeprefix(f"{parent.name}/"))
    return packages


def _add_other_cases(
    package: Package,
    asked: Mapping[str, Implementation],
    everywhere: Callable[[], Mapping[str, Suite]],
) -> None:
    """Add the shipped cases, and the suites whose cases the known-failure lists may name."""
    suite = package.suite
    if suite.shipped and package.name == suite.folder:
        package.shipped = shipped.shipped_files()
    if not suite.shipped and not any(adapter.known_failures for adapter in asked.values()):
        return
    # The command line may give the shipped Terraform adapter a table, and so a list.
    listed = [n for n, adapter in asked.items() if adapter.known_failures or n == "terraform"]
    package.other_suites = sorted(
        home
        for home, other in everywhere().items()
        if home != suite.folder
        and (lies_in(home, suite.folder) or any(suite.shares_list(name, other) for name in listed))
    )


def _index_updates(workspace: Path, files: Mapping[str, Path]) -> Iterator[Update]:
    """Only the module that ships the cases has their index."""
    if (path := workspace / shipped.INDEX).is_file():
        own = {name: file for name, file in files.items() if name.startswith(shipped.FOLDER)}
        if (text := shipped.format_index(read_cases(own))) != build_file.read(path):
            yield Update(path, text)
