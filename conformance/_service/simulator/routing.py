"""Finds the collection that a path belongs to."""

from collections.abc import Callable
from urllib.parse import unquote

from conformance._base.http import Request, Response
from conformance._service.simulator.account import route_models, route_organizations
from conformance._service.simulator.collection import Collection
from conformance._service.simulator.kinds import KINDS
from conformance._service.simulator.memories import Memories
from conformance._service.simulator.memory_versions import MemoryVersions
from conformance._service.simulator.runs import Runs
from conformance._service.simulator.skills.routes import Skills
from conformance._service.simulator.store import Store
from conformance._service.simulator.wire.call import Call
from conformance._service.simulator.wire.headers import read_betas, require_beta
from conformance._service.simulator.wire.refusals import Refusal, not_served
from conformance._service.simulator.wire.shapes import Json

Route = Callable[[Call], Json | Response | None]
"""Returns the reply, or None if there is no such route."""


class Router:
    def __init__(self, store: Store, new_fields: frozenset[str]) -> None:
        self._skills = Skills(store, new_fields)
        self._collections = {kind.name: Collection(kind, store, new_fields) for kind in KINDS}
        # The key is the parent's kind, or None at the top, and the collection's path segment.
        self._routes: dict[tuple[str | None, str], Route] = {
            **{(kind.parent, kind.segment): self._collections[kind.name].route for kind in KINDS},
            (None, "skills"): self._skills.route,
            (None, "deployment_runs"): Runs(store).route,
            (None, "models"): route_models,
            (None, "organizations"): route_organizations,
            ("memory_store", "memories"): Memories(store).route,
            ("memory_store", "memory_versions"): MemoryVersions(store).route,
            ("environment", "work"): _route_work,
        }

    def snapshot(self) -> dict[str, list[Json]]:
        kinds = {name: collection.snapshot() for name, collection in self._collections.items()}
        return {"skill": self._skills.snapshot(), **kinds}

    def route(self, request: Request) -> Json | Response:
        betas = read_betas(request.headers)
        reply = None
        match [unquote(part) for part in request.path.split("/")]:
            case ["", "v1", segment, *path]:
                reply = self._descend(segment, Call(request, path, betas, {}))
        if reply is None:
            raise Refusal("wire/error-envelope", "Not found", 404)
        return reply

    def _descend(self, segment: str, call: Call) -> Json | Response | None:
        owner = call.parent.get("type")
        kind = next((k for k in KINDS if (k.parent, k.segment) == (owner, segment)), None)
        if kind:
            require_beta(call.betas, kind.betas, kind.name)
            match call.path:
                case [parent_id, below, *path] if (kind.name, below) in self._routes:
                    parent = self._collections[kind.name].find(parent_id, call)
                    return self._descend(below, call._replace(path=path, parent=parent))
        route = self._routes.get((owner, segment))
        return route(call) if route else None


def _route_work(call: Call) -> Json:
    raise not_served("the work queue of an environment")
