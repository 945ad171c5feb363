"""What an action costs on a remote execution service."""

from collections.abc import Iterator
from pathlib import Path

import conformance

from .execution_service import execution_service
from .measuring import CHECKOUT, measure

_WORKERS = 2
_EVERY_NTH_CASE = 8


def remote_cost(folder: Path) -> Iterator[str]:
    """Give the seconds for which one case keeps a worker busy, for each of its targets."""
    cases = conformance.load(conformance.shipped_cases())
    first, *sample = [case for case in cases if case.live and not case.requires][::_EVERY_NTH_CASE]
    bazel = (CHECKOUT / "tools/bazel", f"--output_base={folder / 'output'}")
    with execution_service(folder / "store") as remote:

        def seconds(ending: str, chosen: list[conformance.Case]) -> float:
            labels = ["//{}:{}".format(*case.id.rsplit("/", 1)) + ending for case in chosen]
            flags = (*remote, "--config=tools", "--symlink_prefix=/")
            return measure(*bazel, "test", *flags, *labels, cwd=CHECKOUT).seconds

        try:
            for ending in ("", ".reference", ".terraform"):
                # The first case pays for compiling the engine and for uploading the tools.
                seconds(ending, [first])
                each = seconds(ending, sample) * _WORKERS / len(sample)
                yield f"{ending or 'validation'}: {each:.2f} worker-seconds, {len(sample)} cases"
        finally:
            measure(*bazel, "shutdown", cwd=CHECKOUT)
