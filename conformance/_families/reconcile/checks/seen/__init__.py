"""What one step saw. The driver hands this one value to every check."""

import operator
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any, NamedTuple

from conformance._base.errors import ToolError
from conformance._engine.results.result import Failure
from conformance._families.reconcile.adapters.omissions import Emptied
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.model import Action, Flags, Output, Plan, Planned
from conformance._families.reconcile.cases.states import renamed
from conformance._families.reconcile.cases.steps import Step
from conformance._families.reconcile.checks.seen.leeway import (
    NOOP,
    Baseline,
    Leeway,
    find_leeway,
    find_reorders,
)
from conformance._families.reconcile.client.calls import Sent
from conformance._families.reconcile.client.ledger import Json
from conformance._format.pointers import Pointer


class Held(NamedTuple):
    """The object that the tool tracks for a name, as the service has it."""

    kind: str
    id: str
    found: Json | None
    is_ours: bool
    files: Mapping[str, bytes]
    """A skill's content, where a check needs it."""
    old_version_names: Sequence[str]


class Stray(NamedTuple):
    """An active object that should be tracked, or gone."""

    kind: str
    id: str
    resource: str


class Leak(NamedTuple):
    """A secret of the case, found where it must not be."""

    resource: str
    path: str
    place: str
    """`printed`, or the name of one of the tool's files."""


@dataclass(kw_only=True)
class Attempt:
    """How the tool answered, as far as it got."""

    handed: Mapping[str, str] = field(default_factory=dict)
    """The ids that it had to keep through an import or an upgrade."""
    kept: Mapping[str, str] = field(default_factory=dict)
    """The ids that it tracked straight after that."""
    unforgotten: Collection[str] = ()
    plan: Plan | None = None
    applied: bool = False
    replan: Plan | None = None
    outputs: list[Output] = field(default_factory=list)
    looked_up: list[Output] = field(default_factory=list)
    lookup_error: ToolError | None = None
    """It ends nothing, since no later step builds on a look-up."""
    warnings: Sequence[str] = ()
    first_error: ToolError | None = None
    """The error after which it was run once more."""
    error: ToolError | None = None
    phase: str = ""
    """The phase that ended in the error."""


