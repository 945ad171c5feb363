"""`conformance serve`: the simulator on loopback, until a signal stops it."""

import argparse
import math
import os
import re
from pathlib import Path

from conformance._base.errors import SetupError, UsageError
from conformance._base.http import LoopbackServer
from conformance._base.signals import cancel_on_signals
from conformance._frontends.cli._shared import rate_limits
from conformance._service.simulator import Service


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


def main(args: argparse.Namespace) -> int:
    key = _read_key(args.api_key_file) if args.api_key_file else None
    service = Service(api_key=key, read_lag=args.read_lag, rate_limits=args.rate_limit)
    try:
        server = LoopbackServer(service.handle, args.port)
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise SetupError(f"cannot listen on port {args.port}: {reason}; try another") from error
    with server, cancel_on_signals() as stopped:
        print(server.url, flush=True)
        stopped.wait()
    return 0


def _read_key(file: Path) -> str:
    try:
        key = file.read_text("utf-8-sig", errors="replace").strip()
    except OSError as error:
        raise UsageError(f"cannot read the key file {file}: {error.strerror}") from error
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
