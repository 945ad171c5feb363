"""`conformance contract` asks a service whether it behaves as the simulator does."""

import argparse
import dataclasses
import functools
import secrets
import sys
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from conformance._base.errors import SetupError, UsageError
from conformance._base.http import LoopbackServer
from conformance._base.run_ids import new_run_id
from conformance._base.signals import cancel_on_signals
from conformance._frontends.cli._shared import add_live_flags, live_from
from conformance._live.proxy import KeyProxy
from conformance._live.service import LiveService
from conformance._service.contract.behaviour import Behaviour
from conformance._service.contract.checks import BEHAVIOURS
from conformance._service.contract.runner import Finding, check_all
from conformance._service.contract.table import describe_service, markdown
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
    live, patterns = live_from(args), args.filter or ["*"]
    behaviours = _select(patterns)
    costly = [each.name for each in behaviours if each.costly]
    left_out = [name for name in costly if name not in patterns] if live else []
    if len(left_out) == len(behaviours):
        raise UsageError(_describe_left_out(left_out))
    behaviours = [each for each in behaviours if each.name not in left_out]
    with cancel_on_signals() as cancelled:
        if live:
            with LiveService(live, cancelled) as service:
                address: str | None = service.base_url
                findings = _collect(_ask_live(behaviours, service, cancelled), quiet=args.markdown)
        else:
            address = None
            findings = _collect(_ask_simulator(behaviours, cancelled), quiet=args.markdown)
        if cancelled.is_set():
            raise SetupError("interrupted")
    if args.markdown:
        print(markdown(findings, address=address), end="")
    else:
        print(_summarize(findings, address))
    if left_out:
        print(_describe_left_out(left_out), file=sys.stderr)
    verdicts = {finding.verdict for finding in findings}
    if "different" in verdicts:
        return 1
    return 3 if "unmeasured" in verdicts or any(finding.left for finding in findings) else 0


def _collect(asked: Iterator[Finding], *, quiet: bool) -> list[Finding]:
    findings = []
    for finding in asked:
        findings.append(finding)
        for target in finding.left:
            print(f"conformance: could not remove {target}", file=sys.stderr)
        if not quiet:
            print(_describe(finding), flush=True)
    return findings


def _summarize(findings: Sequence[Finding], address: str | None) -> str:
    counts = Counter(finding.verdict for finding in findings)
    tally = ", ".join(f"{count} {verdict}" for verdict, count in sorted(counts.items()))
    if address is None:
        return f"simulator: {tally}"
    return f"asked {describe_service(address)}\nlive service: {tally}"


def _select(patterns: Sequence[str]) -> list[Behaviour]:
    for pattern in patterns:
        if not any(fnmatchcase(behaviour.name, pattern) for behaviour in BEHAVIOURS):
            topics = ", ".join(dict.fromkeys(f"{b.name.partition('/')[0]}/*" for b in BEHAVIOURS))
            raise UsageError(f"--filter {pattern} matches no behaviour; try one of {topics}")
    return [b for b in BEHAVIOURS if any(fnmatchcase(b.name, pattern) for pattern in patterns)]


def _ask_simulator(
    behaviours: Sequence[Behaviour], cancelled: threading.Event
) -> Iterator[Finding]:
    key = secrets.token_hex()
    with LoopbackServer(Service(api_key=key).handle) as server:
        yield from check_all(
            behaviours, server.url, new_run_id(), key=key, patience=0, cancelled=cancelled
        )


def _ask_live(
    behaviours: Sequence[Behaviour], service: LiveService, cancelled: threading.Event
) -> Iterator[Finding]:
    with (
        service.new_run() as run_id,
        KeyProxy(service.handle) as proxy,
        # This one adds no key, for the check that the service demands one.
        KeyProxy(service.handle, functools.partial(service.handle, signed=False)) as keyless,
    ):
        for finding in check_all(
            behaviours,
            proxy.url,
            run_id,
            key=proxy.api_key,
            service_url=keyless.url,
            cancelled=cancelled,
        ):
            if finding.left:
                service.suspect_leftovers(run_id)
            yield dataclasses.replace(finding, detail=service.redact(finding.detail))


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
