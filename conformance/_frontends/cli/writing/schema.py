"""`conformance schema` prints the JSON Schema of one of our formats."""

import argparse
from pathlib import Path

_PACKAGE = Path(__file__).parents[3]
_SCHEMAS = {
    "case": "_families/reconcile/cases/case.schema.json",
    "command-case": "_families/command/case.schema.json",
    "command-grammar": "_families/command/grammar.schema.json",
    "command-target": "_families/command/target.schema.json",
    "manifest": "_engine/loaders/manifest.schema.json",
    "known-failures": "_engine/known/known-failures.schema.json",
    "protocol": "_families/reconcile/adapters/stdio/protocol.schema.json",
    "results": "_engine/results/results.schema.json",
    "tiers": "_engine/results/tiers.schema.json",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "format",
        nargs="?",
        default="case",
        choices=sorted([*_SCHEMAS, "table"]),
        help="default: case",
    )


def main(args: argparse.Namespace) -> int:
    print(_path(args.format).read_text(encoding="utf-8"), end="")
    return 0


def _path(name: str) -> Path:
    if name == "table":
        from conformance_adapters.terraform.tables.table import SCHEMA

        return SCHEMA
    return _PACKAGE / _SCHEMAS[name]
