"""What the service holds. Stored values are never changed in place: a write appends a new one."""

import os
import re
import string
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta

from conformance._service.simulator.refusals import Refusal
from conformance._service.simulator.shapes import Json

_BASE62 = string.digits + string.ascii_letters
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def new_id(prefix: str) -> str:
    return f"{prefix}01" + "".join(_BASE62[byte % 62] for byte in os.urandom(22))


def require_id(text: str, prefix: str, noun: str) -> None:
    if not re.fullmatch(f"{prefix}[0-9A-Za-z]{{24}}", text):
        raise Refusal(f"Invalid {noun} ID.")


def microseconds(timestamp: str) -> int:
    return (datetime.fromisoformat(timestamp) - _EPOCH) // timedelta(microseconds=1)


class Store:
    def __init__(self, clock: Callable[[], float], read_lag: float) -> None:
        self.clock = clock
        self._read_lag = read_lag
        self._last_stamp = 0
        # Kind, then id in creation order, then each write with its time. None is a deletion.
        self._writes: dict[str, dict[str, list[tuple[float, Json | None]]]] = defaultdict(dict)

    def stamp(self) -> str:
        """Now, and later than every earlier stamp: tools detect drift by `updated_at`."""
        self._last_stamp = max(self._last_stamp + 1, int(self.clock() * 1_000_000))
        moment = _EPOCH + timedelta(microseconds=self._last_stamp)
        return moment.strftime("%Y-%m-%dT%H:%M:%S.%fZ")

    def put(self, value: Json) -> None:
        self._writes[value["type"]].setdefault(value["id"], []).append((self.clock(), value))

    def delete(self, value: Json) -> None:
        self._writes[value["type"]][value["id"]].append((self.clock(), None))

    def get(self, kind: str, object_id: str, *, lagging: bool = False) -> Json | None:
        writes = self._writes[kind].get(object_id)
        if not writes:
            return None
        if not (lagging and self._read_lag):
            return writes[-1][1]
        horizon = self.clock() - self._read_lag
        # A create is visible at once, as observed.
        return next((value for at, value in reversed(writes) if at <= horizon), writes[0][1])

    def all(self, kind: str, *, lagging: bool = False) -> Iterator[Json]:
        """Oldest first, archived ones too."""
        for object_id in self._writes[kind]:
            if value := self.get(kind, object_id, lagging=lagging):
                yield value

    def revisions(self, kind: str, object_id: str) -> dict[int, Json]:
        """Each version of a versioned object, as it was first written."""
        revisions: dict[int, Json] = {}
        for _, value in self._writes[kind].get(object_id, []):
            if value:
                revisions.setdefault(value["version"], value)
        return revisions
