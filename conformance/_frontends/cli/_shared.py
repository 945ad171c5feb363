"""Flags that several commands have in common."""

import argparse
import math
from pathlib import Path
from typing import Any

from conformance._base.errors import UsageError
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.options import LONGEST_WAIT_SECONDS
from conformance._live.settings import Live


def positive_int(text: str) -> int:
    if not (text.isascii() and text.isdecimal()) or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def seconds(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")
    return min(float(text), LONGEST_WAIT_SECONDS)


def pair(text: str) -> tuple[str, str]:
    key, _, value = text.partition("=")
    if not key or not value:
        raise argparse.ArgumentTypeError(f"{text!r} needs a value on each side of `=`")
    return key, value


def rate_limits(text: str) -> tuple[int, int]:
    writes, comma, reads = text.partition(",")
    if not comma:
        raise argparse.ArgumentTypeError(f"{text!r} is not two numbers, like 300,1200")
    return positive_int(writes.strip()), positive_int(reads.strip())


def output_file(text: str) -> Path:
    """Check the name before the run, so that an hour's results are not lost to a typo."""
    path = Path(text)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise argparse.ArgumentTypeError(f"{error.filename}: {error.strerror}") from error
    if path.is_dir():
        raise argparse.ArgumentTypeError(f"{text} is a folder; name a file")
    if path.suffix in (".yaml", ".yml"):
        raise argparse.ArgumentTypeError(f"{text} looks like a case; name the file to write")
    return path


class _AdapterOption(argparse.Action):
    def __call__(self, parser: Any, args: argparse.Namespace, value: Any, *_: object) -> None:
        if not args.adapter:
            parser.error("--adapter-option must follow the --adapter that it is for")
        args.adapter_options = [*args.adapter_options, (len(args.adapter) - 1, *value)]


def add_adapter_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--adapter",
        action="append",
        help="an installed name, module:attribute, an executable or a manifest "
        "(default: reference)",
    )
    parser.add_argument(
        "--adapter-option",
        action=_AdapterOption,
        dest="adapter_options",
        default=[],
        type=pair,
        metavar="KEY=VALUE",
        help="for the --adapter before it, such as binary=./ant",
    )


def adapter_specs(args: argparse.Namespace) -> list[tuple[str, dict[str, str]]]:
    return [
        (spec, {key: value for owner, key, value in args.adapter_options if owner == index})
        for index, spec in enumerate(args.adapter or ["reference"])
    ]


def adapters_from(args: argparse.Namespace) -> list[Implementation]:
    from conformance._engine.loaders.adapters import load_adapter

    return [load_adapter(spec, **options) for spec, options in adapter_specs(args)]


def add_timeout_flag(parser: argparse.ArgumentParser, callee: str, default: float) -> None:
    summary = f"for each call to the {callee} (default: {default:g})"
    parser.add_argument("--timeout", type=seconds, default=default, metavar="SECONDS", help=summary)


def add_live_flags(parser: argparse.ArgumentParser, *, always: bool = False) -> None:
    group = parser.add_argument_group("live runs")
    if always:
        parser.set_defaults(live=True)
    else:
        group.add_argument("--live", action="store_true", help="use a real service, which may bill")
    group.add_argument(
        "--credentials",
        metavar="env|FILE",
        help="`env` for ANTHROPIC_API_KEY, or a file that holds the key",
    )
    group.add_argument(
        "--base-url", metavar="URL", help="default: ANTHROPIC_BASE_URL, else the public API"
    )
    group.add_argument(
        "--rate-limit",
        type=rate_limits,
        metavar="WRITES,READS",
        help=f"per minute (default: {Live.writes_per_minute},{Live.reads_per_minute})",
    )


def live_from(args: argparse.Namespace) -> Live | None:
    if not args.live:
        if args.credentials or args.base_url or args.rate_limit:
            raise UsageError("--credentials, --base-url and --rate-limit are for --live; add it")
        return None
    if not args.credentials:
        raise UsageError("a live run needs --credentials env, or --credentials FILE")
    writes, reads = args.rate_limit or (Live.writes_per_minute, Live.reads_per_minute)
    return Live(
        credentials=args.credentials,
        base_url=args.base_url,
        writes_per_minute=writes,
        reads_per_minute=reads,
    )
