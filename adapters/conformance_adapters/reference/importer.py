"""Adopts objects that exist, by their ids. It never writes to the service."""

from collections.abc import Mapping

from conformance import ToolError
from conformance_adapters.reference.applier import Applier
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.kinds import KINDS
from conformance_adapters.reference.planner import Digests
from conformance_adapters.reference.shapes import digest
from conformance_adapters.reference.slots import values_at


class Importer:
    def __init__(self, applier: Applier) -> None:
        self.applier = applier
        self.planner = applier.planner
        self.api = applier.api

    def adopt(self, declared: Mapping[str, Declared], ids: Mapping[str, str]) -> None:
        for resource in self.planner.references.in_order(declared):
            if resource.name in ids:
                remote = self.read(resource, ids[resource.name])
                wanted = self.as_if_written(resource, remote)
                self.applier.track(resource.name, resource.kind, remote, wanted)

    def read(self, resource: Declared, object_id: str) -> Json:
        if parent := KINDS[resource.kind].parent:
            (target,) = values_at(resource.body, f"{parent.field}.$ref")
            if target not in self.planner.state.tracked:
                raise ToolError(f"{resource.name}: import its {parent.kind}, {target}, first")
            self.api.parents[object_id] = self.planner.state.tracked[target].id
        remote = self.api.read(resource.kind, object_id)
        if remote is None or self.planner.is_archived(remote):
            what = "is archived" if remote else "is not on the server"
            raise ToolError(f"{resource.name}: cannot import {object_id}, which {what}")
        return remote

    def as_if_written(self, resource: Declared, remote: Json) -> Digests:
        """Return what the files would have asked for, had they made the object as it is."""
        if resource.kind == "skill":
            body = {"display_name": remote["display_name"]}
            stored = Declared(resource.name, "skill", body, self.api.download(remote))
            return self.planner.wanted(stored, body)
        wanted = self.planner.wanted(resource, resource.body)
        held = self.planner.shapes.held(resource.kind, remote, wanted)
        # No read tells a secret, so the one in the files is taken to be the one in use.
        secrets = KINDS[resource.kind].secrets
        return {
            field: wanted[field] if field in secrets else digest(held[field]) for field in wanted
        }
