"""`conformance pairwise`"""

import argparse
from pathlib import Path

from conformance._authoring.record.driver import record
from conformance._authoring.record.spelling import to_yaml
from conformance._base.errors import SetupError, UsageError
from conformance._engine.loading import parse_case
from conformance._engine.result import Verdict
from conformance._families.reconcile.generation.pairwise import drafts
from conformance._families.reconcile.goldens import ReferenceRecorder
from conformance._families.reconcile.kinds import KINDS
from conformance._reports.text import describe, printable

_HEADER = "# Written by `conformance pairwise`, with expectations from the reference.\n"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kinds", nargs="+", choices=sorted(KINDS), metavar="KIND")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="for the cases")


def main(args: argparse.Namespace) -> int:
    texts = {
        args.out / f"{kind}-{number:02}.yaml": _HEADER + to_yaml(draft)
        for kind in args.kinds
        for number, draft in enumerate(drafts(kind), 1)
    }
    for path in texts:
        if path.exists() and not path.read_bytes().startswith(_HEADER.encode()):
            raise UsageError(f"{path} was not written by this command; move it, or change --out")
    args.out.mkdir(parents=True, exist_ok=True)
    recorder = ReferenceRecorder()
    for path, text in texts.items():
        case = parse_case(text, path)
        recording = record(case, recorder, recorder.oracle(case, None))
        if recording.result.verdict is not Verdict.PASSED:
            raise SetupError(describe(recording.result))
        path.write_bytes(recording.case.document.text.encode())
    print(printable(f"wrote {len(texts)} cases to {args.out}"))
    return 0
