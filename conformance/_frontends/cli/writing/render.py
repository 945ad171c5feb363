"""`conformance render` writes the files that a tool would be given."""

import argparse
import contextlib
import re
from pathlib import Path

from conformance._base.errors import Unsupported, UsageError
from conformance._engine.family.families import Inputs
from conformance._engine.loaders.cases import RENDERED_LISTING, load
from conformance._engine.loaders.inputs import exclusion, input_files, render_inputs, step_names
from conformance._engine.loaders.listings import Listing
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
    _replace(args.out, inputs)
    print(args.out)
    return 0


def _replace(folder: Path, inputs: Inputs) -> None:
    """Replace an earlier rendering that nobody has edited. Refuse a folder with anything else."""
    listing, files = Listing(folder / RENDERED_LISTING), input_files(inputs)
    found = (path for path in folder.rglob("*") if not path.is_dir() or path.is_symlink())
    names = {path.relative_to(folder).as_posix() for path in found} - {RENDERED_LISTING}
    if others := names - listing.untouched(files):
        raise UsageError(
            f"{folder} holds other files than were rendered, such as {min(others)}; "
            "name a new or empty folder"
        )
    # A step without files has only its folder, which no listing names.
    for step in folder.glob("step-*"):
        if re.fullmatch("step-[0-9]+", step.name):
            with contextlib.suppress(OSError):
                step.rmdir()
    listing.replace(files)
    for name in step_names(inputs):
        (folder / name).mkdir(exist_ok=True)
