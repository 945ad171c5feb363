"""`conformance sweep` finds and removes what killed live runs left behind."""

import argparse
import re
import threading
from collections.abc import Mapping, Sequence
from datetime import timedelta

from conformance._base.errors import SetupError
from conformance._base.run_ids import NAME_PREFIX, is_run_id
from conformance._base.signals import cancel_on_signals
from conformance._families.reconcile.client.leftovers import remove_all
from conformance._families.reconcile.client.objects import Objects
from conformance._families.reconcile.client.sweep import Leftover, find_leftovers
from conformance._frontends.cli._shared import add_live_flags, live_from
from conformance._live.service import LiveService
from conformance._live.stopping import OutOfTime
from conformance._reports.plain.text import printable

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


def _age(text: str) -> timedelta:
    match = re.fullmatch("([0-9]{1,6})([smhd])", "0s" if text == "0" else text)
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not an age, like 90m, 2h or 1d")
    return timedelta(**{_UNITS[match[2]]: int(match[1])})


def _format_age(age: timedelta) -> str:
    units = {letter: timedelta(**{name: 1}) for letter, name in reversed(_UNITS.items())}
    return next(f"{age // unit}{letter}" for letter, unit in units.items() if not age % unit)


def _run_id(text: str) -> str:
    if not is_run_id(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a run id of ours; check its 8 digits")
    return text


def configure(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--run", action="append", type=_run_id, default=[], metavar="ID", help="only these runs"
    )
    which.add_argument(
        "--older-than",
        type=_age,
        default=timedelta(0),
        metavar="AGE",
        help="only runs idle for so long, like 2h (default: every run known to be over)",
    )
    parser.add_argument(
        "--prefix",
        default=NAME_PREFIX,
        help="what comes before {run} in the cases' names (default: %(default)s)",
    )
    parser.add_argument("--yes", action="store_true", help="remove them; by default, only list")
    add_live_flags(parser, always=True)


def main(args: argparse.Namespace) -> int:
    live = live_from(args)
    assert live
    with cancel_on_signals() as cancelled, LiveService(live, cancelled) as service:
        objects = Objects(service.handle)
        service.sweep_flags = _selection(args)
        found = _find(objects, args, cancelled)
        doomed = {leftover.id: leftover.kind for leftover in found if not leftover.spared}
        errors = _remove(objects, doomed) if args.yes else {}
        if not errors:
            service.sweep_flags = None
        _print(found, errors, removing=args.yes)
    return 3 if errors else 0


def _selection(args: argparse.Namespace) -> list[str]:
    """Return the flags that make another sweep do the same."""
    flags = [word for run_id in args.run for word in ("--run", run_id)]
    if args.older_than:
        flags += ["--older-than", _format_age(args.older_than)]
    if args.prefix != NAME_PREFIX:
        flags.append(f"--prefix={args.prefix}")
    return [*flags, "--yes"] if args.yes else flags


def _find(objects: Objects, args: argparse.Namespace, cancelled: threading.Event) -> list[Leftover]:
    try:
        found = find_leftovers(
            objects, run_ids=args.run, older_than=args.older_than, prefix=args.prefix
        )
    except (LookupError, TypeError, ValueError) as error:
        detail = f"{type(error).__name__}: {error}"
        raise SetupError(f"a list is not as the API sends it ({detail})") from error
    # Whoever interrupts a sweep may have seen that it was a mistake.
    if cancelled.is_set():
        raise SetupError("interrupted before anything was removed")
    return found


def _remove(objects: Objects, kinds: Mapping[str, str]) -> Mapping[str, Exception]:
    """Return the error of each object that may still be there."""
    try:
        return remove_all(objects, kinds)
    except OutOfTime as error:
        gone = {*objects.ledger.deleted, *objects.ledger.archived}
        return {id: error for id in kinds if id not in gone}


def _print(found: Sequence[Leftover], errors: Mapping[str, Exception], *, removing: bool) -> None:
    for leftover in found:
        if leftover.spared:
            outcome = f"left alone: {leftover.spared}"
        elif leftover.id in errors:
            outcome = f"NOT REMOVED: {errors[leftover.id]}"
        else:
            outcome = "removed" if removing else "would be removed"
        print(printable(f"{leftover.kind} {leftover.id} {leftover.name}: {outcome}"))
    doomed = sum(not leftover.spared for leftover in found)
    if removing:
        print(f"{doomed - len(errors)} removed, {len(found) - doomed} left alone")
    else:
        print(f"{doomed} to remove" + ("; pass --yes to do so" if doomed else ""))
