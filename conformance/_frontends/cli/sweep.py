"""`conformance sweep`"""

import argparse
import re
from datetime import timedelta

from conformance._base.run_ids import is_run_id
from conformance._families.reconcile.ledger import Ledger
from conformance._families.reconcile.leftovers import remove_all
from conformance._families.reconcile.remote import LAG_SECONDS, Remote
from conformance._families.reconcile.sweep import DEFAULT_PREFIX, find_leftovers
from conformance._frontends.cli._shared import add_live_flags, live_from
from conformance._live.upstream import Upstream
from conformance._reports.text import printable

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


def _age(text: str) -> timedelta:
    match = re.fullmatch("([0-9]{1,6})([smhd])", "0s" if text == "0" else text)
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not an age, like 90m, 2h or 1d")
    return timedelta(**{_UNITS[match[2]]: int(match[1])})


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
        default=DEFAULT_PREFIX,
        help="what comes before {run} in the cases' names (default: %(default)s)",
    )
    parser.add_argument("--yes", action="store_true", help="remove them; by default, only list")
    add_live_flags(parser)
    parser.set_defaults(live=True)


def main(args: argparse.Namespace) -> int:
    live = live_from(args)
    assert live
    with Upstream(live) as upstream:
        remote = Remote._over(upstream.handle, Ledger(), LAG_SECONDS)
        found = find_leftovers(
            remote, run_ids=args.run, older_than=args.older_than, prefix=args.prefix
        )
        doomed = {leftover.id: leftover.kind for leftover in found if not leftover.spared}
        errors = remove_all(remote, doomed) if args.yes else {}
    for leftover in found:
        if leftover.spared:
            outcome = f"left alone: {leftover.spared}"
        elif leftover.id in errors:
            outcome = f"NOT REMOVED: {errors[leftover.id]}"
        else:
            outcome = "removed" if args.yes else "would be removed"
        print(printable(f"{leftover.kind} {leftover.id} {leftover.name}: {outcome}"))
    if args.yes:
        print(f"{len(doomed) - len(errors)} removed, {len(found) - len(doomed)} left alone")
    else:
        print(f"{len(doomed)} to remove" + ("; pass --yes to do so" if doomed else ""))
    return 3 if errors else 0
