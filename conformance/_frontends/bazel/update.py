"""`bazel run //PACKAGE:ADAPTER.update` runs a package's cases, and writes the workspace's list.

Usage: update SETTINGS [FLAGS OF `conformance run`]
"""

import argparse
import json
import os
import posixpath
import sys
from collections.abc import Iterator
from pathlib import Path

from conformance._base.errors import ConformanceError, InvalidInput, UsageError
from conformance._engine.known.reading import read_list
from conformance._engine.known.refreshing import is_new
from conformance._engine.loaders.adapters import configure
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.shipped import is_shipped_list, listed_ids, plain_id
from conformance._frontends.bazel.settings import UpdateSettings, update_label
from conformance._frontends.cli.testing import run
from conformance._frontends.descriptors import load_described
from conformance._frontends.updating import Target
from conformance_codegen import shipped
from conformance_codegen.cases import bazel_tags, read_cases
from conformance_codegen.folders import walk
from conformance_codegen.package import Package
from conformance_codegen.suite import CONFIG, lies_in
from conformance_codegen.workspace import find_package, find_suites


def main(settings_text: str, *arguments: str) -> int:
    settings = UpdateSettings(**json.loads(settings_text))
    workspace = Path(os.environ["BUILD_WORKSPACE_DIRECTORY"])
    os.chdir(workspace)
    packages = _packages(workspace)
    home = next((each for each in packages if each.name == settings.package), None)
    if not home or settings.name not in home.suite.entries:
        raise UsageError(f"the BUILD file of //{settings.package} is stale; generate it again")
    own = [p for p in packages if p.suite is home.suite and lies_in(f"{p.name}/", home.name)]
    paths = [f"./{path}" for package in own for path in package.files]
    paths += map(str, home.shipped.values())
    if not paths:
        raise UsageError(f"//{home.name} has no case")
    adapter = _adapter(settings)
    label = update_label(settings.package, settings.name)
    target = Target(
        adapter=adapter,
        gone=list(_gone(adapter, home, packages)),
        command=(*settings.command, label),
        how_to_name=f"in {posixpath.join(home.suite.folder, CONFIG)}, and generate again",
    )
    parser = argparse.ArgumentParser(prog=label, allow_abbrev=False)
    run.configure(parser)
    flags = ["--update", *(f"--{check}" for check in settings.checks), *arguments]
    run.begin_outputs(flags)
    args = parser.parse_args([*paths, *flags])
    if args.adapter:
        parser.error("the target chooses the adapter; remove --adapter")
    return run.main(args, target)


def _packages(workspace: Path) -> list[Package]:
    """Return the packages of every suite, each with the shipped cases that it runs."""
    folders = list(walk(workspace, workspace))
    suites = find_suites(workspace, workspace, folders)
    packages = list(filter(None, (find_package(workspace, folder, suites) for folder in folders)))
    choosers = [each for each in packages if each.suite.shipped and each.name == each.suite.folder]
    files = shipped.shipped_files() if choosers else {}
    for path, case in read_cases(files).items():
        for package in choosers:
            if shipped.is_chosen(package.suite, path, bazel_tags(case)):
                package.shipped[path] = files[path]
    return packages


def _adapter(settings: UpdateSettings) -> Implementation:
    """Load the adapter, with the workspace's own file as its list."""
    runfiles = Path(os.environ["RUNFILES_DIR"])
    adapter = load_described(runfiles / settings.descriptor, runfiles, settings.name)
    if settings.known_failures:
        configure(adapter, {"known_failures": runfiles / settings.known_failures})
    if adapter.known_failures and not is_shipped_list(adapter.known_failures):
        path = Path(os.path.normpath(adapter.known_failures))
        if not path.is_relative_to(runfiles / "_main"):
            raise UsageError(f"{path.name} is no source file of this module")
        # A `python_library` keeps its package's files in a folder of its own.
        parts = path.relative_to(runfiles / "_main").parts
        adapter.known_failures = Path(*(part for part in parts if not part.endswith(".lib")))
    return adapter


def _gone(adapter: Implementation, home: Package, packages: list[Package]) -> Iterator[str]:
    """Yield the ids that this package answers for, and that no suite with this list runs now."""
    if not adapter.known_failures or is_new(adapter.known_failures):
        return
    sharing = (p for p in packages if home.suite.shares_list(adapter.name, p.suite))
    running = {
        listed
        for package in sharing
        for is_shipped, paths in ((False, package.files), (True, package.shipped))
        for path in paths
        for listed in listed_ids(posixpath.splitext(path)[0], shipped=is_shipped)
    }
    for listed in read_list(adapter.known_failures).gated_ids() - running:
        if home.name == home.suite.folder or lies_in(plain_id(listed), home.name):
            yield listed


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except ConformanceError as error:
        print(error, file=sys.stderr)
        sys.exit(2 if isinstance(error, UsageError | InvalidInput) else 3)
