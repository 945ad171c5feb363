"""A command case, and its steps as one adapter gets them."""

import hashlib
import itertools
import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from conformance._base.errors import Problem
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._format.matchers import equal
from conformance._format.pointers import Pointer
from conformance._format.values import choose_from

LIVE = "live"
"""The variant that applies against a real service."""
STEP_INPUT, FILES_INPUT = "step.json", "files.json"


@dataclass(frozen=True)
class Step:
    """One step of a case, with the variants of one adapter applied."""

    scene_data: Mapping[str, Any]
    """All but the expectations, as written. `Scene` reads it once it is known to be valid."""
    expect: Mapping[str, Any]
    at: Pointer
    _origins: Mapping[Pointer, Pointer]

    def where(self, *keys: str) -> Pointer:
        """Return where a key of the step, or of its `expect`, stands. It may be in a variant."""
        return (*self._origins.get(keys, self.at), *keys)


def resolve(data: Mapping[str, Any], index: int, traits: Collection[str]) -> Step:
    """Return a step with the variants named in `traits`. Later ones win, and `live` comes last."""
    at: Pointer = ("steps", index)
    given = data["steps"][index]
    variants = given.get("variants", {})
    names = sorted((name for name in variants if name in traits), key=lambda name: name == LIVE)
    scene: dict[str, Any] = {}
    expect: dict[str, Any] = {}
    origins: dict[Pointer, Pointer] = {}
    for origin, layer in [(at, given), *(((*at, "variants", n), variants[n]) for n in names)]:
        scene |= {k: v for k, v in layer.items() if k not in ("description", "expect", "variants")}
        expect |= layer.get("expect", {})
        origins |= {(key,): origin for key in layer}
        origins |= {("expect", key): origin for key in layer.get("expect", {})}
    scene["env"] = {**data.get("env", {}), **scene.get("env", {})}
    return Step(scene, expect, at, origins)


class CommandCase(Case):
    models_in_text = True

    @property
    def digest(self) -> str:
        """Return a digest of the case's data, and of the order of variants where that counts.

        The order counts between two variants that can apply together and set one key differently.
        Alphabetical order adds nothing, so such a case has the digest that its data alone gives.
        """
        reversed_pairs = sorted(
            (index, first, second)
            for index, step in enumerate(self.data["steps"])
            for first, second in itertools.combinations(step.get("variants", {}), 2)
            if first > second
            and self._can_apply_together({first, second})
            and _disagree(step["variants"][first], step["variants"][second])
        )
        if not reversed_pairs:
            return super().digest
        return hashlib.sha256(json.dumps([super().digest, reversed_pairs]).encode()).hexdigest()

    def _can_apply_together(self, names: set[str]) -> bool:
        # `live` wins wherever it stands, and no adapter has two names.
        return not (LIVE in names or names <= set(self.only))

    @property
    def live(self) -> bool:
        return bool(self.data.get("live"))

    @property
    def lacks(self) -> tuple[str, ...]:
        return tuple(self.data.get("lacks", ()))

    @property
    def oracle(self) -> str | None:
        return self.data.get("oracle")

    @property
    def files(self) -> Mapping[str, Any]:
        return dict(self.data.get("files", {}))

    def unused_variants(self, adapters: Iterable[Implementation]) -> list[Problem]:
        known = {LIVE, *(name for each in adapters for name in (each.name, *each.capabilities))}
        return [
            self.document.problem(
                ("steps", index, "variants", name),
                f"no adapter here is named {name!r}, or declares it; {choose_from(name, known)}",
                key=True,
                warning=True,
            )
            for index, step in enumerate(self.data["steps"])
            for name in step.get("variants", ())
            if name not in known
        ]

    def steps(self, traits: Collection[str]) -> list[Step]:
        return [resolve(self.data, index, traits) for index in range(len(self.data["steps"]))]


def _disagree(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Tell whether two variants give different values to a key of the step or of its `expect`."""
    if any(not equal(one[key], other[key]) for key in (one.keys() & other.keys()) - {"expect"}):
        return True
    return "expect" in one and "expect" in other and _disagree(one["expect"], other["expect"])
