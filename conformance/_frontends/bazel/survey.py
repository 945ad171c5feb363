"""Asks a provider's table which cases it cannot express, for codegen/private/given_provider.bzl.

It copies the table into the current folder, and writes a `Survey` to survey.json there.

Usage: survey WORKSPACE TABLE
"""

import json
import os
import posixpath
import shutil
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from conformance._base.errors import ConformanceError
from conformance._engine.loaders.adapters import load_adapter
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.shipped import shipped_cases
from conformance._engine.results.result import Verdict
from conformance._format import values
from conformance._format.document import read_document
from conformance_codegen.cases import check_case, verdict_without_running
from conformance_codegen.folders import walk
from conformance_codegen.shipped import shipped_files
from conformance_codegen.suite import CONFIG, TERRAFORM
from conformance_codegen.workspace import find_package, find_suites

_ENDINGS = (".json", ".py", ".yaml", ".yml")
_COPY = "@conformance_provider//:table/"


@dataclass
class Survey:
    provider: str
    """The shipped table's name, or the label of the copy."""
    data: list[str] = field(default_factory=list)
    """The labels of the copies of the files that the table names."""
    unsupported: list[str] = field(default_factory=list)
    unsupported_shipped: list[str] = field(default_factory=list)
    files_read: list[str] = field(default_factory=list)
    folders_read: list[str] = field(default_factory=list)
    """Bazel asks again when one of these files changes, or one of these folders has other files."""


def main(workspace: str, table: str) -> None:
    adapter = load_adapter(TERRAFORM, provider=table)
    survey = Survey(table)
    if "/" in table:
        _copy_table(Path(table), survey)
    survey.folders_read.append(str(shipped_cases()))
    survey.unsupported = _unsupported(dict(_own_files(Path(workspace), survey)), adapter, survey)
    if shipped_cases().parent.samefile(workspace):
        survey.unsupported_shipped = survey.unsupported
    else:
        survey.unsupported_shipped = _unsupported(shipped_files(), adapter, survey)
    Path("survey.json").write_text(json.dumps(vars(survey)))


def _copy_table(table: Path, survey: Survey) -> None:
    """Copy the table and each file that it names, such as its hooks and its list."""
    texts = (each for _, each in values.walk(read_document(table).data) if isinstance(each, str))
    # A hook is named as FILE:FUNCTION.
    names = [text.partition(":")[0] for text in texts]
    named = [
        Path(os.path.normpath(table.parent / name)) for name in names if name.endswith(_ENDINGS)
    ]
    files = list(dict.fromkeys([table, *filter(os.path.isfile, named)]))
    root = os.path.commonpath([file.parent for file in files])
    for file in files:
        copy = Path("table", file.relative_to(root))
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    survey.provider, *survey.data = (_COPY + file.relative_to(root).as_posix() for file in files)
    survey.files_read += map(str, files)


def _own_files(workspace: Path, survey: Survey) -> Iterator[tuple[str, Path]]:
    """Yield the cases of the workspace's suites that run the shipped Terraform adapter."""
    folders = list(walk(workspace, workspace))
    suites = find_suites(workspace, workspace, folders)
    survey.files_read += (str(workspace / home / CONFIG) for home in suites)
    for folder in folders:
        package = find_package(workspace, folder, suites)
        entries = package.suite.entries.values() if package else ()
        if package and any(entry.target.endswith("//adapters:terraform") for entry in entries):
            survey.folders_read.append(str(workspace / folder.name))
            yield from package.files.items()


def _unsupported(files: Mapping[str, Path], adapter: Implementation, survey: Survey) -> list[str]:
    ids = []
    for path, file in sorted(files.items()):
        survey.files_read.append(str(file))
        # An invalid case keeps its test, which reports the problem.
        case, _ = check_case(posixpath.splitext(path)[0], file, path)
        if case and verdict_without_running(case, adapter) is Verdict.UNSUPPORTED:
            ids.append(case.id)
    return ids


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except ConformanceError as error:
        sys.exit(str(error))
