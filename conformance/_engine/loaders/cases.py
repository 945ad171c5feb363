"""Finds the case files at some paths, and validates them."""

import dataclasses
import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from conformance._base.errors import InvalidInput, Problem, UsageError
from conformance._engine.family.families import DEFAULT_FAMILY, FAMILIES, family
from conformance._engine.model.case import Case
from conformance._engine.model.shipped import SHIPPED, SHIPPED_ORIGIN, shipped_cases
from conformance._format.document import Document, parse_document, read_text
from conformance._format.values import choose_from

ARTIFACTS_LISTING, RENDERED_LISTING = ".artifacts", ".rendered"
"""Each lists the files that we wrote in its folder, whose YAML is a tool's input and no case."""
_EXTENSIONS = (".yaml", ".yml")
_OTHER_FILES = ("conformance.yaml", "known-failures.yaml")
_OTHER_ENDINGS = (".adapter.yaml", ".known-failures.yaml", ".provider.yaml")
_FILES_ENDING = ".files"
"""Ends the name of a folder that holds a case's input files, and so no case."""

Checked = tuple[Case | None, list[Problem]]
"""The case, unless one of the problems is more than a warning."""


def load(*paths: str | os.PathLike[str]) -> list[Case]:
    """Load every case in these files and folders. `InvalidInput` lists the problems of them all."""
    return load_with_warnings(paths)[0]


def load_with_warnings(paths: Iterable[str | os.PathLike[str]]) -> tuple[list[Case], list[Problem]]:
    checked = list(check_paths(paths))
    cases = [case for case, _ in checked if case]
    problems = [problem for _, found in checked for problem in found]
    if len(cases) < len(checked):
        raise InvalidInput(problems)
    return cases, problems


def load_file(path: str | os.PathLike[str]) -> Case:
    """Load the case in one file, or the one with this id."""
    return _required(check_file(locate(path)))


def parse_case(text: str, path: str | Path, case_id: str | None = None) -> Case:
    return _required(check_text(text, str(path), case_id or _case_id(Path(path))))


def check_paths(
    paths: Iterable[str | os.PathLike[str]], *, portable: bool = False
) -> Iterator[Checked]:
    """Check each case once. A shipped case may share its id with one of the user's own."""
    files: dict[tuple[str, Path], Path] = {}
    for path in find_case_files(paths):
        case_id = _case_id(path)
        files.setdefault((case_id, path.resolve()), path)
    namesakes = Counter(case_id for case_id, _ in files)
    owners: dict[tuple[str, bool], Path] = {}
    for (case_id, _), path in files.items():
        is_shipped = absolute(path).is_relative_to(shipped_cases())
        if (owner := owners.setdefault((case_id, is_shipped), path)) is not path:
            message = f"{owner} has the same case id, {case_id}; rename one of the two"
            yield None, [Problem(str(path), 1, 1, message)]
            continue
        case, problems = check_file(path, case_id, portable)
        if case and is_shipped and namesakes[case_id] > 1:
            case = dataclasses.replace(case, origin=SHIPPED_ORIGIN)
        yield case, problems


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
    """Return a form that `restore_case` opens without parsing YAML or validating again."""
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
        given = locate(argument)
        if not given.exists():
            raise UsageError(f"{argument}: no such file, folder or case id")
        found = sorted(_walk(given)) if given.is_dir() else [given]
        if not found:
            raise UsageError(f"{argument}: no *.yaml or *.yml case in this folder")
        yield from found


def locate(argument: str | os.PathLike[str]) -> Path:
    """Return the file or folder at a path, or else the file of the case that has it as its id."""
    path = expand_shipped(argument)
    if path.exists() or not path.name:
        return path
    # An id counts from the workspace's root, and a shipped case's from that of the package.
    roots = (Path(), Path(os.path.relpath(id_root(Path()))), shipped_cases().parent)
    files = (root / f"{path}{ending}" for root in roots for ending in _EXTENSIONS)
    return next(filter(os.path.isfile, files), path)


def expand_shipped(path: str | os.PathLike[str]) -> Path:
    """Put the folder of the shipped cases in place of a leading `@shipped`."""
    parts = Path(path).parts
    return shipped_cases().joinpath(*parts[1:]) if parts[:1] == (SHIPPED,) else Path(path)


def find_case(case_id: str, folders: Iterable[Path]) -> Path | None:
    """Return the file of a shipped case, or of one in the workspace of any of these folders."""
    roots = {shipped_cases().parent, *map(id_root, folders)}
    files = (root / expand_shipped(case_id + ending) for root in roots for ending in _EXTENSIONS)
    return next(filter(os.path.isfile, files), None)


def _walk(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Yield the case files below the folder. Links are followed, except back to a folder above."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        raise UsageError(f"{error.filename}: {error.strerror}") from error
    above = (*above, folder.resolve())
    for path in paths:
        if path.is_dir():
            if not _holds_no_cases(path) and not _leads_up(path, above):
                yield from _walk(path, above)
        elif is_case_file(path.name):
            yield path
        elif is_case_file(path.name.lower()):
            raise UsageError(f"{path}: make the extension lower-case")
        elif not path.suffix and not path.exists() and not path.name.startswith("bazel-"):
            raise UsageError(f"{path}: this link leads nowhere; repair it, or remove it")


def _holds_no_cases(folder: Path) -> bool:
    # Bazel's links lead to its outputs, and to a copy of the whole workspace.
    is_bazel_link = folder.name.startswith("bazel-") and folder.is_symlink()
    is_output = any(os.path.lexists(folder / n) for n in (ARTIFACTS_LISTING, RENDERED_LISTING))
    return is_bazel_link or is_output or folder.name.endswith(_FILES_ENDING)


def _leads_up(folder: Path, above: tuple[Path, ...]) -> bool:
    return folder.is_symlink() and any(each.is_relative_to(folder.resolve()) for each in above)


def _case_id(path: Path) -> str:
    return path_id(path.with_suffix(""))


def path_id(path: Path, *, is_folder: bool = False) -> str:
    """Return the path from the root that case ids count from."""
    root = id_root(path if is_folder else path.parent)
    return absolute(path).relative_to(root).as_posix()


def id_root(folder: Path) -> Path:
    """Return the workspace's root, or else where the path leaves the working directory."""
    folder = absolute(folder)
    return _workspace_of(folder) or Path(os.path.commonpath([Path.cwd(), folder]))


def absolute(path: str | Path) -> Path:
    # Links are not resolved, so a symlinked case is named after the link.
    return Path(os.path.abspath(path))  # noqa: PTH100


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
