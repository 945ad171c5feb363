"""What one case's targets are made from: its file, and what each adapter makes of it."""

import dataclasses
import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from conformance._base.errors import Problem
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.results.result import Verdict
from conformance_codegen import build_file
from conformance_codegen.cases import bazel_tags, check_case, is_fitted, verdict_without_running

# A case's tag must not take it out of the sandbox, the cache or a wildcard.
_BAZEL_TAGS = re.compile(
    r"live|manual|real-tool|local|external|exclusive(-if-local)?|block-network"
    r"|no-(cache|sandbox|local|remote.*)|(requires|supports|disable)-.*|(cpu|resources):.*"
)


@dataclass(frozen=True)
class Targets:
    name: str
    src: str
    path: str
    folders: list[str]
    live: bool
    tags: list[str]
    skipped: list[str]
    unsupported: list[str]
    fitted: list[str]


Surveyed = tuple[Targets | None, list[Problem]]
"""An invalid case has no targets. A valid one may still have problems in Bazel."""


def survey(path: str, file: Path, adapters: Mapping[str, Implementation]) -> Surveyed:
    case, problems = check_case(posixpath.splitext(path)[0], file, path)
    if not case:
        return None, [problem for problem in problems if not problem.warning]
    verdicts = {name: verdict_without_running(case, adapter) for name, adapter in adapters.items()}
    targets = Targets(
        name=posixpath.basename(case.id),
        src=posixpath.basename(path),
        path=path,
        folders=sorted(case.folders),
        live=case.live,
        tags=bazel_tags(case),
        skipped=sorted(name for name in verdicts if verdicts[name] is Verdict.SKIPPED),
        unsupported=sorted(name for name in verdicts if verdicts[name] is Verdict.UNSUPPORTED),
        fitted=sorted(n for n in verdicts if not verdicts[n] and is_fitted(case, adapters[n])),
    )
    problems = [*_tag_problems(case), *_folder_problems(case)]
    return targets, [dataclasses.replace(problem, path=path) for problem in problems]


def _tag_problems(case: Case) -> Iterator[Problem]:
    for index, tag in enumerate(case.tags):
        if _BAZEL_TAGS.fullmatch(tag):
            message = f"the tag {tag!r} would change how Bazel runs the case; rename it"
            yield case.document.problem(("tags", index), message)


def _folder_problems(case: Case) -> Iterator[Problem]:
    """Refuse the files that Bazel would leave out of a case's inputs, or could not name."""
    here = Path(case.path).parent
    for file in sorted(file for folder in case.folders for file in (here / folder).rglob("*")):
        name = file.relative_to(here).as_posix()
        if file.name in build_file.NAMES and file.is_file():
            message = f"{name} would make its folder a Bazel package; give it under `files`"
            yield case.document.problem((), message)
        elif ":" in file.name:
            message = f"{name} cannot be in a label, because of the colon; give it under `files`"
            yield case.document.problem((), message)
