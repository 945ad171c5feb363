"""Says which unconfirmed behaviours of the service a failure rests on, and how to check them."""

import re
import shlex
from collections.abc import Iterable
from typing import NamedTuple

from conformance._engine.results.result import Result


class Guess(NamedTuple):
    """An unconfirmed behaviour of the service, and the command that checks it live."""

    behaviour: str
    check: str
    """This is empty if only the simulator can run the case that assumes it."""

    def __str__(self) -> str:
        check = f"to check it: {self.check}" if self.check else "it has no live check"
        return f"rests on an unconfirmed behaviour ({self.behaviour}); {check}"


def unconfirmed(results: Iterable[Result]) -> list[Guess]:
    """Return what these results' failures rest on that nobody has confirmed."""
    found = {name: r for r in results for failure in r.failures for name in failure.rests_on}
    return [Guess(name, _live_check(name, found[name])) for name in sorted(found)]


def _live_check(name: str, result: Result) -> str:
    live = ("--live", "--credentials", "env")
    if re.fullmatch(r"\S+/\S+", name):
        return shlex.join(["conformance", "contract", *live, "--filter", name])
    # A case may assume something that no contract check covers. The case itself then checks it.
    needs_simulator = result.tier == "simulator"
    return "" if needs_simulator else shlex.join(["conformance", "run", result.path, *live])
