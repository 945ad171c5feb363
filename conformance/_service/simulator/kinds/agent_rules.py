"""What the parts of an agent share."""

from collections import Counter
from collections.abc import Iterable

from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import WORD, Integer, Object, Rule, Text

# Any name of this form passes, so a new or a retired model needs no change here.
MODEL_ID = Rule("agents/unknown-model", Text(pattern=r"claude-\S+"))
AGENT_REFERENCE = Object({"id": WORD}, version=Integer())


def misconfigured(behaviour: str, reason: str) -> Refusal:
    return Refusal(behaviour, f"Agent has invalid configuration: {reason}")


def require_distinct(behaviour: str, what: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise misconfigured(behaviour, f"duplicate {what} {name!r}")
