"""What agents, environments, memory stores, vaults and deployments share."""

import re

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.comparing import has, holds, same
from conformance._service.contract.probe import Probe, label_key, path

topic = Topic("objects")
_PREFIXES = {
    "agent": "agent_",
    "environment": "env_",
    "memory_store": "memstore_",
    "vault": "vlt_",
    "deployment": "depl_",
}
KINDS = tuple(_PREFIXES)


@topic.behaviour
def create(api: Probe) -> None:
    """A create is a 200 with a prefixed id, `type`, UTC timestamps and empty `metadata`, and a
    read gives the same."""
    for kind, prefix in _PREFIXES.items():
        made = api.create(kind)
        has(made, type=kind, metadata={})
        holds(f"{made['id']} is an id", re.fullmatch(f"{prefix}[0-9A-Za-z]{{24}}", made["id"]))
        for key in ("created_at", "updated_at"):
            holds(f"{made[key]} is in UTC", re.fullmatch(r"[\d-]{10}T[\d:.]+Z", made[key]))
        api.reads(path(made), **made)


@topic.behaviour
def update_keeps_omitted_fields(api: Probe) -> None:
    """An update keeps the fields that it omits, and moves `updated_at`."""
    for kind in KINDS:
        made, renamed = api.create(kind, metadata={"a": "1"}), {label_key(kind): api.name()}
        updated = api.update(made, **renamed)
        holds(f"the {kind}'s updated_at moves", updated["updated_at"] != made["updated_at"])
        api.reads(path(made), None, metadata={"a": "1"}, created_at=made["created_at"], **renamed)


@topic.behaviour
def idle_update(api: Probe) -> None:
    """An update that changes nothing leaves `updated_at` alone."""
    for kind in KINDS:
        made = api.create(kind, metadata={"a": "1"})
        has(api.update(made, metadata={"a": "1"}), updated_at=made["updated_at"])


@topic.behaviour
def metadata_is_patched(api: Probe) -> None:
    """In `metadata` a string sets, null removes, and unnamed keys stay. Only environments also
    remove a key set to `""`."""
    for kind in KINDS:
        made = api.create(kind, metadata={"kept": "1", "set": "1", "null": "1", "blank": "1"})
        updated = api.update(made, metadata={"set": "2", "null": None, "blank": ""})
        blank = {} if kind == "environment" else {"blank": ""}
        has(updated, metadata={"kept": "1", "set": "2", **blank})


def _metadata_limits(api: Probe, kind: str) -> None:
    full = {f"k{number}": "v" for number in range(15)} | {"k" * 64: "v" * 512}
    made = api.create(kind, metadata=full)
    api.cannot_update(made, metadata={"extra": "v"})
    api.cannot_update(made, metadata={"k0": "v" * 513})
    api.cannot_update(made, metadata={"k0": None, "k" * 65: "v"})
    api.cannot_update(made, metadata={"k0": 1})
    same("pairs", len(api.update(made, metadata={"k0": None, "extra": "v"})["metadata"]), 16)


@topic.behaviour
def metadata_limits(api: Probe) -> None:
    """`metadata` holds 16 pairs after the merge, keys of 64 characters and strings of 512."""
    for kind in ("agent", "memory_store", "vault", "deployment"):
        _metadata_limits(api, kind)


@topic.behaviour
def metadata_limits_of_environments(api: Probe) -> None:
    """Environments have the same limits."""
    _metadata_limits(api, "environment")


@topic.behaviour
def null_metadata(api: Probe) -> None:
    """`metadata: null` changes nothing on agents, vaults and deployments, and is a 400 on
    environments."""
    for kind in ("agent", "vault", "deployment"):
        has(api.update(api.create(kind, metadata={"a": "1"}), metadata=None), metadata={"a": "1"})
    api.cannot_update(api.create("environment"), metadata=None)


@topic.behaviour
def null_on_create(api: Probe) -> None:
    """On create, null for an optional field is as good as leaving it out."""
    has(api.create("agent", tools=None, metadata=None), tools=[], metadata={})
    has(api.create("memory_store", description=None), description="")


