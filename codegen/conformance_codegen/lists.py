"""Finds the entries of known-failure lists that name no case."""

from collections.abc import Callable, Iterable, Set
from pathlib import Path

from conformance._engine.known.judging import KnownFailures
from conformance._engine.model.implementation import Implementation


def entries_without_case(
    adapters: Iterable[Implementation],
    own_ids: Set[str],
    shipped_ids: Set[str],
    is_in_view: Callable[[str], bool] = lambda _: True,
) -> list[str]:
    """Return a sentence for each. `is_in_view` tells the ids whose case would be among these."""
    sentences = []
    for adapter in adapters:
        # A list that only a run has, as one of its tools, is out of reach here.
        if not adapter.known_failures or not Path(adapter.known_failures).is_file():
            continue
        for entry in sorted(KnownFailures(adapter.known_failures).case_ids()):
            case_id = entry.removeprefix("./").replace("@shipped/", "cases/", 1)
            if is_in_view(case_id) and case_id not in own_ids and case_id not in shipped_ids:
                sentences.append(
                    f"{Path(adapter.known_failures).name} of {adapter.name} lists {entry}, "
                    "but no case has that id; correct the entry, or remove it"
                )
    return list(dict.fromkeys(sentences))
