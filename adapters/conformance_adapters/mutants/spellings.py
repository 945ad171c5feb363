"""Correct for one way to write the files, and wrong for another that means the same."""

from typing import Any

from conformance import Action, Flags, Plan, Planned, ToolError
from conformance_adapters.mutants.mutant import JSON_KINDS, BugClass, mutant
from conformance_adapters.reference.session import ReferenceSession
from conformance_adapters.reference.spellings import Json, Reader


@mutant(BugClass.SPELLING, "vault_credential")
class CannotHoldUnknownAuth(Reader):
    """An `auth` that comes from a variable fails the validation, where it is not known yet."""

    def body(self, document: Json) -> Json:
        if "$var" in (document["body"].get("auth") or {}):
            raise ToolError("auth: cannot convert an unknown value")
        return super().body(document)


@mutant(BugClass.SPELLING, *JSON_KINDS)
class ComparesJsonAsText(ReferenceSession):
    """JSON that is only spaced in another way plans an update."""

    applied: frozenset[str] = frozenset()

    def plan(self, flags: Flags) -> Plan:
        plan = super().plan(flags)
        respelled = (self.applied - self.with_json_text()) & self.load().keys()
        return {**plan, **dict.fromkeys(respelled, Planned(Action.UPDATE))}

    def apply(self, flags: Flags) -> None:
        super().apply(flags)
        self.applied = self.with_json_text()

    def with_json_text(self) -> frozenset[str]:
        files = self.workdir.glob("resources/*.json")
        return frozenset(path.stem for path in files if b'"$json"' in path.read_bytes())


@mutant(BugClass.SPELLING, "agent", "memory_store")
class SendsNullAsText(Reader):
    """A description that is written as null becomes the word."""

    def body(self, document: Json) -> Json:
        body: dict[str, Any] = super().body(document)
        return body | {"description": "null"} if body.get("description", "") is None else body
