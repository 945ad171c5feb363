"""What the service holds. Stored values are never changed in place: a write appends a new one.

Each write says in which sorted indexes its object stands. A page of a list is then a search and a
short walk, however many objects there are.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from itertools import combinations
from typing import NamedTuple, TypeVar

from conformance._service.simulator.wire.shapes import Json

Index = tuple[str, frozenset[tuple[str, str]]]
"""A name, which is mostly a kind's, and the filters that its objects meet."""
Positions = Mapping[Index, str]
"""The indexes in which an object stands, each with the key that sorts it there."""

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_Entry = TypeVar("_Entry")


class Span(NamedTuple):
    """The keys from `low` up to, but without, `high`, and the direction in which to walk them."""

    low: str = ""
    high: str = "\U0010ffff"
    descending: bool = False

    def starting_at(self, key: str) -> "Span":
        return self._replace(low=max(self.low, key))

    def ending_before(self, key: str) -> "Span":
        return self._replace(high=min(self.high, key))

    def of(self, entries: Sequence[_Entry], key: Callable[[_Entry], str]) -> Iterator[_Entry]:
        """Yield those of the sorted `entries` that lie in this span."""
        inside = range(*(bisect_left(entries, end, key=key) for end in (self.low, self.high)))
        return (entries[number] for number in (reversed(inside) if self.descending else inside))


EVERYTHING = Span()


def just_after(key: str) -> str:
    """Return the first key that sorts after this one."""
    return key + "\0"


def index(name: str, /, **filters: str) -> Index:
    return name, frozenset(filters.items())


def by_age(value: Json, /, **facts: str) -> dict[Index, str]:
    """Place an object, by its age, under every combination of filters that these facts meet."""
    sizes = range(len(facts) + 1)
    subsets = (subset for size in sizes for subset in combinations(facts.items(), size))
    return {(value["type"], frozenset(subset)): value["created_at"] for subset in subsets}


def microseconds(timestamp: str) -> int:
    return (datetime.fromisoformat(timestamp) - _EPOCH) // timedelta(microseconds=1)


def format_time(since_epoch: int) -> str:
    """Format microseconds so that the order of the texts is that of the times."""
    moment = _EPOCH + timedelta(microseconds=since_epoch)
    return moment.isoformat(timespec="microseconds").replace("+00:00", "Z")


class _Revision(NamedTuple):
    time: float
    value: Json | None
    """None records a deletion."""
    positions: Positions


class Store:
    def __init__(self, clock: Callable[[], float], read_lag: float, write_gap: float = 0.0) -> None:
        self._gap = max(1, int(write_gap * 1_000_000))
        self.clock = clock
        self._read_lag = read_lag
        self._last_stamp = 0
        self._revisions: dict[str, list[_Revision]] = {}
        self._indexes: dict[Index, list[tuple[str, str]]] = defaultdict(list)
        self._counts: Counter[Index] = Counter()

    def stamp(self) -> str:
        """Return a time later than every earlier stamp, since tools find drift by `updated_at`."""
        self._last_stamp = max(self._last_stamp + self._gap, int(self.clock() * 1_000_000))
        return format_time(self._last_stamp)

    def put(self, value: Json, positions: Positions) -> None:
        self._append(value["id"], _Revision(self.clock(), value, positions))

    def delete(self, value: Json) -> None:
        self._append(value["id"], _Revision(self.clock(), None, {}))

    def get(self, kind: str, object_id: str, *, lagging: bool = False) -> Json | None:
        if object_id not in self._revisions:
            return None
        value = self._visible(object_id, lagging).value
        return value if value and value["type"] == kind else None

    def count(self, within: Index) -> int:
        return self._counts[within]

    def walk(
        self, within: Index, span: Span = EVERYTHING, *, lagging: bool = False
    ) -> Iterator[tuple[str, Json]]:
        """Yield an index's keys and objects. Nothing may be written until the walk is over."""
        for key, object_id in span.of(self._indexes.get(within, []), key=lambda entry: entry[0]):
            revision = self._visible(object_id, lagging)
            if revision.value and revision.positions.get(within) == key:
                yield key, revision.value

    def all(self, within: Index) -> list[Json]:
        return [value for _, value in self.walk(within)]

    def _visible(self, object_id: str, lagging: bool) -> _Revision:
        revisions = self._revisions[object_id]
        if not (lagging and self._read_lag):
            return revisions[-1]
        horizon = self.clock() - self._read_lag
        # A create is visible at once, as observed.
        return next((each for each in reversed(revisions) if each.time <= horizon), revisions[0])

    def _append(self, object_id: str, revision: _Revision) -> None:
        revisions = self._revisions.setdefault(object_id, [])
        old = set(revisions[-1].positions.items()) if revisions else set()
        new = set(revision.positions.items())
        if not self._read_lag:
            revisions.clear()
        revisions.append(revision)
        for within, key in old - new:
            self._counts[within] -= 1
            # A lagging read must still find the object where it used to stand.
            if not self._read_lag:
                entries = self._indexes[within]
                del entries[bisect_left(entries, (key, object_id))]
        for within, key in new - old:
            self._counts[within] += 1
            entries, entry = self._indexes[within], (key, object_id)
            place = bisect_left(entries, entry)
            if entries[place : place + 1] != [entry]:
                entries.insert(place, entry)
