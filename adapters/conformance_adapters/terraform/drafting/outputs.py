"""Drafts the `outputs` of a resource or a data source.

An attribute with the API's own name and shape is taken as it is, so that a bug in it shows. Any
other is taken only if it agreed with the simulator for every sample, and had a value in one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from conformance_adapters.terraform.drafting.agreement import agrees, value_at
from conformance_adapters.terraform.drafting.counterparts import Counterpart, counterparts, fits
from conformance_adapters.terraform.provider_schema import Attribute
from conformance_adapters.terraform.tables.rules import AttributePath, KindRule


class Sighting(NamedTuple):
    """One sample, as the provider showed it and as the simulator held it."""

    shown: dict[str, Any]
    held: dict[str, Any]


@dataclass
class Outputs:
    kind: str
    rules: KindRule
    resource: Attribute
    sightings: Sequence[Sighting]
    doubted: tuple[str, ...] = ()
    """The attributes whose name alone does not settle what they show."""
    found: dict[str, dict[str, Any]] = field(default_factory=dict)
    unsure: list[str] = field(default_factory=list)

    def add_computed(self, parent: Attribute, at: AttributePath = ()) -> None:
        """Add what the resource computes, and nobody can set."""
        for name, attribute in parent.children.items():
            if not attribute.settable:
                self._add((*at, name), attribute)
            elif not attribute.collection:
                self.add_computed(attribute, (*at, name))

    def add_all(self, parent: Attribute, at: AttributePath = ()) -> None:
        for name, attribute in parent.children.items():
            self._add((*at, name), attribute)

    def _add(self, at: AttributePath, attribute: Attribute) -> None:
        if attribute.sensitive or attribute.write_only or ".".join(at) in self.found:
            return
        named = counterparts(self.kind, self.rules, self.resource, at, attribute)
        if at[0] in self.doubted:
            named = [replace(each, is_sure=False) for each in named]
        fitting = (each for each in named if fits(self.kind, attribute, each))
        if chosen := next((each for each in fitting if self._holds(at, each)), None):
            self.found[".".join(at)] = chosen.written(at)
        elif attribute.children and not attribute.collection:
            self.add_all(attribute, at)
        elif named:
            self.unsure.append(".".join(at))

    def _holds(self, at: AttributePath, counterpart: Counterpart) -> bool:
        # A nested attribute is null with its parent, where the service may fill in a value.
        if counterpart.is_sure and len(at) == 1:
            return True
        pairs = list(self._values(at, counterpart))
        has_evidence = counterpart.is_sure or any(held for _, held in pairs)
        return has_evidence and all(agrees(shown, held) for shown, held in pairs)

    def _values(self, at: AttributePath, counterpart: Counterpart) -> Iterator[tuple[Any, Any]]:
        for sighting in self.sightings:
            held = value_at(sighting.held, counterpart.path)
            word = counterpart.values.get(held, held) if isinstance(held, str) else held
            yield value_at(sighting.shown, at), word
