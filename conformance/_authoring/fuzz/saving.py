"""Writes a finding as a case file, ready to commit."""

import itertools
import re
from pathlib import Path

from conformance._authoring.fuzz.driver import Finding
from conformance._authoring.record.spelling import to_yaml
from conformance._base.files import write_new
from conformance._engine.parity import PARITY


def save(finding: Finding, folder: Path, seed: int) -> Path:
    """Write the finding under a free name, since an earlier one may have been edited."""
    adapter, cause = finding.cause
    who = "adapters differ" if adapter == PARITY else f"{adapter} fails"
    text = f"# Found by `conformance fuzz --seed {seed}`: {who}.\n"
    text += to_yaml({**finding.example.data, "name": cause})
    stem = "_".join(re.findall(r"[a-z0-9]+", f"{adapter} {cause}".lower()))[:80].rstrip("_")
    folder.mkdir(parents=True, exist_ok=True)
    path, numbers = folder / f"{stem}.yaml", itertools.count(2)
    while not (path.is_file() and path.read_bytes() == text.encode()):
        try:
            write_new(path, text)
        except FileExistsError:
            path = folder / f"{stem}_{next(numbers)}.yaml"
    return path
