"""`conformance validate`"""

import argparse
import sys

from conformance._engine.loading import check_paths


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a case file, or a folder")
    parser.add_argument(
        "--portable", action="store_true", help="also refuse our extensions to the format"
    )


def main(args: argparse.Namespace) -> int:
    valid = invalid = 0
    for case, problems in check_paths(args.paths, portable=args.portable):
        for problem in problems:
            print(problem, file=sys.stderr)
        valid += case is not None
        invalid += case is None
    print(f"{valid} valid" + (f", {invalid} invalid" if invalid else ""))
    return 2 if invalid else 0
