"""The `conformance` command.

Each subcommand is a module with `configure(parser)` and `main(args) -> int`. Only the chosen
one is imported, so no command pays for another's dependencies.
"""

import argparse
import importlib
import io
import itertools
import sys
from collections.abc import Iterator, Sequence

from conformance._base.errors import ConformanceError, InvalidInput, UsageError
from conformance._frontends.cli._stdout import discard_stdout, flush_stdout
from conformance._frontends.cli._supervisor import may_load_users_code, supervise

_READERS = {"testing": "test a tool", "writing": "write cases", "maintaining": "maintain the suite"}
# Each command is a module in the folder of its reader.
_COMMANDS = {
    "testing": {
        "provider": "draft or extend the table of a Terraform provider",
        "run": "run cases against the simulator, or live",
        "report": "merge results into JUnit, Markdown or HTML",
        "smoke": "check an adapter's wiring",
        "surface": "check that adapters map or decline every body field",
        "serve": "serve the simulator, run a command against it, or replay a case",
        "sweep": "find and remove what killed live runs left behind",
    },
    "writing": {
        "validate": "check cases and provider tables without running them",
        "render": "write a case's inputs for one adapter",
        "record": "fill in a draft case's expectations from the oracle",
        "fuzz": "search for bugs with generated cases",
        "pairwise": "write cases that cover all pairs of optional features",
        "schema": "print a JSON Schema, for editors",
    },
    "maintaining": {
        "generate": "write the BUILD files",
        "tiers": "pin the cases that make up each tier",
        "mutants": "show which cases catch which broken reconciler",
        "contract": "check the simulator's behaviours against a service",
    },
}
_EXIT_CODES = """exit codes:
  0 all held, 1 a case failed, 2 bad usage or an invalid case, 3 the harness could not measure"""
_AUTHORING_MODULES = {"allpairspy", "hypothesis"}


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. With no `argv`, this is the process's own entry point."""
    if argv is not None:
        return _main(list(argv))
    # Python has no stdout if the caller closed it.
    sys.stdout = sys.stdout or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A character that the terminal lacks must not cost the run.
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if not may_load_users_code(_adapter_specs(arguments)):
        return _main(arguments)
    report = supervise(repeat_ctrl_c=True)
    try:
        status = _main(arguments)
    except SystemExit as error:
        # Only the parser gets this far, after its help or a bad flag.
        status = int(error.code or 0)
    report(status)
    return status


def _adapter_specs(arguments: list[str]) -> list[str]:
    # What follows `serve` may be another program's command line.
    ours = [] if arguments[:1] == ["serve"] else arguments
    words = [word for argument in ours for word in argument.split("=", 1)]
    return [value for flag, value in itertools.pairwise(words) if flag in ("--adapter", "--oracle")]


def _main(arguments: list[str]) -> int:
    args = None
    try:
        if arguments[:1] in (["run"], ["report"]):
            command = importlib.import_module(f"{__name__}.testing.{arguments[0]}")
            command.begin_outputs(arguments[1:])
        args = _parser(arguments[:1]).parse_args(arguments)
        status: int = args.main(args)
        return status if flush_stdout() else status or 3
    except SystemExit as error:
        if args is None:
            raise
        return _refuse(f"an adapter or its tool tried to end the process: {error!r}", 3)
    except InvalidInput as error:
        print(error, file=sys.stderr)
        return 2
    except ConformanceError as error:
        return _refuse(str(error), 2 if isinstance(error, UsageError) else 3)
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _AUTHORING_MODULES:
            return _refuse(f"cannot import {error.name}: {error}", 3)
        return _refuse(f"{error.name} is missing; reinstall with the [authoring] extra", 3)
    except BrokenPipeError:
        discard_stdout()
        return 3
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error), 3)
    except KeyboardInterrupt:
        return _refuse("interrupted", 3)
    except BaseException:
        # Python's own exit code would be 1, which says that a case failed.
        sys.excepthook(*sys.exc_info())
        return 3


def _refuse(message: str, status: int) -> int:
    print(f"conformance: {message}", file=sys.stderr)
    return status


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib.metadata import version

        print(version("rules-conformance"))
        parser.exit()


def _commands_by_reader() -> Iterator[str]:
    for folder, commands in _COMMANDS.items():
        lines = (f"  {name:10}{summary}" for name, summary in commands.items())
        yield "\n".join([f"{_READERS[folder]}:", *lines])


def _parser(chosen: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="conformance",
        description="Run tool-neutral YAML cases against any number of tools.",
        epilog="\n\n".join([*_commands_by_reader(), _EXIT_CODES]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    parsers = parser.add_subparsers(required=True, metavar="COMMAND", help="one of those below")
    for folder, commands in _COMMANDS.items():
        for name, summary in commands.items():
            # No abbreviations: a new flag must not change what an old command line means.
            command = parsers.add_parser(name, description=summary, allow_abbrev=False)
            if name in chosen:
                module = importlib.import_module(f"{__name__}.{folder}.{name}")
                module.configure(command)
                command.set_defaults(main=module.main)
    return parser
