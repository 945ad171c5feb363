"""What the server holds is misjudged: just after a write, or on every plan."""

import json
from collections.abc import Iterable
from typing import Any

from conformance import ToolError
from conformance_adapters.mutants.edits import without
from conformance_adapters.mutants.mutant import JSON_KINDS, BugClass, mutant
from conformance_adapters.reference.applier import Applier
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.planner import Change, Digests, Planner
from conformance_adapters.reference.shapes import Shapes, digest
from conformance_adapters.reference.state import Tracked


class _ChecksReply(Applier):
    """Holds each reply against the plan, as Terraform does."""

    def make(self, change: Change, body: Json) -> None:
        super().make(change, body)
        tracked = self.state.tracked[change.resource.name]
        remote = self.planner.refresh(tracked) or {}
        if fields := ", ".join(self.mismatches(tracked.kind, body, remote)):
            raise ToolError(f"{change.resource.name}: inconsistent result after apply: {fields}")

    def mismatches(self, kind: str, body: Json, remote: Json) -> Iterable[str]:
        raise NotImplementedError


@mutant(BugClass.INCONSISTENT_AFTER_APPLY, *JSON_KINDS)
class EmptyReadsAsNull(_ChecksReply):
    """An explicit `[]` or `{}` is read back as null, which then differs from the plan."""

    def mismatches(self, kind: str, body: Json, remote: Json) -> Iterable[str]:
        return [field for field in body if body[field] in ([], {}) and not remote.get(field)]


@mutant(BugClass.INCONSISTENT_AFTER_APPLY, "memory_store")
class BlankDiffersFromUnset(_ChecksReply):
    """The `""` that the server fills in does not match an unset description."""

    def mismatches(self, kind: str, body: Json, remote: Json) -> Iterable[str]:
        same = body.get("description") == remote.get("description")
        return ["description"] if kind == "memory_store" and not same else []


@mutant(BugClass.INCONSISTENT_AFTER_APPLY, "agent")
class InputSchemaLosesKeys(Shapes):
    """A custom tool's `input_schema` keeps only the keys that the SDK types."""

    def create_body(self, kind: str, body: Json) -> Json:
        request = super().create_body(kind, body)
        if "tools" in request:
            request["tools"] = [self.typed(tool) for tool in request["tools"]]
        return request

    def typed(self, tool: Json) -> Json:
        if not (schema := tool.get("input_schema")):
            return tool
        known = {key: schema[key] for key in ("type", "properties", "required") if key in schema}
        return {**tool, "input_schema": known}


@mutant(BugClass.INCONSISTENT_AFTER_APPLY, "environment")
class OldNetworkingSurvives(Shapes):
    """The keys of the old networking type survive a switch to the other."""

    def update_value(self, kind: str, field: str, value: Any, remote: Json) -> Any:
        sent = super().update_value(kind, field, value, remote)
        if field == "config" and "networking" in sent:
            return {**sent, "networking": {**remote["config"]["networking"], **sent["networking"]}}
        return sent


@mutant(BugClass.INCONSISTENT_AFTER_APPLY, "agent")
class TrimsPrompt(Shapes):
    """White space around a system prompt is lost on the way."""

    def create_body(self, kind: str, body: Json) -> Json:
        request = super().create_body(kind, body)
        return {**request, "system": request["system"].strip()} if "system" in request else request


class _Compares(Planner):
    """Compares one field in a way of its own. Each hook gets the value as written or as read."""

    field: str

    def ours(self, kind: str, value: Any) -> Any:
        return self.shapes.normal(kind, self.field, value)

    def theirs(self, kind: str, value: Any) -> Any:
        return self.ours(kind, value)

    def wanted(self, resource: Declared, body: Json, tracked: Tracked | None = None) -> Digests:
        wanted = super().wanted(resource, body, tracked)
        if self.field in wanted:
            wanted[self.field] = digest(self.ours(resource.kind, body.get(self.field)))
        return wanted

    def held(self, tracked: Tracked, remote: Json, wanted: Digests) -> Digests:
        held = super().held(tracked, remote, wanted)
        if self.field in held:
            held[self.field] = digest(self.theirs(tracked.kind, remote.get(self.field)))
        return held

    def differs(self, field: str, wanted: str, held: str, tracked: Tracked) -> bool:
        if field == self.field:
            return wanted != held
        return super().differs(field, wanted, held, tracked)


@mutant(BugClass.PERPETUAL_DIFF, "agent")
class KeyOrderCounts(_Compares):
    """An `input_schema` is compared as text, so the order of its keys counts."""

    field = "tools"

    def ours(self, kind: str, value: Any) -> Any:
        texts = [json.dumps(tool.get("input_schema")) for tool in value or []]
        return [super().ours(kind, value), texts]


@mutant(BugClass.PERPETUAL_DIFF, "agent")
class DropsToolsetOptionsOnRead(_Compares):
    """A toolset's `configs` are dropped on read, as if the server had added them."""

    field = "tools"

    def theirs(self, kind: str, value: Any) -> Any:
        return self.ours(kind, without(value, lambda key, _: key == "configs"))


@mutant(BugClass.PERPETUAL_DIFF, "agent")
class ToolsetDefaultsCount(_Compares):
    """The defaults that the server adds to a toolset are taken for a difference."""

    field = "tools"

    def ours(self, kind: str, value: Any) -> Any:
        return value or []


@mutant(BugClass.PERPETUAL_DIFF, "agent")
class SelfEntryCounts(_Compares):
    """A `self` roster entry differs from the pinned agent that it reads back as."""

    field = "multiagent"


@mutant(BugClass.PERPETUAL_DIFF, "environment")
class HostCaseCounts(_Compares):
    """Hosts that the server lower-cased are taken for a difference."""

    field = "config"

    def ours(self, kind: str, value: Any) -> Any:
        networking = (value or {}).get("networking") or {}
        return [super().ours(kind, value), networking.get("allowed_hosts") or []]


@mutant(BugClass.PERPETUAL_DIFF, "deployment")
class RunTimesCount(_Compares):
    """The run times that the server adds to a schedule are taken for a difference."""

    field = "schedule"

    def theirs(self, kind: str, value: Any) -> Any:
        return value


@mutant(BugClass.PERPETUAL_DIFF, "deployment")
class WriteOnlyTokenCounts(_Compares):
    """A repository token, which is never read back, is sent again on every apply."""

    field = "resources"
