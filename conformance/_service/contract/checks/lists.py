"""Paging and filters. Other people's objects may share any list."""

from functools import partial

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.checks.objects import KINDS
from conformance._service.contract.comparing import ABSENT, Json, has, same
from conformance._service.contract.probe import Probe, path

topic = Topic("lists")


def _shows(api: Probe, among: list[Json], expected: list[Json], query: Json) -> None:
    collection, ours = f"{among[0]['type']}s", {each["id"] for each in among}
    found = [each for each in api.ids(collection, **query) if each in ours]
    same(f"{collection} listed with {query}", sorted(found), sorted(e["id"] for e in expected))


@topic.behaviour
def paging(api: Probe) -> None:
    """`limit` and `page` walk a list. A cursor begins `page_`, and is a 400 on another list."""
    for _ in range(3):
        api.create("vault")
    first = api.ok("GET", "vaults?limit=2")
    same("page size", len(first["data"]), 2)
    same("cursor", first["next_page"][:5], "page_")
    second = api.ok("GET", "vaults", params={"limit": 1, "page": first["next_page"]})
    same("distinct vaults", len({each["id"] for each in first["data"] + second["data"]}), 3)
    api.refused(400, "GET", "agents", params={"page": first["next_page"]})


@topic.behaviour
def limit(api: Probe) -> None:
    """`limit` runs from 1 to 100, or to 1,000 for environments and skills."""
    for collection in ("agents", "memory_stores", "vaults", "deployments"):
        _takes_at_most(api, collection, 100)
    for collection in ("environments", "skills"):
        _takes_at_most(api, collection, 1000)


def _takes_at_most(api: Probe, collection: str, most: int) -> None:
    api.ok("GET", f"{collection}?limit={most}")
    api.refused(400, "GET", f"{collection}?limit={most + 1}")


@topic.behaviour
def bad_queries(api: Probe) -> None:
    """A filter whose value the SDK's types rule out is a 400."""
    for query in ("include_archived=perhaps", "created_at[gte]=today", "status=asleep"):
        api.refused(400, "GET", f"deployments?{query}")


@topic.behaviour
def last_page(api: Probe) -> None:
    """On the last page `next_page` is null for environments and skills, and absent elsewhere."""
    for collection, expected in (("environments", None), ("skills", None), ("vaults", ABSENT)):
        body = api.ok("GET", f"{collection}?limit=100")
        while body.get("next_page"):
            body = api.ok("GET", collection, params={"limit": 100, "page": body["next_page"]})
        has(body, next_page=expected)


@topic.behaviour
def newest_vault_first(api: Probe) -> None:
    """The list of vaults gives the newest first."""
    _lists_newest_first(api, "vault")


@topic.behaviour
def newest_first(api: Probe) -> None:
    """So do the lists of the other kinds."""
    for kind in KINDS:
        if kind != "vault":
            _lists_newest_first(api, kind)


def _lists_newest_first(api: Probe, kind: str) -> None:
    expected = [api.create(kind)["id"], api.create(kind)["id"]][::-1]

    def in_order() -> None:
        found = [each["id"] for each in api.ok("GET", f"{kind}s?limit=100")["data"]]
        same(f"order of {kind}s", [each for each in found if each in expected], expected)

    api.soon(in_order)


@topic.behaviour
def archived_are_hidden(api: Probe) -> None:
    """An archived object is listed only with `include_archived=true`."""
    for kind in KINDS:
        archived = api.archive(api.create(kind))
        # Archived agents and deployments pile up for ever, so those lists are narrowed.
        piles_up = kind in ("agent", "deployment")
        recent = {"created_at[gte]": archived["created_at"]} if piles_up else {}
        api.soon(partial(_shows, api, [archived], [], recent))
        api.soon(partial(_shows, api, [archived], [archived], {**recent, "include_archived": True}))


@topic.behaviour
def by_age(api: Probe) -> None:
    """Agents, memory stores and deployments filter by `created_at[gte]` and `created_at[lte]`."""
    for kind in ("agent", "memory_store", "deployment"):
        both = older, newer = [api.create(kind), api.create(kind)]
        api.soon(partial(_shows, api, both, [newer], {"created_at[gte]": newer["created_at"]}))
        api.soon(partial(_shows, api, both, [older], {"created_at[lte]": older["created_at"]}))


@topic.behaviour
def deployments_by_agent_and_status(api: Probe) -> None:
    """Deployments filter by `agent_id` and `status`, which excludes `include_archived`."""
    both = active, paused = [api.create("deployment"), api.create("deployment")]
    api.ok("POST", path(paused, "/pause"))
    api.soon(partial(_shows, api, both, [active], {"agent_id": active["agent"]["id"]}))
    api.soon(partial(_shows, api, both, [paused], {"status": "paused"}))
    api.refused(400, "GET", "deployments?status=active&include_archived=true")
