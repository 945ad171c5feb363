"""A finding as a case file, ready to commit."""

import itertools
import re
from pathlib import Path

from conformance._authoring.fuzz.driver import Finding
from conformance._authoring.record.spelling import to_yaml
from conformance._engine.parity import PARITY


def save(finding: Finding, folder: Path, seed: int) -> Path:
    """Never over another file: an earlier finding may have been edited since."""
    adapter, cause = finding.cause
    who = "adapters differ" if adapter == PARITY else f"{adapter} fails"
    text = f"# Found by `conformance fuzz --seed {seed}`: {who}.\n"
    text += to_yaml({**finding.fault.data, "name": cause})
    stem = "_".join(re.findall(r"[a-z0-9]+", f"{adapter} {cause}".lower()))[:80].rstrip("_")
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"{stem}{f'_{n}' * (n > 1)}.yaml" for n in itertools.count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == text.encode())
    path.write_bytes(text.encode())
    return path
