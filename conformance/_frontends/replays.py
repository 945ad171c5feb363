"""Writes the `conformance serve --replay` command that brings a case to a failure's step."""

import itertools
import shlex
from collections.abc import Iterable, Iterator
from pathlib import Path

from conformance._engine.results.result import LIST_CHECKS, Failure, Result
from conformance._engine.run.artifacts import artifacts_folder
from conformance._engine.run.variations import variation_folder

_MAX_PRINTED = 5


def describe_replays(results: Iterable[Result], artifacts: Path) -> Iterator[str]:
    """Yield where the first few failed cases have their files, and how each is replayed."""
    found = ((result, _first(result)) for result in results if result.resources)
    replayable = [(result, failure) for result, failure in found if failure and result.reproduce]
    for result, failure in replayable[:_MAX_PRINTED]:
        folder, case = artifacts_folder(artifacts, result), result.reproduce[2]
        if failure.variation:
            folder /= variation_folder(failure.variation)
            case = str(folder / "case.yaml")
        words = ["conformance", "serve", f"--replay={case}", f"--at={_moment(failure)}"]
        yield f"kept: {folder}"
        yield f"  to replay by hand: {shlex.join([*words, *_adapter_words(result)])}"
    if more := len(replayable[_MAX_PRINTED:]):
        yield f"and {more} more; run one of them alone for its replay"


def _first(result: Result) -> Failure | None:
    if "--parity" in result.reproduce:
        return None
    own = [each for each in result.failures if each.check not in LIST_CHECKS]
    return min(own, key=lambda each: bool(each.known), default=None)


def _moment(failure: Failure) -> str:
    # A tool may read its data sources as it plans again, and has no files for them before.
    if failure.check == "lookup":
        return f"{failure.step}:replan"
    return "upgrade" if failure.check == "upgrade" else str(failure.step or "teardown")


def _adapter_words(result: Result) -> Iterator[str]:
    for before, word in itertools.pairwise(result.reproduce):
        if before == "--adapter" or word.startswith("--adapter"):
            yield word
