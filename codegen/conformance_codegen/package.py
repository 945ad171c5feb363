"""A package's generated section, from its cases and what each adapter makes of them."""

import json
import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from conformance._base.errors import AdapterError, InvalidInput, Problem, Unsupported
from conformance._engine.case import Case
from conformance._engine.implementation import Implementation
from conformance._engine.inputs import exclusion, render_inputs
from conformance._engine.loading import check_text
from conformance._engine.result import Verdict
from conformance._format.document import read_text
from conformance_codegen import build_file
from conformance_codegen.suite import CONFIG, Suite

if TYPE_CHECKING:
    import jinja2

STALENESS_TEST = "build_file_test"

_NAME = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.+=,@~-]*")
_WILDCARDS = ("all", "all-targets")
# A case's tag must not take it out of the sandbox, the cache or a wildcard.
_BAZEL_TAGS = re.compile(
    r"live|manual|real-tool|local|external|exclusive(-if-local)?|block-network"
    r"|no-(cache|sandbox|local|remote.*)|(requires|supports|disable)-.*|(cpu|resources):.*"
)


@dataclass
class Package:
    name: str
    """Its folder, from the workspace root."""
    suite: Suite
    files: dict[str, Path] = field(default_factory=dict)
    """Where to read each case, by its path from the workspace root."""
    shipped: dict[str, Path] = field(default_factory=dict)
    """The same for the module's own cases, by `cases/KIND/NAME.yaml`."""


@dataclass(frozen=True)
class _Targets:
    name: str
    src: str
    path: str
    live: bool
    tags: list[str]
    skipped: list[str]
    unsupported: list[str]


def check_case(path: str, file: Path) -> tuple[Case | None, list[Problem]]:
    """The case in `file`, known by `path` wherever the workspace is."""
    try:
        text = read_text(file)
    except InvalidInput as error:
        return None, [Problem(path, p.line, p.column, p.message) for p in error.problems]
    return check_text(text, path, posixpath.splitext(path)[0])


def updated_build_file(package: Package, adapters: Mapping[str, Implementation], old: str) -> str:
    """`old` with this package's targets. Raises `InvalidInput`, with every problem of its cases."""
    suite = package.suite
    sources = [
        *((path, file, posixpath.basename(path), "") for path, file in package.files.items()),
        *(
            (path, file, path.removeprefix("cases/"), "@rules_conformance//")
            for path, file in package.shipped.items()
        ),
    ]
    cases, problems = [], []
    for path, file, name, module in sorted(sources):
        case, found = check_case(path, file)
        problems += [problem for problem in found if not problem.warning]
        if case:
            problems += _tag_problems(case)
            src = module + ":".join(posixpath.split(path)) if module else name
            cases.append(_targets(case, posixpath.splitext(name)[0], src, adapters))
    where = posixpath.join(package.name, "BUILD.bazel")
    problems += _name_problems(package, cases, build_file.hand_written_names(old, where))
    if problems:
        raise InvalidInput(problems)
    section = _template().render(
        adapters=suite.entries,
        cases=sorted(cases, key=lambda case: case.name),
        config=CONFIG if package.name == suite.folder else f"//{suite.folder}:{CONFIG}",
        format=build_file.FORMAT,
        parity=suite.parity,
        shipped=bool(package.shipped),
        staleness_test=STALENESS_TEST,
    )
    return build_file.with_section(old, section, where)


def _targets(case: Case, name: str, src: str, adapters: Mapping[str, Implementation]) -> _Targets:
    verdicts = {key: _verdict_without_running(case, adapter) for key, adapter in adapters.items()}
    return _Targets(
        name=name,
        src=src,
        path=case.path,
        live=case.live,
        tags=sorted({*case.tags, *([f"tier-{case.tier}"] if case.tier else [])}),
        skipped=[key for key, verdict in verdicts.items() if verdict is Verdict.SKIPPED],
        unsupported=[key for key, verdict in verdicts.items() if verdict is Verdict.UNSUPPORTED],
    )


def _verdict_without_running(case: Case, adapter: Implementation) -> Verdict | None:
    if excluded := exclusion(case, adapter):
        return excluded[0]
    try:
        render_inputs(case, adapter)
    except Unsupported:
        return Verdict.UNSUPPORTED
    except AdapterError:
        # The case keeps its test, which will report this.
        return Verdict.ERRORED
    return None


def _tag_problems(case: Case) -> Iterator[Problem]:
    for index, tag in enumerate(case.tags):
        if _BAZEL_TAGS.fullmatch(tag):
            message = f"the tag {tag!r} would change how Bazel runs the case; rename it"
            yield case.document.problem(("tags", index), message)


def _name_problems(
    package: Package, cases: list[_Targets], hand_written: set[str]
) -> Iterator[Problem]:
    adapters = list(package.suite.entries)
    endings = ["", ".inputs", ".live", ".parity", *(f".{name}" for name in adapters)]
    endings += [f".{name}.live" for name in adapters]
    owners = dict.fromkeys(hand_written, "a hand-written target")
    owners |= dict.fromkeys(_WILDCARDS, "a Bazel wildcard")
    owners |= dict.fromkeys(
        [STALENESS_TEST, "case_files", *(f"_only_{name}" for name in adapters)],
        "a generated target",
    )
    owners |= {case.src: "a file" for case in cases}
    for case in cases:
        parts = [*filter(None, package.name.split("/")), *case.name.split("/")]
        if bad := next((part for part in parts if not _NAME.fullmatch(part)), None):
            message = f"{bad!r} cannot be in a label; rename it with letters, digits, _ - and ."
            yield Problem(case.path, 1, 1, message)
            continue
        names = [case.name + ending for ending in endings]
        if taken := next((name for name in names if name in owners), None):
            message = f"its target :{taken} collides with {owners[taken]}; rename the file"
            yield Problem(case.path, 1, 1, message)
        owners |= dict.fromkeys(names, f"a target of {case.path}")


def _starlark(value: object, indent: int = 4) -> str:
    """A value as buildifier lays it out."""
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, list) and len(value) > 1:
        lines = "".join(f"{' ' * (indent + 4)}{_starlark(item)},\n" for item in value)
        return f"[\n{lines}{' ' * indent}]"
    return json.dumps(value, ensure_ascii=False)


@cache
def _template() -> "jinja2.Template":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["starlark"] = _starlark
    return environment.get_template("section.bazel.j2")
