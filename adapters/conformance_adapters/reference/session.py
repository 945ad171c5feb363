"""One case's reconciler. Every call starts afresh from the files and the state file."""

from collections.abc import Iterator, Mapping, Sequence

from conformance import Action, Context, Flags, Output, Plan, Planned, Session, ToolError
from conformance_adapters.reference import files
from conformance_adapters.reference.api import Api, ApiError
from conformance_adapters.reference.applier import Applier
from conformance_adapters.reference.importer import Importer
from conformance_adapters.reference.planner import SETTLE_SECONDS, Planner
from conformance_adapters.reference.references import References
from conformance_adapters.reference.shapes import Shapes, top_level
from conformance_adapters.reference.spellings import Reader
from conformance_adapters.reference.state import State

_STATE_FILE = "reference-state.json"


class ReferenceSession(Session):
    reader_class = Reader
    api_class = Api
    shapes_class = Shapes
    references_class = References
    planner_class = Planner
    applier_class = Applier
    importer_class = Importer

    def __init__(self, context: Context) -> None:
        self.workdir = context.workdir
        self.api = self.api_class(context)
        self.assemble()

    def assemble(self) -> None:
        self.state = State(self.workdir / _STATE_FILE)
        self.planner = self.planner_class(
            self.api, self.state, self.shapes_class(), self.references_class()
        )
        self.applier = self.applier_class(self.planner)

    def load(self) -> dict[str, files.Declared]:
        self.state.load()
        tracked = self.state.tracked.values()
        self.api.parents |= {one.id: one.parent_id for one in tracked if one.parent_id}
        self.applier.recover()
        return files.read(self.workdir, self.reader_class())

    def plan(self, flags: Flags) -> Plan:
        declared = self.load()
        plan = {name: Planned(Action.DESTROY) for name in self.planner.removals(declared, flags)}
        for change in self.planner.changes(declared, flags):
            fields = () if change.resource.kind == "skill" else top_level(change.fields)
            plan[change.resource.name] = Planned(change.action, fields)
        return plan

    def apply(self, flags: Flags) -> None:
        for _ in self.api.polls(SETTLE_SECONDS):
            try:
                return self.converge(flags)
            except ApiError as error:
                # Someone wrote since we read. A new plan sees their edit, and treats it as drift.
                if error.status != 409:
                    raise
                conflict = error
            finally:
                self.state.fold_journal()
        raise conflict

    def converge(self, flags: Flags) -> None:
        declared = self.load()
        self.applier.apply(self.planner.changes(declared, flags))
        self.applier.remove_all(self.planner.removals(declared, flags))

    def ids(self) -> Mapping[str, str]:
        stored = State(self.workdir / _STATE_FILE)
        stored.load()
        return {name: tracked.id for name, tracked in stored.tracked.items()}

    def outputs(self) -> Iterator[Output]:
        for name, tracked in self.state.tracked.items():
            if tracked.kind != "skill":
                yield Output(name, "updated_at", tracked.updated_at)
            if tracked.version is not None:
                path = "latest_version_id" if tracked.kind == "skill" else "version"
                yield Output(name, path, tracked.version)

    def look_up(self, names: Sequence[str]) -> Iterator[Output]:
        for name in filter(self.state.tracked.get, names):
            yield Output(name, "", self.planner.refresh(self.state.tracked[name]))

    def warnings(self) -> Sequence[str]:
        given, self.applier.warnings = self.applier.warnings, []
        return given

    def destroy(self) -> None:
        self.load()
        self.applier.remove_all(self.state.tracked)
        self.state.fold_journal()

    def forget(self, names: Sequence[str]) -> None:
        self.load()
        for name in names:
            self.state.tracked.pop(name, None)
        self.state.save()

    def adopt(self, ids: Mapping[str, str]) -> None:
        self.importer_class(self.applier).adopt(self.load(), ids)
        self.state.fold_journal()

    def rename(self, old_to_new: Mapping[str, str]) -> None:
        self.load()
        for old, new in old_to_new.items():
            if new in self.state.tracked:
                raise ToolError(f"{new}: the name is still tracked; prune it first")
            if old in self.state.tracked:
                self.state.tracked[new] = self.state.tracked.pop(old)
        self.state.save()

    def upgrade(self) -> None:
        """Start anew from the state file, which is all that one release hands to the next."""
        self.api.parents.clear()
        self.assemble()

    def close(self) -> None:
        self.api.close()
