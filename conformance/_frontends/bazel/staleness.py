"""Checks that a package's BUILD file is what the generator would write."""

import difflib
import posixpath
from collections.abc import Mapping
from itertools import islice
from pathlib import Path

from conformance._engine.loaders.cases import is_case_file
from conformance._engine.model.implementation import Implementation
from conformance._frontends.bazel.settings import PackageFiles
from conformance_codegen import build_file
from conformance_codegen.package import Package, updated_build_file
from conformance_codegen.suite import CONFIG, Suite

_DIFF_LINES = 40


def read_package(seen: PackageFiles) -> Package:
    config = [path for path in _configs(seen) if len(posixpath.dirname(path)) <= len(seen.name)][-1]
    suite = Suite.read(posixpath.dirname(config), Path(seen.files[config]))
    package = Package(seen.name, suite, other_suites=seen.other_suites)
    package.subpackages = sorted(
        name for name in seen.subpackages if suite.may_hold_cases(posixpath.join(seen.name, name))
    )
    package.files = {path: Path(seen.files[path]) for path in seen.files if suite.holds_case(path)}
    package.shipped = {
        path: Path(file)
        for path, file in seen.shipped.items()
        if is_case_file(posixpath.basename(path)) and ".files/" not in path
    }
    return package


def check_package(
    seen: PackageFiles, package: Package, adapters: Mapping[str, Implementation]
) -> list[str]:
    """Return what is wrong with the package, with what to do about it."""
    homeless = [path for path in package.files if posixpath.dirname(path) != seen.name]
    homeless += [path for path in _configs(seen) if len(posixpath.dirname(path)) > len(seen.name)]
    if homeless:
        stale = f"{homeless[0]} is in a folder that has no BUILD file."
    elif unseen := sorted(set(package.subpackages) - set(seen.recorded_subpackages)):
        folder = posixpath.join(seen.name, unseen[0])
        stale = (
            f"The generator has not seen the package {folder}, so a case in it may have no test. "
            f"If it is no part of the suite, add `{folder.removeprefix(f'{package.suite.folder}/')}"
            f"/*` to `exclude` in {CONFIG} first."
        )
    else:
        stale = _staleness(seen, package, adapters)
    return [f"{stale}\nTo mend it, run: {package.suite.regenerate}"] if stale else []


def _configs(seen: PackageFiles) -> list[str]:
    configs = (path for path in seen.files if posixpath.basename(path) == CONFIG)
    return sorted((path for path in configs if ".files/" not in path), key=len)


def _staleness(seen: PackageFiles, package: Package, adapters: Mapping[str, Implementation]) -> str:
    suite = package.suite
    where = next(p for n in build_file.NAMES if (p := posixpath.join(seen.name, n)) in seen.files)
    if suite.entries.keys() != adapters.keys():
        return f"{where} has other adapters than {posixpath.join(suite.folder, CONFIG)}."
    if suite.shipped and seen.name == suite.folder and not package.shipped:
        return f"{where} lacks the shipped cases."
    old = build_file.read(Path(seen.files[where]))
    new = updated_build_file(package, adapters, old)
    if new == old:
        return ""
    lines = difflib.unified_diff(old.splitlines(), new.splitlines(), n=1, lineterm="")
    return "\n".join([f"{where} is stale:", *islice(lines, 2, _DIFF_LINES)])
