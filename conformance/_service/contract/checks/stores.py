"""Memory stores, and the little that sets vaults apart."""

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.comparing import ABSENT, has, holds
from conformance._service.contract.probe import Probe, path

topic = Topic("stores")


@topic.behaviour
def blank_description(api: Probe) -> None:
    """A memory store's unset description reads as `""`, and null clears it to that."""
    has(api.create("memory_store"), description="")
    made = api.create("memory_store", description="Text.")
    has(api.update(made, description=None), description="")


@topic.behaviour
def no_archived_at(api: Probe) -> None:
    """A memory store has no `archived_at` key until it is archived."""
    made = api.create("memory_store")
    has(made, archived_at=ABSENT)
    holds("archiving adds the key", api.archive(made).get("archived_at"))


@topic.behaviour
def refused_updates(api: Probe) -> None:
    """400 for an empty update of a memory store, `metadata: null`, a control character in its
    name, and a description over 1,024 characters."""
    made = api.create("memory_store")
    api.cannot_update(made)
    api.cannot_update(made, metadata=None)
    api.cannot_update(made, name=f"{api.name()}-\a")
    api.cannot_update(made, description="x" * 1025)


@topic.behaviour
def vault_fields(api: Probe) -> None:
    """A vault has a `display_name` of up to 255 characters, and no name or description."""
    made = api.create("vault", display_name=f"{api.name()}-".ljust(255, "x"))
    has(made, name=ABSENT, description=ABSENT, archived_at=None)
    api.cannot_update(made, display_name=made["display_name"] + "x")
    api.cannot_update(made, description="Text.")


@topic.behaviour
def archived_vault(api: Probe) -> None:
    """An archived vault refuses an update and a new credential with 400."""
    archived = api.archive(api.create("vault"))
    api.cannot_update(archived, metadata={"a": "1"})
    auth = {"type": "static_bearer", "mcp_server_url": "https://example.invalid/", "token": "none"}
    api.refused(400, "POST", path(archived, "/credentials"), {"auth": auth})


@topic.costly
def quota(api: Probe) -> None:
    """The 201st memory store is refused with `memory store organization limit reached: 200/200`.
    Archived stores count."""
    api.archive(api.create("memory_store"))
    for _ in range(200):
        reply = api.send("POST", "memory_stores", api.body("memory_store"))
        if not reply.is_success:
            break
    has(reply.json()["error"], message="memory store organization limit reached: 200/200")
