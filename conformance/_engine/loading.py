"""From paths to validated cases."""

import json
import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from conformance._base.errors import InvalidInput, Problem, UsageError
from conformance._engine.case import Case
from conformance._engine.families import DEFAULT_FAMILY, FAMILIES, family
from conformance._format.document import Document, parse_document, read_text
from conformance._format.values import choose_from

SHIPPED = "@shipped"
_EXTENSIONS = (".yaml", ".yml")
_OTHER_FILES = ("conformance.yaml", "known-failures.yaml")
_OTHER_ENDINGS = (".adapter.yaml", ".known-failures.yaml")

Checked = tuple[Case | None, list[Problem]]
"""The case, unless one of the problems is more than a warning."""


def shipped_cases() -> Path:
    """The folder of the cases that come with this package."""
    package = Path(__file__).parent.parent
    in_wheel = package / "_shipped" / "cases"
    return in_wheel if in_wheel.is_dir() else package.parent / "cases"


def load(*paths: str | os.PathLike[str]) -> list[Case]:
    """Every case in these files and folders. `InvalidInput` lists the problems of them all."""
    checked = list(check_paths(paths))
    cases = [case for case, _ in checked if case]
    if len(cases) < len(checked):
        raise InvalidInput(problem for _, problems in checked for problem in problems)
    return cases


def load_file(path: str | os.PathLike[str]) -> Case:
    """The case in one file."""
    return _required(check_file(Path(path)))


def parse_case(text: str, path: str | Path, case_id: str | None = None) -> Case:
    return _required(check_text(text, str(path), case_id or _case_id(Path(path))))


def check_paths(
    paths: Iterable[str | os.PathLike[str]], *, portable: bool = False
) -> Iterator[Checked]:
    owners: dict[str, Path] = {}
    for path in find_case_files(paths):
        case_id = _case_id(path)
        if (owner := owners.setdefault(case_id, path)) is path:
            yield check_file(path, case_id, portable)
        elif owner.resolve() != path.resolve():
            message = f"{owner} has the same case id, {case_id}; rename one of the two"
            yield None, [Problem(str(path), 1, 1, message)]


def check_file(path: Path, case_id: str | None = None, portable: bool = False) -> Checked:
    try:
        text = read_text(path)
    except InvalidInput as error:
        return None, list(error.problems)
    return check_text(text, str(path), case_id or _case_id(path), portable)


def check_text(text: str, path: str, case_id: str, portable: bool = False) -> Checked:
    try:
        document, problems = parse_document(text, path)
    except InvalidInput as error:
        return None, list(error.problems)
    if not isinstance(document.data, dict):
        message = "a case is a mapping; begin with `schema: 1`, `name:` and `steps:`"
        return None, [*problems, document.problem((), message)]
    name = document.data.get("family", DEFAULT_FAMILY)
    if not isinstance(name, str) or name not in FAMILIES:
        message = f"unknown family {name!r}; {choose_from(name, FAMILIES)}"
        return None, [*problems, document.problem(("family",), message)]
    problems = sorted({*problems, *family(name).check(document, portable=portable)})
    valid = all(problem.warning for problem in problems)
    return (family(name).case_type(case_id, document) if valid else None), problems


def compile_case(case: Case) -> str:
    """A form that `restore_case` opens without parsing YAML or validating again."""
    document = case.document
    return json.dumps([case.id, case.family, document.path, document.text, document.data])


def restore_case(text: str) -> Case:
    case_id, name, *document = json.loads(text)
    return family(name).case_type(case_id, Document(*document))


def is_case_file(name: str) -> bool:
    return (
        name.endswith(_EXTENSIONS)
        and not name.startswith(".")
        and name not in _OTHER_FILES
        and not name.endswith(_OTHER_ENDINGS)
    )


def find_case_files(paths: Iterable[str | os.PathLike[str]]) -> Iterator[Path]:
    for argument in paths:
        given = Path(argument)
        if given.parts[:1] == (SHIPPED,):
            given = shipped_cases().joinpath(*given.parts[1:])
        if not given.exists():
            raise UsageError(f"{argument}: no such file or folder")
        found = sorted(_walk(given)) if given.is_dir() else [given]
        if not found:
            raise UsageError(f"{argument}: no *.yaml or *.yml case in this folder")
        yield from found


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise UsageError(f"{error.filename}: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if is_case_file(name):
                yield Path(parent, name)
            elif is_case_file(name.lower()):
                raise UsageError(f"{Path(parent, name)}: make the extension lower-case")


def _case_id(path: Path) -> str:
    """From the workspace's root. With none, from where the path leaves the working directory."""
    # abspath, not resolve: a symlinked case is named after the link.
    path = Path(os.path.abspath(path))  # noqa: PTH100
    root = _workspace_of(path.parent) or os.path.commonpath([Path.cwd(), path.parent])
    return path.relative_to(root).with_suffix("").as_posix()


@cache
def _workspace_of(folder: Path) -> Path | None:
    marked = (folder / "MODULE.bazel").exists() or (folder / ".git").exists()
    if marked or folder == shipped_cases().parent:
        return folder
    return None if folder.parent == folder else _workspace_of(folder.parent)


def _required(checked: Checked) -> Case:
    case, problems = checked
    if case is None:
        raise InvalidInput(problems)
    return case
