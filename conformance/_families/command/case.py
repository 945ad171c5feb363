"""A command case, and its steps as one target gets them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from conformance._base.errors import Problem
from conformance._engine.case import Case
from conformance._engine.implementation import Implementation
from conformance._format.document import Pointer
from conformance._format.values import choose_from

LIVE = "live"
"""The variant that applies against a real service."""
STEP_INPUT, FILES_INPUT = "step.json", "files.json"


@dataclass(frozen=True)
class Step:
    scene: Mapping[str, Any]
    """All but the expectations."""
    expect: Mapping[str, Any]
    at: Pointer
    _origins: Mapping[Pointer, Pointer]

    def where(self, *keys: str) -> Pointer:
        """Where a key of the step, or of its `expect`, stands: a variant may have given it."""
        return (*self._origins.get(keys, self.at), *keys)


def resolve(data: Mapping[str, Any], index: int, traits: Collection[str]) -> Step:
    """Step `index` with the variants named in `traits`. Later ones win, and `live` comes last."""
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
                f"no target here is named {name!r}, or declares it; {choose_from(name, known)}",
                key=True,
                warning=True,
            )
            for index, step in enumerate(self.data["steps"])
            for name in step.get("variants", ())
            if name not in known
        ]

    def steps(self, traits: Collection[str]) -> list[Step]:
        return [resolve(self.data, index, traits) for index in range(len(self.data["steps"]))]
