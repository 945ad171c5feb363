"""A deployment's runs. They are records only: no session starts, and no schedule fires."""

from collections.abc import Iterator
from functools import partial

from conformance._service.simulator.query import Query, choice, created, limit, page, pick
from conformance._service.simulator.store import Store, by_age, index
from conformance._service.simulator.wire.call import Call
from conformance._service.simulator.wire.headers import AGENTS_BETA, require_beta
from conformance._service.simulator.wire.ids import new_id, require_id
from conformance._service.simulator.wire.refusals import not_found, wrong_method
from conformance._service.simulator.wire.shapes import Json


def record_run(deployment: Json, store: Store) -> Json:
    """Record a manual run. It gets a made-up session id, unless something that it needs is gone."""
    error = next(_errors(deployment, store), None)
    run = {
        "id": new_id("drun_"),
        "type": "deployment_run",
        "deployment_id": deployment["id"],
        "agent": deployment["agent"],
        "trigger_context": {"type": "manual"},
        "session_id": None if error else new_id("sesn_"),
        "error": error,
        "created_at": store.stamp(),
    }
    facts = {"deployment_id": deployment["id"], "has_error": "true" if error else "false"}
    store.put(run, by_age(run, trigger_type="manual", **facts))
    return run


def _errors(deployment: Json, store: Store) -> Iterator[Json]:
    stores = [each for each in deployment["resources"] if each["type"] == "memory_store"]
    needed = [
        ("environment", deployment["environment_id"]),
        *(("vault", vault_id) for vault_id in deployment["vault_ids"]),
        *(("memory_store", each["memory_store_id"]) for each in stores),
    ]
    for kind, object_id in needed:
        found = store.get(kind, object_id)
        if found is None:
            # The SDK has no error of its own for a missing memory store.
            subject = "session_resource" if kind == "memory_store" else kind
            yield {"type": f"{subject}_not_found_error", "message": f"{object_id} was not found."}
        elif found["archived_at"]:
            yield {"type": f"{kind}_archived_error", "message": f"{object_id} is archived."}


class Runs:
    def __init__(self, store: Store) -> None:
        self._store = store

    def route(self, call: Call) -> Json | None:
        require_beta(call.betas, (AGENTS_BETA,), "deployment_run")
        match call.request.method, call.path:
            case "GET", []:
                return self._list(call.request.query)
            case "GET", [run_id]:
                require_id(run_id, "drun_", "deployment run")
                if run := self._store.get("deployment_run", run_id):
                    return run
                raise not_found("deployment run", run_id)
            case _, [] | [_]:
                raise wrong_method()
        return None

    def _list(self, query: Query) -> Json:
        choice(query, "has_error", "true", "false")
        choice(query, "trigger_type", "schedule", "manual")
        filters = pick(query, "deployment_id", "has_error", "trigger_type")
        walk = partial(self._store.walk, index("deployment_run", **filters))
        span = created(query, "gt", "gte", "lt", "lte")
        return page(walk, span, query, size=limit(query, 1000), scope="deployment_run").body(dict)
