"""`conformance tiers` pins the cases of each tier."""

import argparse
import shlex
import sys
from pathlib import Path

from conformance._base.errors import UsageError
from conformance._base.files import check_output, write_atomically
from conformance._engine.loaders.cases import load
from conformance._engine.results.tiers import (
    TIER_FILE,
    format_tiers,
    read_tiers,
    tier_digest,
    tiers_of,
)

# A loose pattern, so that pins with a merge conflict in them can be written again.
_MARK = r'"tiers"\s*:\s*\{[^{}]*\{[^{}]*"[0-9a-f]{64}"'


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help=f"the suite; gets a {TIER_FILE}")
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if stale")


def main(args: argparse.Namespace) -> int:
    if not args.folder.is_dir():
        raise UsageError(f"{args.folder} is not a folder")
    tiers, path = tiers_of(load(args.folder)), args.folder / TIER_FILE
    if not tiers:
        raise UsageError(f"no case in {args.folder} has a `tier`")
    if not args.check:
        check_output(path, _MARK)
        write_atomically(path, format_tiers(tiers))
    elif not path.exists() or read_tiers(path) != tiers:
        hint = f"conformance tiers {shlex.quote(str(args.folder))}"
        print(f"{path} is stale; run `{hint}`", file=sys.stderr)
        return 1
    for name, pinned in sorted(tiers.items()):
        print(f"{name}: {len(pinned)} cases, digest {tier_digest(pinned)}")
    return 0
