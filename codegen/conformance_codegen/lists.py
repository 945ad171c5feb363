"""Finds the entries of known-failure lists that name no case."""

from collections.abc import Iterable, Set
from pathlib import Path

from conformance._engine.known.judging import KnownFailures
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.shipped import plain_id


def entries_without_case(adapters: Iterable[Implementation], case_ids: Set[str]) -> list[str]:
    """Return a sentence for each."""
    sentences = []
    for adapter in adapters:
        # A list that Bazel builds is out of reach here, and the package's test checks it.
        if not adapter.known_failures or not Path(adapter.known_failures).is_file():
            continue
        for entry in sorted(KnownFailures(adapter.known_failures).case_ids()):
            if plain_id(entry) not in case_ids:
                sentences.append(
                    f"{Path(adapter.known_failures).name} of {adapter.name} lists {entry}, "
                    "but no case has that id; correct the entry, or remove it"
                )
    return list(dict.fromkeys(sentences))
