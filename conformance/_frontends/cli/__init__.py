"""The `conformance` command.

Each subcommand is a module here with `configure(parser)` and `main(args) -> int`. Only the chosen
one is imported, so no command pays for another's dependencies.
"""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence

from conformance._base.errors import ConformanceError, InvalidInput, UsageError

_COMMANDS = {
    "validate": "check case files without running them",
    "render": "write a case's inputs for one adapter",
    "run": "run cases against the simulator, or live",
    "generate": "write the BUILD files",
    "serve": "serve the simulator on loopback",
    "schema": "print a JSON Schema, for editors",
    "smoke": "check an adapter's wiring",
    "sweep": "find and remove what killed live runs left behind",
    "contract": "check the simulator's behaviours against a service",
    "mutants": "show which cases catch which faulty reconciler",
    "tiers": "pin the cases that make up each tier",
    "report": "merge results into JUnit, Markdown or HTML",
    "record": "fill in a draft case's expectations from the oracle",
    "fuzz": "search for faults with generated cases",
    "pairwise": "write cases that cover all pairs of optional features",
    "surface": "check that adapters map or decline every body field",
}
_AUTHORING_MODULES = {"allpairspy", "hypothesis", "ruamel"}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        args = _parser(arguments[:1]).parse_args(arguments)
        status: int = args.main(args)
        sys.stdout.flush()
        return status
    except InvalidInput as error:
        print(error, file=sys.stderr)
        return 2
    except ConformanceError as error:
        return _refuse(str(error), 2 if isinstance(error, UsageError) else 3)
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _AUTHORING_MODULES:
            raise
        return _refuse(f"{error.name} is missing; reinstall with the [authoring] extra", 3)
    except BrokenPipeError:
        # Python flushes stdout again at exit, which would print a second error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 3
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error), 3)
    except KeyboardInterrupt:
        return _refuse("interrupted", 3)


def _refuse(message: str, status: int) -> int:
    print(f"conformance: {message}", file=sys.stderr)
    return status


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib.metadata import version

        print(version("rules-conformance"))
        parser.exit()


def _parser(chosen: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="conformance",
        description="Run tool-neutral YAML cases against any number of implementations.",
        epilog="exit codes: 0 all held, 1 a case failed, 2 bad usage or an invalid case, "
        "3 the harness could not measure",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        # No abbreviations: a new flag must not change what an old command line means.
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name in chosen:
            module = importlib.import_module(f"{__name__}.{name}")
            module.configure(command)
            command.set_defaults(main=module.main)
    return parser
