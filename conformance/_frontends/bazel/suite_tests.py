"""Writes to survey.json the names that --test_filter can select, for codegen/private/survey.bzl.

Usage: suite_tests WORKSPACE
"""

import json
import posixpath
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from conformance._base.errors import ConformanceError
from conformance_codegen import shipped
from conformance_codegen.cases import bazel_tags, read_cases
from conformance_codegen.folders import walk
from conformance_codegen.package import STALENESS_TEST, Package
from conformance_codegen.suite import CONFIG
from conformance_codegen.workspace import find_package, find_suites


def main(workspace: Path) -> None:
    folders = list(walk(workspace, workspace))
    suites = find_suites(workspace, workspace, folders)
    packages = filter(None, (find_package(workspace, folder, suites) for folder in folders))
    survey = {
        "test_ids": [test for package in packages for test in _test_ids(package)],
        "files_read": [str(workspace / home / CONFIG) for home in suites],
        "folders_read": [str(workspace / folder.name) for folder in folders],
    }
    Path("survey.json").write_text(json.dumps(survey))


def _test_ids(package: Package) -> Iterator[str]:
    suite, paths = package.suite, list(package.files)
    if suite.shipped and package.name == suite.folder:
        paths += (path for path, tags in _shipped().items() if shipped.is_chosen(suite, path, tags))
    endings = ["", *(f".{name}{live}" for name in suite.entries for live in ("", ".live"))]
    endings += [".parity"] if suite.parity else []
    yield posixpath.join(package.name, STALENESS_TEST)
    yield from (posixpath.splitext(path)[0] + ending for path in paths for ending in endings)


@cache
def _shipped() -> dict[str, list[str]]:
    return {path: bazel_tags(case) for path, case in read_cases(shipped.shipped_files()).items()}


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except ConformanceError as error:
        sys.exit(str(error))
