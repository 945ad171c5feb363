"""A behaviour is a claim about the service, what it rests on, and the check that tests it."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from conformance._service.simulator.evidence import EVIDENCE, Evidence

if TYPE_CHECKING:
    from conformance._service.contract.probe import Probe

Json = dict[str, Any]
ABSENT = "(no such key)"


@dataclass(frozen=True)
class Behaviour:
    name: str
    claim: str
    """The claim is Markdown, on one line."""
    evidence: tuple[Evidence, ...]
    check: "Callable[[Probe], None]"
    costly: bool = False
    """Whether its check bills, fills a quota or writes to what is not ours, on a real service."""


class Different(Exception):
    """The service did something other than the claim."""


class Unmeasured(Exception):
    """The service gave no answer that bears on the claim."""


class Topic:
    """Collects one module's checks. A check's docstring is its claim."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.behaviours: list[Behaviour] = []

    def behaviour(self, check: "Callable[[Probe], None]") -> None:
        self._add(check, costly=False)

    def costly(self, check: "Callable[[Probe], None]") -> None:
        self._add(check, costly=True)

    def _add(self, check: "Callable[[Probe], None]", *, costly: bool) -> None:
        name = f"{self.name}/{check.__name__.replace('_', '-')}"
        claim = " ".join((check.__doc__ or "").split())
        self.behaviours.append(Behaviour(name, claim, EVIDENCE[name], check, costly))


def same(what: str, actual: Any, expected: Any) -> None:
    shown, wanted = (json.dumps(value, sort_keys=True) for value in (actual, expected))
    if shown != wanted:
        raise Different(f"{what}: expected {wanted}, got {shown}")


def has(reply: Mapping[str, Any], /, **expected: Any) -> None:
    """Require that each named key has exactly this value. Other keys are not judged."""
    owner = f"{reply['type']}." if "type" in reply else ""
    for key, value in expected.items():
        same(owner + key, reply.get(key, ABSENT), value)


def holds(claim: str, truth: object) -> None:
    if not truth:
        raise Different(f"expected that {claim}")
