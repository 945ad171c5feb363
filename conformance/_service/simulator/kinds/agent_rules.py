"""What the parts of an agent share."""

from collections import Counter
from collections.abc import Iterable

from conformance._service.simulator.refusals import Refusal
from conformance._service.simulator.shapes import WORD, Integer, Object, Text

# Any name of this form passes, so a new or a retired model needs no change here.
MODEL_ID = Text(pattern=r"claude-\S+")
AGENT_REFERENCE = Object({"id": WORD}, version=Integer())


def misconfigured(reason: str) -> Refusal:
    return Refusal(f"Agent has invalid configuration: {reason}")


def require_distinct(what: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise misconfigured(f"duplicate {what} {name!r}")
