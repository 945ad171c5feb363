"""Finds the folders that Bazel sees as part of a module."""

import ast
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from conformance._base.errors import InvalidInput, Problem, UsageError
from conformance_codegen import build_file

_BOUNDARIES = {"MODULE.bazel", "REPO.bazel", "WORKSPACE", "WORKSPACE.bazel"}


@dataclass(frozen=True)
class Folder:
    name: str
    """The path from the workspace root."""
    files: list[str]
    links: list[str]
    """The links to other folders, which the walk does not enter."""


def workspace_of(folder: Path) -> Path:
    for candidate in (folder, *folder.parents):
        if (candidate / "MODULE.bazel").exists():
            return candidate
    raise UsageError(f"{folder} is in no Bazel module: create MODULE.bazel at the workspace's root")


def relative_name(folder: Path, workspace: Path) -> str:
    return "/".join(folder.relative_to(workspace).parts)


def walk(workspace: Path, root: Path) -> Iterator[Folder]:
    """Yield each folder from `root` down, less those that are ignored or are another module's."""
    listed = build_file.read(workspace / ".bazelignore").splitlines()
    ignored = {Path(line.strip()).parts for line in listed if line.strip()}
    patterns = [pattern.split("/") for pattern in _ignored_patterns(workspace / "REPO.bazel")]

    def is_ignored(folder: Path) -> bool:
        parts = folder.relative_to(workspace).parts
        is_listed = any(parts[:length] in ignored for length in range(1, len(parts) + 1))
        return is_listed or any(_starts_like(parts, pattern) for pattern in patterns)

    for parent, folders, files in os.walk(root):
        here = Path(parent)
        if here != workspace and (is_ignored(here) or _BOUNDARIES.intersection(files)):
            folders.clear()
            continue
        folders[:] = sorted(
            n for n in folders if not n.startswith(".") and not n.endswith(".files")
        )
        links = [
            name
            for name in folders
            if (here / name).is_symlink()
            and not name.startswith("bazel-")
            and not is_ignored(here / name)
        ]
        yield Folder(relative_name(here, workspace), files, links)


def _starts_like(parts: Sequence[str], pattern: Sequence[str]) -> bool:
    """Tell whether the folder, or one above it, matches a glob in which `**` is any folders."""
    if not pattern:
        return True
    if pattern[0] == "**":
        return any(_starts_like(parts[skip:], pattern[1:]) for skip in range(len(parts) + 1))
    # Bazel's globs have no character classes.
    glob = pattern[0].replace("[", "[[]")
    return bool(parts) and fnmatchcase(parts[0], glob) and _starts_like(parts[1:], pattern[1:])


def _ignored_patterns(file: Path) -> list[str]:
    """Read the argument of `ignore_directories`. Starlark's syntax is a subset of Python's."""
    text = build_file.read(file)
    if "ignore_directories" not in text:
        return []
    variables: dict[str, ast.expr] = {}

    def strings(node: ast.expr) -> list[str]:
        if isinstance(node, ast.Name) and node.id in variables:
            return strings(variables.pop(node.id))
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
            return strings(node.left) + strings(node.right)
        return [pattern.strip("/") for pattern in ast.literal_eval(node)]

    line = 1
    try:
        for statement in ast.parse(text).body:
            line = statement.lineno
            match statement:
                case ast.Assign(targets=[ast.Name(id=name)], value=value):
                    variables[name] = value
                case ast.Expr(value=ast.Call(func=ast.Name(id="ignore_directories")) as call):
                    return strings([*call.args, *(word.value for word in call.keywords)][0])
    except (SyntaxError, ValueError, TypeError, AttributeError, IndexError) as error:
        message = "cannot read the argument of ignore_directories; write it as a list of strings"
        raise InvalidInput([Problem(str(file), line, 1, message)]) from error
    return []
