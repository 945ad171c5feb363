"""`conformance pairwise` writes cases that cover all pairs of optional features."""

import argparse
import hashlib
import os
from pathlib import Path
from typing import Any

from conformance._authoring.record.driver import record
from conformance._base.errors import SetupError, UsageError
from conformance._base.files import write_atomically
from conformance._engine.loaders.cases import parse_case
from conformance._engine.results.result import Verdict
from conformance._families.reconcile.authoring.goldens import ReferenceRecorder
from conformance._families.reconcile.authoring.pairwise import drafts
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._format.writing import to_yaml
from conformance._reports.plain.text import describe, printable

_HEADER = "# Written by `conformance pairwise`, with expectations from the reference.\n"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kinds", nargs="+", choices=sorted(KINDS), metavar="KIND")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="for the cases")


def main(args: argparse.Namespace) -> int:
    if args.out.exists() and not args.out.is_dir():
        raise UsageError(f"{args.out} is a file; give --out a folder")
    texts = {}
    for kind in args.kinds:
        for number, draft in enumerate(drafts(kind), 1):
            path = args.out / f"{kind}-{number:02}.yaml"
            texts[path] = _recorded(draft, path)
    for path in texts:
        if os.path.lexists(path) and not _is_untouched(path):
            raise UsageError(f"{path} is not as this command wrote it; move it, or change --out")
    args.out.mkdir(parents=True, exist_ok=True)
    for path, text in texts.items():
        write_atomically(path, _with_header(text))
    print(printable(f"wrote {len(texts)} cases to {args.out}"))
    return 0


def _recorded(draft: dict[str, Any], path: Path) -> str:
    case, recorder = parse_case(to_yaml(draft), path), ReferenceRecorder()
    recording = record(case, recorder, recorder.oracle(case, None))
    if recording.result.verdict is not Verdict.PASSED:
        raise SetupError(describe(recording.result))
    return recording.case.document.text


def _with_header(text: str) -> str:
    checksum = hashlib.sha256(text.encode()).hexdigest()[:12]
    return f"{_HEADER}# It overwrites this file only while the checksum holds: {checksum}\n{text}"


def _is_untouched(path: Path) -> bool:
    """Tell whether the file is one that this command wrote, and that nobody has edited since."""
    # Reading as text undoes the CRLF line ends that a checkout may have given it.
    content = path.read_text("utf-8", errors="replace") if path.is_file() else ""
    return content == _with_header(content.split("\n", 2)[-1])
