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
from conformance_codegen.lists import entries_without_case
from conformance_codegen.package import Package, updated_build_file
from conformance_codegen.suite import CONFIG, Suite

_DIFF_LINES = 40


def check_package(seen: PackageFiles, adapters: Mapping[str, Implementation]) -> list[str]:
    """Return what is wrong with the package, each with what to do about it."""
    configs = [path for path in seen.files if posixpath.basename(path) == CONFIG]
    configs = sorted((path for path in configs if ".files/" not in path), key=len)
    config = [path for path in configs if len(posixpath.dirname(path)) <= len(seen.name)][-1]
    suite = Suite.read(posixpath.dirname(config), Path(seen.files[config]))
    package = Package(seen.name, suite, other_suites=list(seen.other_suites))
    package.files = {path: Path(seen.files[path]) for path in seen.files if suite.holds_case(path)}
    package.shipped = {
        path: Path(file)
        for path, file in seen.shipped.items()
        if is_case_file(posixpath.basename(path)) and ".files/" not in path
    }
    homeless = [path for path in package.files if posixpath.dirname(path) != seen.name]
    homeless += [path for path in configs if len(path) > len(config)]
    if homeless:
        stale = f"{homeless[0]} is in a folder that has no BUILD file."
    else:
        stale = _staleness(seen, package, adapters)
    if stale:
        return [f"{stale}\nTo mend it, run: {suite.regenerate}"]
    own_ids = {posixpath.splitext(path)[0] for path in package.files}
    return entries_without_case(
        adapters.values(), own_ids, set(seen.shipped_ids), lambda each: _is_in_view(seen, each)
    )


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


def _is_in_view(seen: PackageFiles, case_id: str) -> bool:
    """Tell whether this package's test would see a case with this id, if there were one."""

    def lies_in(folder: str) -> bool:
        return not folder or case_id.startswith(f"{folder}/")

    if lies_in(seen.name):
        return not any(lies_in(posixpath.join(seen.name, name)) for name in seen.subpackages)
    # The package of the shipped cases answers for the ids that belong to no other suite.
    return bool(seen.shipped) and not any(map(lies_in, seen.other_suites))
