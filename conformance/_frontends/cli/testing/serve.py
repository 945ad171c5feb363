"""`conformance serve` serves the simulator on loopback, until a signal or for one command."""

import argparse
import math
import os
import re
import sys
from pathlib import Path

from conformance._base.errors import SetupError, UsageError
from conformance._base.signals import cancel_on_signals
from conformance._frontends.cli._child import run_child
from conformance._frontends.cli._shared import add_adapter_flags, rate_limits
from conformance._live.credentials import read_key_file
from conformance._service.hosting import Simulator, describe_leftovers


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=0, metavar="N", help="default: a free one")
    parser.add_argument(
        "--api-key-file",
        type=Path,
        metavar="FILE",
        help="accept only the key in this file (default: any key)",
    )
    parser.add_argument(
        "--read-lag",
        type=_seconds,
        default=0.0,
        metavar="SECONDS",
        help="for so long after a write, reads give the state before it",
    )
    parser.add_argument(
        "--rate-limit",
        type=rate_limits,
        metavar="WRITES,READS",
        help="answer 429 beyond so many writes and reads per minute",
    )
    group = parser.add_argument_group("replaying a case")
    group.add_argument(
        "--replay",
        metavar="CASE",
        help="play this case up to a step, then open a shell, or run the command, in its folder",
    )
    group.add_argument(
        "--at", metavar="STEP[:PHASE]", help="a step's number, upgrade or teardown (default: 1)"
    )
    add_adapter_flags(parser)
    group = parser.add_argument_group("running a command")
    group.add_argument(
        "--url-variable",
        action="append",
        default=[],
        type=_variable,
        metavar="NAME",
        help="give the URL in this variable too, beside ANTHROPIC_BASE_URL (repeatable)",
    )
    group.add_argument(
        "--fail-on-leftovers",
        action="store_true",
        help="exit with 1 if the command succeeds but leaves objects behind",
    )
    group.add_argument(
        "command",
        nargs=argparse.REMAINDER,
        metavar="-- COMMAND",
        help="run this against the simulator, and exit as it does",
    )


def main(args: argparse.Namespace) -> int:
    command = _read_command(args)
    if args.replay:
        return _replay(args, command)
    if args.at or args.adapter:
        raise UsageError("--at and --adapter are for --replay CASE; add it")
    with _listen(args) as simulator:
        if not command:
            with cancel_on_signals() as stopped:
                print(simulator.url, flush=True)
                stopped.wait()
            return 0
        code = run_child(command, simulator.environment(os.environ, args.url_variable))
    if leftovers := simulator.leftovers():
        print(f"conformance: {describe_leftovers(leftovers)}", file=sys.stderr)
        if args.fail_on_leftovers:
            return code or 1
    return code


def _replay(args: argparse.Namespace, command: list[str]) -> int:
    from conformance._frontends.cli._replay import replay

    settings = (args.port, args.api_key_file, args.read_lag, args.rate_limit)
    if any(settings) or args.url_variable or args.fail_on_leftovers:
        raise UsageError("a case sets up its own simulator; --replay takes only --at and --adapter")
    return replay(args, command)


def _read_command(args: argparse.Namespace) -> list[str]:
    words: list[str] = args.command
    if not (words or args.url_variable or args.fail_on_leftovers):
        return []
    if len(words) < 2 or words[0] != "--":
        raise UsageError("give the command after `--`, as in `conformance serve -- go test ./...`")
    return words[1:]


def _listen(args: argparse.Namespace) -> Simulator:
    key = _read_key(args.api_key_file) if args.api_key_file else None
    try:
        return Simulator(
            port=args.port, api_key=key, read_lag=args.read_lag, rate_limits=args.rate_limit
        )
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise SetupError(f"cannot listen on port {args.port}: {reason}; try another") from error


def _variable(text: str) -> str:
    if not re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", text):
        raise argparse.ArgumentTypeError("expected the name of an environment variable")
    return text


def _read_key(file: Path) -> str:
    try:
        key = read_key_file(file).strip()
    except SetupError as error:
        raise UsageError(str(error)) from None
    if not re.fullmatch("[!-~]+", key):
        raise UsageError(f"{file} must hold the key alone, as UTF-8")
    return key


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("expected a number from 0 to 65535")
    return int(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise argparse.ArgumentTypeError("expected a number of seconds, 0 or more")
    return seconds
