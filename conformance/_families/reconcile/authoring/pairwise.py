"""Makes cases that between them hold every pair of a kind's optional features, on or off."""

import itertools
from collections.abc import Iterator
from typing import Any

from allpairspy import AllPairs

from conformance._families.reconcile.authoring.lifecycles import change_between
from conformance._families.reconcile.cases.features import SUBJECT, features, helpers, subject

Row = tuple[int, ...]
"""It has, for each feature, 0 if the feature is off, and else the number of its value."""


def rows(kind: str) -> list[Row]:
    choices = [list(range(len(values) + 1)) for values in features(kind).values()]
    if len(choices) < 2:
        return list(itertools.product(*choices))
    found = [tuple(row) for row in AllPairs(choices)]
    # allpairspy is greedy, and can give up before every pair is covered.
    for one, other in itertools.combinations(range(len(choices)), 2):
        for pair in itertools.product(choices[one], choices[other]):
            if not any((row[one], row[other]) == pair for row in found):
                row = {one: pair[0], other: pair[1]}
                found.append(tuple(row.get(index, 0) for index in range(len(choices))))
    return found


def drafts(kind: str) -> Iterator[dict[str, Any]]:
    """Yield cases that each create one row and change it to the next, so updates reach them too."""
    table = rows(kind)
    for row, following in zip(table, [*table[1:], table[0]], strict=True):
        first, second = _resource(kind, row), _resource(kind, following)
        steps: list[dict[str, Any]] = [{}]
        # A skill's one feature cannot be changed.
        if kind != "skill":
            steps.append({"change": {SUBJECT: change_between(first, second)}})
        yield {
            "schema": 1,
            "name": ", then ".join(_words(kind, each) for each in [row, following][: len(steps)]),
            "tags": ["pairwise"],
            "resources": {**helpers(first, second), SUBJECT: first},
            "steps": steps,
        }


def _resource(kind: str, row: Row) -> dict[str, Any]:
    chosen = zip(features(kind).values(), row, strict=True)
    return subject(kind, (values[number - 1] for values, number in chosen if number))


def _words(kind: str, row: Row) -> str:
    names = [name for name, number in zip(features(kind), row, strict=True) if number]
    return f"with {' + '.join(names) or 'nothing optional'}"