@topic.behaviour
def unknown_fields(api: Probe) -> None:
    """An unknown field is a 400 that names it, on create and on update."""
    for kind in KINDS:
        error = api.cannot_create(kind, says="colour", colour="red")
        has(error, type="invalid_request_error")
        api.cannot_update(api.create(kind), says="colour", colour="red")


@topic.behaviour
def field_types(api: Probe) -> None:
    """A value that the SDK's types rule out is a 400, and so is null for an agent's name."""
    agent = api.create("agent")
    for name in (1, None):
        api.cannot_update(agent, name=name)
    for tools in ("all", [{"type": "colour"}]):
        api.cannot_update(agent, tools=tools)


@topic.behaviour
def missing_field(api: Probe) -> None:
    """A missing required field is a 400: `model: Field required`."""
    api.refused(400, "POST", "agents", {"name": api.name()}, says="model: Field required")


@topic.behaviour
def names_cannot_be_cleared(api: Probe) -> None:
    """A null or empty name is a 400, but see `environments/null-name`. For vaults this is
    assumed."""
    for kind in KINDS:
        made = api.create(kind)
        for blank in ("",) if kind == "environment" else (None, ""):
            api.refused(400, "POST", path(made), {label_key(kind): blank})


@topic.behaviour
def names_are_not_unique(api: Probe) -> None:
    """Two active objects of a kind may share a name. Sources disagree about environments."""
    for kind in KINDS:
        body = api.body(kind)
        first, second = (api.ok("POST", f"{kind}s", body) for _ in range(2))
        holds(f"the second {kind} is a new one", first["id"] != second["id"])


@topic.behaviour
def blank_text_reads_as_null(api: Probe) -> None:
    """After `""` has cleared it, the description of an agent or a deployment reads as null."""
    for kind in ("agent", "deployment"):
        has(api.update(api.create(kind, description="Text."), description=""), description=None)


@topic.behaviour
def archive(api: Probe) -> None:
    """An archived object stays readable, and refuses updates with 400. For vaults, see
    `stores/archived-vault`."""
    for kind in KINDS:
        archived = api.archive(api.create(kind))
        holds(f"the {kind} has archived_at", archived["archived_at"])
        api.reads(path(archived), archived_at=archived["archived_at"])
        if kind != "vault":
            api.cannot_update(archived, metadata={"a": "1"})


@topic.behaviour
def archive_twice(api: Probe) -> None:
    """Archiving moves `updated_at`. Archiving again is a 200 that changes nothing."""
    for kind in KINDS:
        made = api.create(kind)
        archived = api.archive(made)
        holds(f"the {kind}'s updated_at moves", archived["updated_at"] != made["updated_at"])
        has(api.archive(made), **archived)


@topic.behaviour
def delete(api: Probe) -> None:
    """Deleting an environment, a memory store or a vault gives its id and `<kind>_deleted`. Reads
    are then 404."""
    for kind in ("environment", "memory_store", "vault"):
        made = api.create(kind)
        twin = {} if kind == "memory_store" else {f"{kind}_id": made["id"]}
        has(api.ok("DELETE", path(made)), id=made["id"], type=f"{kind}_deleted", **twin)
        api.is_gone(path(made))


@topic.behaviour
def delete_archived(api: Probe) -> None:
    """They can be deleted once archived. For environments this is assumed."""
    for kind in ("environment", "memory_store", "vault"):
        archived = api.archive(api.create(kind))
        api.ok("DELETE", path(archived))
        api.is_gone(path(archived))


@topic.behaviour
def no_other_routes(api: Probe) -> None:
    """PUT and PATCH on an agent or a deployment are a 405, and a deployment has no DELETE."""
    for kind in ("agent", "deployment"):
        made = api.create(kind)
        for method in ("PUT", "PATCH"):
            same(
                f"status of {method} on a {kind}", api.send(method, path(made), {}).status_code, 405
            )
    status = api.send("DELETE", path(made)).status_code
    holds(f"DELETE on a deployment is no route, but it gave {status}", status in (404, 405))
