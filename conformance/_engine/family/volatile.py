"""Puts placeholders for the values that differ between runs of one case.

A value is replaced for what it is known to be, and never for what it looks like: a wrong value
that happens to resemble an id or a time has to stay.
"""

import re
import time
from collections.abc import Callable
from datetime import UTC, datetime

_TIME = re.compile(
    r"(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d):(\d\d):(\d\d)([.,]\d+)?( ?(Z|\+00:?00))?( UTC)?"
)
# Go's errors name both ends of a connection, and the system picks the port of the near one.
_NEAR_END = re.compile(r"127\.0\.0\.1:\d+(?=->\{service\})")


class Volatile:
    def __init__(self) -> None:
        self._placeholders: dict[str, str] = {}
        self._times: set[int] = set()
        self._began = int(time.time())

    def add(self, value: str, placeholder: str) -> None:
        if value:
            self._placeholders.setdefault(value, placeholder)

    def add_address(self, url: str) -> None:
        """Note the address at which the tool reaches us."""
        self.add(url.removeprefix("http://"), "{service}")

    def add_time(self, text: str) -> None:
        """Note a time that the service gave. A tool may write it in a form of its own."""
        if (found := _TIME.match(text)) and (second := _second(found)):
            self._times.add(second)

    def take_over(self, earlier: "Volatile") -> None:
        """Know the values of the run from which this one goes on, since a tool may hold them."""
        self._placeholders |= earlier._placeholders
        self._began = earlier._began

    def replacer(self) -> Callable[[str], str]:
        # Text that only spells a placeholder is another value than the one that it stands for.
        spelled = (*self._placeholders.values(), "{time}", "{tool}")
        table = {text: text.replace("{", "{\\") for text in spelled} | self._placeholders
        values = sorted(table, key=len, reverse=True)
        pattern = re.compile("|".join(map(re.escape, values)))
        during_the_run = range(self._began, int(time.time()) + 1)

        def replace_time(found: re.Match[str]) -> str:
            second = _second(found)
            return "{time}" if second in self._times or second in during_the_run else found[0]

        def replace(text: str) -> str:
            text = pattern.sub(lambda found: table[found[0]], text)
            return _TIME.sub(replace_time, _NEAR_END.sub("{tool}", text))

        return replace


def _second(found: re.Match[str]) -> int:
    year, month, day, hour, minute, second = map(int, found.groups()[:6])
    try:
        return int(datetime(year, month, day, hour, minute, second, tzinfo=UTC).timestamp())
    except ValueError:
        return 0
