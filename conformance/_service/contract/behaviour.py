"""A behaviour is a claim about the service, what it rests on, and the check that tests it."""

from collections.abc import Callable
from dataclasses import dataclass

from conformance._service.contract.probe import Probe
from conformance._service.simulator.evidence import EVIDENCE, Evidence


@dataclass(frozen=True)
class Behaviour:
    name: str
    claim: str
    """The claim is Markdown, on one line."""
    evidence: tuple[Evidence, ...]
    check: Callable[[Probe], None]
    costly: bool = False
    """Whether its check bills, fills a quota or writes to what is not ours, on a real service."""


class Topic:
    """Collects one module's checks. A check's docstring is its claim."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.behaviours: list[Behaviour] = []

    def behaviour(self, check: Callable[[Probe], None]) -> None:
        self._add(check, costly=False)

    def costly(self, check: Callable[[Probe], None]) -> None:
        self._add(check, costly=True)

    def _add(self, check: Callable[[Probe], None], *, costly: bool) -> None:
        name = f"{self.name}/{check.__name__.replace('_', '-')}"
        claim = " ".join((check.__doc__ or "").split())
        self.behaviours.append(Behaviour(name, claim, EVIDENCE[name], check, costly))
