"""`conformance contract`: asks a service whether it behaves as the simulator does."""

import argparse
import contextlib
import dataclasses
import secrets
import sys
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from conformance._base.errors import RemoteError, SetupError, UsageError
from conformance._base.http import LoopbackServer, Request, Response
from conformance._base.run_ids import new_run_id
from conformance._base.signals import cancel_on_signals
from conformance._frontends.cli._shared import add_live_flags, live_from
from conformance._live.lease import lease
from conformance._live.settings import Live
from conformance._live.upstream import Upstream
from conformance._service.contract.behaviour import Behaviour
from conformance._service.contract.checks import BEHAVIOURS
from conformance._service.contract.runner import Finding, check_all
from conformance._service.contract.table import markdown
from conformance._service.simulator import Service


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--filter",
        action="append",
        metavar="GLOB",
        help="only the behaviours whose name matches, such as 'skills/*' (repeatable)",
    )
    parser.add_argument("--markdown", action="store_true", help="print a table with the evidence")
    add_live_flags(parser)


def main(args: argparse.Namespace) -> int:
    live = live_from(args)
    behaviours = _select(args.filter or ["*"])
    costly = [each.name for each in behaviours if each.costly]
    left_out = [name for name in costly if name not in (args.filter or [])] if live else []
    if len(left_out) == len(behaviours):
        raise UsageError(_describe_left_out(left_out))
    behaviours = [each for each in behaviours if each.name not in left_out]
    findings = []
    with (
        cancel_on_signals() as cancelled,
        lease() if live else contextlib.nullcontext(new_run_id()) as run_id,
    ):
        if live:
            asked = _ask_live(behaviours, live, run_id, cancelled)
        else:
            asked = _ask_simulator(behaviours, run_id, cancelled)
        for finding in asked:
            findings.append(finding)
            for target in finding.left:
                hint = f"see `conformance sweep --run {run_id}`"
                print(f"conformance: could not remove {target}; {hint}", file=sys.stderr)
            if not args.markdown:
                print(_describe(finding), flush=True)
        if cancelled.is_set():
            raise SetupError("interrupted")
    counts = Counter(finding.verdict for finding in findings)
    if args.markdown:
        print(markdown(findings, live=bool(live)), end="")
    else:
        tally = ", ".join(f"{count} {verdict}" for verdict, count in sorted(counts.items()))
        print(f"{'live service' if live else 'simulator'}: {tally}")
    if left_out:
        print(_describe_left_out(left_out), file=sys.stderr)
    if counts["different"]:
        return 1
    return 3 if counts["unmeasured"] or any(finding.left for finding in findings) else 0


def _select(patterns: Sequence[str]) -> list[Behaviour]:
    for pattern in patterns:
        if not any(fnmatchcase(behaviour.name, pattern) for behaviour in BEHAVIOURS):
            topics = ", ".join(dict.fromkeys(f"{b.name.partition('/')[0]}/*" for b in BEHAVIOURS))
            raise UsageError(f"--filter {pattern} matches no behaviour; try one of {topics}")
    return [b for b in BEHAVIOURS if any(fnmatchcase(b.name, pattern) for pattern in patterns)]


def _ask_simulator(
    behaviours: Sequence[Behaviour], run_id: str, cancelled: threading.Event
) -> Iterator[Finding]:
    key = secrets.token_hex()
    with LoopbackServer(Service(api_key=key).handle) as server:
        yield from check_all(
            behaviours, server.url, run_id, key=key, patience=0, cancelled=cancelled
        )


def _ask_live(
    behaviours: Sequence[Behaviour], live: Live, run_id: str, cancelled: threading.Event
) -> Iterator[Finding]:
    # Anyone on this machine can reach the port, so it lends the real key only to this one.
    key = secrets.token_hex()

    def forward(request: Request) -> Response:
        sent = request.headers.get("x-api-key") or request.headers.get("authorization")
        if sent not in (key, f"Bearer {key}"):
            return Response(401)
        try:
            return upstream.handle(request)
        except RemoteError as error:
            return Response(502, body=str(error).encode())

    with Upstream(live) as upstream, LoopbackServer(forward) as proxy:
        for finding in check_all(
            behaviours,
            proxy.url,
            run_id,
            key=key,
            service_url=upstream.base_url,
            cancelled=cancelled,
        ):
            yield dataclasses.replace(finding, detail=upstream.redact(finding.detail))


def _describe_left_out(names: Sequence[str]) -> str:
    return (
        f"left out: {', '.join(names)}. Such a check may bill, fill a quota or touch what is "
        "shared; give its full name to --filter to run it."
    )


def _describe(finding: Finding) -> str:
    line = f"{finding.verdict:<10} {finding.behaviour.name}"
    if not finding.detail:
        return line
    evidence = ", ".join(each.value for each in finding.behaviour.evidence)
    return f"{line}\n    claim ({evidence}): {finding.behaviour.claim}\n    {finding.detail}"
