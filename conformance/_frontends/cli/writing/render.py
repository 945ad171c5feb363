"""`conformance render` writes the files that a tool would be given."""

import argparse
import shutil
from pathlib import Path

from conformance._base.errors import Unsupported, UsageError
from conformance._base.files import write_atomically
from conformance._engine.loaders.cases import RENDERED_LISTING, load
from conformance._engine.loaders.inputs import exclusion, render_inputs, write_inputs
from conformance._frontends.cli._shared import adapters_from, add_adapter_flags


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("case", metavar="CASE", help="a case file")
    add_adapter_flags(parser)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="gets a folder for each step"
    )


def main(args: argparse.Namespace) -> int:
    cases, adapters = load(args.case), adapters_from(args)
    if len(cases) > 1 or len(adapters) > 1:
        raise UsageError("render takes one case and one adapter")
    if excluded := exclusion(cases[0], adapters[0]):
        raise Unsupported(f"{cases[0].id} is {excluded[0]}: {excluded[1]}")
    inputs = render_inputs(cases[0], adapters[0])
    _clear(args.out)
    write_inputs(inputs, args.out)
    write_atomically(args.out / RENDERED_LISTING, "\n".join(_files(args.out)))
    print(args.out)
    return 0


def _files(folder: Path) -> list[str]:
    found = (path for path in folder.rglob("*") if not path.is_dir() or path.is_symlink())
    return sorted(path.relative_to(folder).as_posix() for path in found)


def _clear(folder: Path) -> None:
    """Remove an earlier rendering, and refuse a folder that holds anything else."""
    listing = folder / RENDERED_LISTING
    ours = (
        {RENDERED_LISTING, *listing.read_text("utf-8").split("\n")} if listing.is_file() else set()
    )
    if other := next((name for name in _files(folder) if name not in ours), None):
        raise UsageError(f"{folder} holds other files, such as {other}; name a new or empty folder")
    for entry in list(folder.glob("*")):
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        else:
            entry.unlink()
