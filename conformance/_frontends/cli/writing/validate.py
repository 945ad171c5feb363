"""`conformance validate` checks cases and provider tables without running anything."""

import argparse
import contextlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from conformance._base.errors import InvalidInput, Problem
from conformance._engine.loaders.cases import check_paths, is_case_file
from conformance._format.document import read_text

_TABLE_SUFFIX = ".provider.yaml"
# No case has this key, and a table may have any name.
_TABLE_KEY = re.compile(r"^endpoint:", re.MULTILINE)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a case, a provider's table, or a folder"
    )
    parser.add_argument(
        "--portable", action="store_true", help="also refuse our extensions to the format"
    )


def main(args: argparse.Namespace) -> int:
    valid = invalid = 0
    for is_valid, problems in _check(args.paths, portable=args.portable):
        for problem in problems:
            print(problem, file=sys.stderr)
        if is_valid:
            valid += 1
        else:
            invalid += 1
    print(f"{valid} valid" + (f", {invalid} invalid" if invalid else ""))
    return 2 if invalid else 0


def _check(paths: list[str], *, portable: bool) -> Iterator[tuple[bool, list[Problem]]]:
    with_cases = []
    for argument in paths:
        path = Path(argument)
        tables = _tables(path)
        for table in tables:
            problems = _table_problems(table)
            yield not problems, problems
        if not tables or any(is_case_file(file.name) for file in path.rglob("*")):
            with_cases.append(argument)
    for case, problems in check_paths(with_cases, portable=portable):
        yield case is not None, problems


def _tables(path: Path) -> list[Path]:
    if path.is_dir():
        found = sorted(path.rglob(f"*{_TABLE_SUFFIX}"))
        return [table for table in found if not _is_passed_over(table.relative_to(path))]
    if path.is_file() and path.name.endswith(_TABLE_SUFFIX):
        return [path]
    # What is wrong with a file that cannot be read is said when it is checked as a case.
    with contextlib.suppress(InvalidInput):
        if path.is_file() and _TABLE_KEY.search(read_text(path)):
            return [path]
    return []


def _is_passed_over(path: Path) -> bool:
    return any(part.startswith(".") or part.endswith(".files") for part in path.parts)


def _table_problems(path: Path) -> list[Problem]:
    # Only those who have a table pay for importing the adapter.
    from conformance_adapters.terraform import TerraformAdapter

    try:
        TerraformAdapter(provider=path)
    except InvalidInput as error:
        return list(error.problems)
    return []
