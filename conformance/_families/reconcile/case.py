"""A reconcile case, typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from conformance._engine.case import Case
from conformance._families.reconcile.model import Action, Desired, Flags, Plan, Planned
from conformance._families.reconcile.states import initial_state, next_state

SIMULATOR_TIER = "simulator"


@dataclass(frozen=True)
class Expect:
    plan: Plan | None
    error: str | None
    remote: Mapping[str, Mapping[str, Any]]
    gone: Sequence[str]
    files: Mapping[str, Mapping[str, Any]]
    requests: Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Step:
    desired: Desired
    """The full desired state, this step's change included."""
    remote: Mapping[str, str | Mapping[str, Any]]
    flags: Flags
    retry: bool
    faults: Sequence[Mapping[str, Any]]
    expect: Expect


class ReconcileCase(Case):
    @cached_property
    def steps(self) -> tuple[Step, ...]:
        steps = []
        desired = initial_state(self.data.get("resources", {}))
        for step in self.data["steps"]:
            desired = next_state(desired, step.get("change", {}))
            flags = step.get("flags", ())
            steps.append(
                Step(
                    desired=desired,
                    remote=step.get("remote", {}),
                    flags=Flags(force="force" in flags, prune="prune" in flags),
                    retry=step.get("retry", False),
                    faults=step.get("faults", ()),
                    expect=_expect(step.get("expect", {})),
                )
            )
        return tuple(steps)

    @property
    def kinds(self) -> frozenset[str]:
        """Every kind that any step declares."""
        return frozenset(r.kind for step in self.steps for r in step.desired.values())

    @property
    def new_fields(self) -> frozenset[str]:
        return frozenset(self.data.get("new_fields", ()))

    @property
    def live(self) -> bool:
        return not any(map(needs_simulator, self.data["steps"]))

    @property
    def tier(self) -> str | None:
        return super().tier if self.live else SIMULATOR_TIER


def needs_simulator(step: Mapping[str, Any]) -> bool:
    return bool(step.get("faults") or step.get("expect", {}).get("requests"))


def _expect(data: Mapping[str, Any]) -> Expect:
    plan = data.get("plan")
    return Expect(
        plan=None if plan is None else {name: _planned(line) for name, line in plan.items()},
        error=data.get("error"),
        remote=data.get("remote", {}),
        gone=data.get("gone", ()),
        files=data.get("files", {}),
        requests=data.get("requests", ()),
    )


def _planned(line: str | Mapping[str, Any]) -> Planned:
    if isinstance(line, str):
        return Planned(Action(line))
    return Planned(Action.UPDATE, tuple(sorted(line["update"])))
