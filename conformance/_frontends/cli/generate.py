"""`conformance generate`: write the BUILD files."""

import argparse
import os
import sys
from pathlib import Path

from conformance._base.errors import UsageError
from conformance_codegen.suite import Built
from conformance_codegen.workspace import Change, changes, workspace_of

BUILT: Built = {}
"""Filled in by the `bazel run` target."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "root",
        nargs="?",
        type=Path,
        metavar="ROOT",
        help="only from this folder down (default: the whole workspace)",
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and exit 1 if a file is stale"
    )


def main(args: argparse.Namespace) -> int:
    root: Path = args.root or workspace_of(Path.cwd())
    if not root.is_dir():
        raise UsageError(f"{root}: no such folder")
    found = changes(root.resolve(), BUILT)
    for change in found:
        outcome = "stale" if args.check else _make(change)
        print(f"{outcome}: {os.path.relpath(change.path)}")
    if args.check and found:
        print("conformance: run the same command without --check", file=sys.stderr)
        return 1
    return 0


def _make(change: Change) -> str:
    if not change.text:
        change.path.unlink()
        return "removed"
    # In one step, so that a full disk cannot cost the file's hand-written part.
    target = change.path.resolve()
    draft = target.with_name(f".{target.name}.new")
    draft.write_text(change.text, "utf-8", "surrogateescape")
    draft.replace(target)
    return "wrote"
