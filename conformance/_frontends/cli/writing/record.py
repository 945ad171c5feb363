"""`conformance record` fills in a draft case's expectations from an oracle."""

import argparse
import difflib

from conformance._authoring.record.driver import record, save
from conformance._engine.family.families import family
from conformance._engine.loaders.adapters import load_adapter
from conformance._engine.loaders.cases import load
from conformance._engine.model.options import Options
from conformance._engine.results.result import Verdict
from conformance._frontends.cli import _shared
from conformance._reports.plain.text import describe, printable


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="a draft case, or a folder of them")
    add("--diff", action="store_true", help="print what would be added, and write nothing")
    add("--oracle", metavar="ADAPTER", help="for command cases; reconcile has the reference")
    _shared.add_timeout_flag(parser, "oracle", Options.timeout)


def main(args: argparse.Namespace) -> int:
    cases = load(*args.paths)
    offered = load_adapter(args.oracle) if args.oracle else None
    oracles = [family(case.family).recorder().oracle(case, offered) for case in cases]
    verdicts = set()
    for case, oracle in zip(cases, oracles, strict=True):
        recording = record(case, family(case.family).recorder(), oracle, timeout=args.timeout)
        verdicts.add(recording.result.verdict)
        if recording.result.verdict is not Verdict.PASSED:
            print(describe(recording.result))
            print(printable(f"{case.path}: left as it was, since the oracle does not pass it"))
        elif not recording.added:
            print(printable(f"{case.path}: nothing to add"))
        elif args.diff:
            old, new = (c.document.text.splitlines() for c in (case, recording.case))
            lines = difflib.unified_diff(old, new, case.path, case.path, lineterm="")
            print(printable("\n".join(lines)))
        elif save(recording, case):
            print(printable(f"{case.path}: recorded {recording.added} from {oracle.name}"))
        else:
            verdicts.add(Verdict.ERRORED)
            print(printable(f"{case.path}: changed while the oracle ran; record it again"))
    if Verdict.FAILED in verdicts:
        return 1
    return 0 if verdicts == {Verdict.PASSED} else 3
