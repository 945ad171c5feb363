"""The parts of a step, as typed records."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self

from conformance._families.reconcile.cases.model import Action, Desired, Flags, Planned
from conformance._families.reconcile.cases.skill_files import decoded

PAUSES = {"pause": "paused", "unpause": "active"}
"""The edits that set a deployment's status."""
REMOVALS = ("archive", "purge")


@dataclass(frozen=True)
class ExpectedLine(Planned):
    """What a case expects of one resource in a plan."""

    any_fields: bool = True
    """False for `{update: [...]}`, even where the list is empty."""

    @classmethod
    def read(cls, line: str | Mapping[str, Any]) -> Self:
        if isinstance(line, str):
            return cls(Action(line))
        return cls(Action.UPDATE, tuple(sorted(line["update"])), any_fields=False)

    def is_met_by(self, actual: Planned) -> bool:
        same_fields = self.any_fields or set(self.fields) == set(actual.fields)
        return self.action == actual.action and same_fields

    def __str__(self) -> str:
        return str(self.action) if self.any_fields else f"update [{', '.join(self.fields)}]"


class Selector(NamedTuple):
    """Picks among the tool's requests. A part that is None picks any."""

    phase: str | None = None
    action: str | None = None
    kind: str | None = None
    resource: str | None = None
    body: Mapping[str, Any] = {}
    """Expectations, by path into the JSON body."""
    outcome: str | None = None


class RequestCount(NamedTuple):
    """One entry of `expect.requests`."""

    selector: Selector
    least: int
    most: int | None

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> Self:
        selector = Selector(**{key: value for key, value in data.items() if key != "count"})
        count = data["count"]
        if not isinstance(count, dict):
            return cls(selector, int(count), int(count))
        return cls(
            selector, int(count.get("min", 0)), int(count["max"]) if "max" in count else None
        )

    def allows(self, count: int) -> bool:
        return self.least <= count and (self.most is None or count <= self.most)


class Edit(NamedTuple):
    """A change that the runner makes through the API, behind the tool's back."""

    resource: str
    action: Literal["update", "archive", "purge"] = "update"
    patch: Mapping[str, Any] = {}
    files: Mapping[str, str | bytes] = {}

    @classmethod
    def read(cls, resource: str, data: str | Mapping[str, Any]) -> Self:
        if isinstance(data, str) and data in PAUSES:
            return cls(resource=resource, patch={"status": PAUSES[data]})
        if isinstance(data, str):
            # Upstream's `delete` is the same call as its `archive`.
            return cls(resource=resource, action="purge" if data == "purge" else "archive")
        if removal := next(filter(data.get, REMOVALS), None):
            return cls.read(resource, removal)
        files = decoded(data.get("files", {}))
        return cls(resource=resource, patch=data.get("patch", {}), files=files)


class Fault(NamedTuple):
    """Something that goes wrong between the tool and the simulator."""

    name: Literal["status", "drop", "stall", "lag", "edit"]
    request: Selector | None
    nth: int
    times: int
    commit: bool
    status: int
    retry_after: int | None
    message: str
    seconds: float
    reads: int
    edit: Edit | None
    is_optional: bool

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> Self:
        request = data.get("request", {})
        # No tool has to read while it applies, so no case can wait for that.
        reads_back = request.get("phase") == "apply" and request.get("action") in ("read", "list")
        # JSON Schema takes 500.0 for a whole number, so each is converted.
        return cls(
            name=data["fault"],
            request=Selector(**data["request"]) if "request" in data else None,
            nth=int(data.get("nth", 1)),
            times=int(data.get("times", 1)),
            commit=data.get("commit", False),
            status=int(data.get("status", 0)),
            retry_after=int(data["retry_after"]) if "retry_after" in data else None,
            message=data.get("message", "The request could not be completed."),
            seconds=data.get("seconds", 0),
            reads=int(data.get("reads", 0)),
            edit=Edit.read(data["resource"], data) if data["fault"] == "edit" else None,
            is_optional=data.get("optional", reads_back),
        )


class Expect(NamedTuple):
    plan: Mapping[str, ExpectedLine] | None = None
    error: str | None = None
    warning: str | None = None
    remote: Mapping[str, Mapping[str, Any]] = {}
    gone: Sequence[str] = ()
    files: Mapping[str, Mapping[str, Any]] = {}
    requests: Sequence[RequestCount] = ()

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> Self:
        plan = data.get("plan")
        return cls(
            plan=None if plan is None else {name: ExpectedLine.read(plan[name]) for name in plan},
            error=data.get("error"),
            warning=data.get("warning"),
            remote=data.get("remote", {}),
            gone=data.get("gone", ()),
            files={name: decoded(files) for name, files in data.get("files", {}).items()},
            requests=tuple(map(RequestCount.read, data.get("requests", ()))),
        )


class Step(NamedTuple):
    desired: Desired
    """The full desired state, with this step's rename and change."""
    flags: Flags
    changed: frozenset[str] = frozenset()
    """The names in this step's `change`."""
    from_folders: frozenset[str] = frozenset()
    """The skills whose files come from a folder."""
    rename: Mapping[str, str] = {}
    imports: Sequence[str] = ()
    made_elsewhere: frozenset[str] = frozenset()
    """Those of the imports that this step adds, and whose objects the runner makes."""
    remote: Mapping[str, str | Mapping[str, Any]] = {}
    """The edits as the case writes them."""
    retry: bool | Literal["always"] = False
    spelling: str | None = None
    settings: str | None = None
    faults: Sequence[Fault] = ()
    expect: Expect = Expect()

    @property
    def edits_before_plan(self) -> list[Edit]:
        return [Edit.read(name, self.remote[name]) for name in sorted(self.remote)]

    @property
    def edits(self) -> list[Edit]:
        """Every edit of the runner's, those that are faults included."""
        return [*self.edits_before_plan, *(fault.edit for fault in self.faults if fault.edit)]
