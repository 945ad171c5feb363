"""No secret is in what the tool prints, and none that it calls write-only is in its files."""

from collections.abc import Iterator

from conformance._engine.results.result import Failure
from conformance._families.reconcile.checks.seen import Seen

PRINTED = "printed"


def check(seen: Seen) -> Iterator[Failure]:
    places: dict[tuple[str, str, str], list[str]] = {}
    for name, path, place in sorted(seen.leaks):
        word = PRINTED if place == PRINTED else "stored"
        places.setdefault((name, path, word), []).append(place)
    for (name, path, word), files in places.items():
        where = "what the tool prints" if word == PRINTED else ", ".join(files)
        message = f"the secret {path} of {name} is in {where}"
        yield seen.failure(
            "secret", message, resource=name, path=path, expected="secret", actual=word
        )
