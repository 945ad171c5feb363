"""Decides whether a case applies to an adapter, and has the adapter render its files."""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from conformance._base.errors import AdapterError, Unsupported
from conformance._engine.family.families import Files, Inputs, family
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.results.result import Verdict

_TEARDOWN = "teardown"
_BINARY_LISTING = "binary-files"


def exclusion(case: Case, adapter: Implementation) -> tuple[Verdict, str] | None:
    """Say why the case does not run with this adapter, as far as their declarations tell."""
    names = (adapter.name, adapter.original_name or adapter.name)
    if skipped := [name for name in names if name in case.skip]:
        return Verdict.SKIPPED, case.skip[skipped[0]]
    if case.only and not any(name in case.only for name in names):
        return Verdict.SKIPPED, f"only for {', '.join(case.only)}"
    if case.family != adapter.family:
        return Verdict.UNSUPPORTED, f"{adapter.name} does not run {case.family} cases"
    case, _ = family(case.family).fitted(case, adapter)
    if reason := family(case.family).unsupported(case, adapter):
        return Verdict.UNSUPPORTED, reason
    if missing := [name for name in case.requires if name not in adapter.capabilities]:
        return Verdict.UNSUPPORTED, f"{adapter.name} does not declare {', '.join(missing)}"
    return None


def render_inputs(case: Case, adapter: Implementation) -> Inputs:
    """Render every step. Raise `Unsupported`, or `AdapterError` if the files cannot be used."""
    try:
        case, _ = family(case.family).fitted(case, adapter)
        inputs = family(case.family).render(case, adapter)
        flaws = [flaw for files in inputs for _, flaw in path_flaws(files)]
        flaws += [
            f"{path!r} is neither text nor bytes"
            for files in inputs
            for path, content in files.items()
            if not isinstance(content, str | bytes)
        ]
    except (AdapterError, Unsupported):
        raise
    except (Exception, SystemExit) as error:
        raise AdapterError(f"{adapter.name} failed to render: {error!r}") from error
    if flaws:
        raise AdapterError(f"{adapter.name} rendered a bad file: {flaws[0]}")
    return inputs


def path_flaws(paths: Iterable[str]) -> Iterable[tuple[str, str]]:
    """Yield the paths that cannot be written below one folder, each with the reason."""
    paths = set(paths)
    for path in sorted(paths):
        parts = path.split("/")
        if {"", ".", ".."} & set(parts) or "\\" in path:
            yield path, f"{path!r} must stay inside its folder; write it like dir/file.md"
        elif min(path) < " " or len(path) > 1024 or max(len(p.encode()) for p in parts) > 255:
            yield path, f"{path[:60]!r} is too long or has a control character; rename it"
        elif paths & {"/".join(parts[:n]) for n in range(1, len(parts))}:
            yield path, f"{path!r} lies inside another file; rename one of the two"


def write_files(files: Files, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def remove_files(names: Iterable[str], folder: Path) -> None:
    """Remove these files, and the folders that they leave empty."""
    for name in names:
        (folder / name).unlink(missing_ok=True)
        with contextlib.suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()


def input_files(inputs: Inputs) -> Files:
    """Lay the inputs out as one tree, with a folder for each step."""
    names = step_names(inputs)
    files = {
        f"{name}/{path}": content
        for name, step in zip(names, inputs, strict=True)
        for path, content in step.items()
    }
    # Bytes that happen to be UTF-8 must not come back as text, which is filled in.
    if binary := [path for path, content in files.items() if isinstance(content, bytes)]:
        files[_BINARY_LISTING] = "".join(f"{path}\n" for path in binary)
    # Bazel drops empty folders from a tree, so the steps have to be written down.
    return {**files, "steps": "".join(f"{name}\n" for name in names)}


def write_inputs(inputs: Inputs, folder: Path) -> None:
    for name in step_names(inputs):
        (folder / name).mkdir(parents=True, exist_ok=True)
    write_files(input_files(inputs), folder)


def step_names(inputs: Inputs) -> list[str]:
    return [*(f"step-{number}" for number in range(1, len(inputs))), _TEARDOWN]


def read_inputs(folder: Path) -> Inputs:
    """Read what `write_inputs` wrote."""
    listing = folder / _BINARY_LISTING
    binary = set(listing.read_text("utf-8").split("\n")) if listing.exists() else set()

    def read(path: Path) -> str | bytes:
        content = path.read_bytes()
        return content if path.relative_to(folder).as_posix() in binary else content.decode()

    return tuple(
        {
            path.relative_to(folder / name).as_posix(): read(path)
            for path in sorted((folder / name).rglob("*"))
            if path.is_file()
        }
        for name in (folder / "steps").read_text().split()
    )
