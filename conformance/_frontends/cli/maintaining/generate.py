"""`conformance generate` writes the BUILD files."""

import argparse
import json
import os
import sys
from functools import partial
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._base.files import write_atomically
from conformance._frontends.descriptors import load_described
from conformance_codegen import build_file
from conformance_codegen.folders import workspace_of
from conformance_codegen.workspace import Update, find_updates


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
    # A `conformance_generator` passes the runfile of each adapter's descriptor, by its label.
    parser.add_argument("--built-adapters", type=json.loads, default={}, help=argparse.SUPPRESS)


def main(args: argparse.Namespace) -> int:
    root: Path = args.root or workspace_of(Path.cwd())
    if not root.is_dir():
        raise UsageError(f"{root}: no such folder")
    runfiles = Path(os.getenv("RUNFILES_DIR", ""))
    built = {
        label: partial(load_described, runfiles / descriptor, runfiles)
        for label, descriptor in args.built_adapters.items()
    }
    updates = find_updates(root.resolve(), built)
    for update in updates.files:
        outcome = "stale" if args.check else _apply(update)
        print(f"{outcome}: {os.path.relpath(update.path)}")
    for sentence in updates.unresolved:
        print(f"conformance: {sentence}", file=sys.stderr)
    if args.check and updates.files:
        print("conformance: run the same command without --check", file=sys.stderr)
    return 1 if args.check and (updates.files or updates.unresolved) else 0


def _apply(update: Update) -> str:
    if not update.text:
        update.path.unlink()
        return "removed"
    write_atomically(update.path, build_file.encode_like(update.text, update.path))
    return "wrote"