@dataclass(frozen=True, kw_only=True)
class Seen:
    """What precedes the first step has no number and no resources, and nor has teardown."""

    case: ReconcileCase
    run_id: str
    number: int | None = None
    at: Pointer = ()
    step: Step = field(default_factory=lambda: Step(desired={}, flags=Flags()))
    quiet: str = ""
    """`import`, `rename` or `upgrade`, if that is all that happens, and so nothing may change."""
    baseline: Baseline = field(default_factory=Baseline)
    replaced_when: Mapping[str, frozenset[str]] = field(default_factory=dict)
    unordered: Mapping[str, frozenset[str]] = field(default_factory=dict)
    removals: Mapping[str, str] = field(default_factory=dict)
    """How the tool removes each kind, under the settings that it last applied."""
    own_removals: Mapping[str, str] = field(default_factory=dict)
    """The same under this step's settings."""
    emptied: Emptied = field(default_factory=dict)
    spared_before: Mapping[str, int] = field(default_factory=dict)
    """By name, how many updates the earlier steps did without, since they only reordered sets."""
    blocked_edits: Sequence[tuple[str, str]] = ()
    """Each name that could not be edited elsewhere, with the state that its object was in."""
    attempt: Attempt = field(default_factory=Attempt)
    sent: Sequence[Sent] = ()
    unfired: Sequence[int] = ()
    held: Mapping[str, Held] = field(default_factory=dict)
    last_states: Mapping[str, str] = field(default_factory=dict)
    """`active` or `gone`, for the last object of each name that should have gone."""
    unannounced: Collection[str] = ()
    strays: Sequence[Stray] = ()
    leaks: Sequence[Leak] = ()
    names: Mapping[str, str] = field(default_factory=dict)
    """The logical name of each id that the tool has ever tracked."""

    @property
    def is_settled(self) -> bool:
        """Tell whether the apply went through, so that the service should hold the files."""
        return self.attempt.applied

    @property
    def has_converged(self) -> bool:
        replan = self.attempt.replan
        return replan is not None and all(line.action == Action.NOOP for line in replan.values())

    @property
    def next_removals(self) -> Mapping[str, str]:
        """A setting stands beside its resource, so it bears on a removal once it was applied."""
        if self.is_settled:
            return self.own_removals
        return {
            kind: way for kind, way in self.removals.items() if self.own_removals.get(kind) == way
        }

    @property
    def is_stuck(self) -> bool:
        """Tell whether the later steps have lost the state that they build on."""
        error_is_expected = self.step.expect.error is not None and not self.is_settled
        return bool(self.blocked_edits or (self.attempt.error and not error_is_expected))

    @cached_property
    def leeway(self) -> Leeway:
        """Return what the case's own word on the plan allows. No import excuses anything there."""
        step = self.step._replace(imports=())
        return self._leeway(step, step.expect.plan)

    @cached_property
    def quiet_leeway(self) -> Leeway:
        return self._leeway(self.step, {}) if self.quiet else Leeway()

    @property
    def replaced(self) -> dict[str, str]:
        """Return the names that are replaced as declared, each with the field that causes it."""
        return self.quiet_leeway.replaced | self.leeway.replaced

    def _leeway(self, step: Step, expected: Any) -> Leeway:
        return find_leeway(
            step, expected, self.attempt.plan or {}, self.baseline, self.replaced_when
        )

    @cached_property
    def reorders(self) -> Mapping[str, Planned]:
        plan = self.attempt.plan
        return {} if plan is None else find_reorders(self.step, plan, self.baseline, self.unordered)

    @property
    def spared(self) -> set[str]:
        """Return the names that need no update in this step, which only reorders their sets."""
        plan = self.attempt.plan or {}
        return {name for name in self.reorders if plan.get(name, NOOP).action == Action.NOOP}

    @cached_property
    def spared_updates(self) -> Counter[str]:
        """Count, by name, the updates that the object has done without up to now."""
        if not self.is_settled:
            return Counter(self.spared_before)
        plan, new = self.attempt.plan or {}, (Action.CREATE, Action.REPLACE)
        kept = {n: c for n, c in self.spared_before.items() if plan.get(n, NOOP).action not in new}
        return Counter(kept) + Counter(self.spared)

    def followed_by(self, step: Step, number: int, at: Pointer) -> "Seen":
        """Return what is known of the next step before it is played."""
        before = Baseline(self.step.desired) if self.is_settled else self.baseline
        is_quiet = self.has_converged and step.changed <= step.made_elsewhere and not step.edits
        handover = "import" if step.imports else "rename" if step.rename else ""
        return Seen(
            case=self.case,
            run_id=self.run_id,
            number=number,
            at=at,
            step=step,
            quiet=handover if is_quiet else "",
            baseline=Baseline(renamed(before.desired, step.rename), (*before.edits, *step.edits)),
            replaced_when=self.replaced_when,
            unordered=self.unordered,
            removals=self.next_removals,
            own_removals=self.own_removals,
            spared_before={step.rename.get(n, n): c for n, c in self.spared_updates.items()},
        )

    def as_in_the_case(self, *at: str | int) -> Any:
        return reduce(operator.getitem, (*self.at, *at), self.case.data)  # type: ignore[arg-type]

    def name_of(self, sent: Sent) -> str:
        return self.names.get(sent.call.id or sent.created_id or "", "")

    def failure(
        self, check: str, message: str, *at: str | int, resource: str = "", **fields: Any
    ) -> Failure:
        """Build a failure of this step. `at` leads from the step to the line that it cites."""
        declared = self.step.desired.get(resource)
        kind = declared.kind if declared else self.case.resource_kinds.get(resource, "")
        fields.setdefault("kind", kind)
        line = self.case.line((*self.at, *at)) if self.at else None
        return Failure(
            check=check, message=message, step=self.number, line=line, resource=resource, **fields
        )
