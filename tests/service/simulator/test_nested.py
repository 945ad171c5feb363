"""Credentials, memories and lists, beyond what the contract checks ask."""

import json
import random
import sys

import pytest

from tests.support.simulator import CREDENTIALS, SECRET, Api, Clock, damaged


@pytest.mark.parametrize("auth", CREDENTIALS, ids=lambda auth: auth["type"])
def test_a_damaged_credential_is_refused_whole_and_no_reply_holds_its_secret(auth):
    api, chance, statuses = Api(), random.Random(auth["type"]), set()
    for _ in range(150):
        vault = "vaults/" + api.ok("POST", "vaults", {"display_name": "v"})["id"]
        status, reply = api.send("POST", f"{vault}/credentials", damaged({"auth": auth}, chance))
        statuses.add(status)
        assert SECRET not in json.dumps(reply)
        assert len(api.ok("GET", f"{vault}/credentials")["data"]) == (1 if status == 200 else 0)
    assert statuses == {200, 400}
    assert SECRET not in json.dumps(api.service.snapshot())


@pytest.mark.parametrize(
    ("parents", "parent", "below", "body"),
    [
        ("vaults", {"display_name": "v"}, "credentials", {"auth": CREDENTIALS[0]}),
        ("memory_stores", {"name": "s"}, "memories", {"path": "/a", "content": ""}),
    ],
)
def test_an_object_is_found_only_under_its_own_parent(parents, parent, below, body):
    api = Api()
    own, other = (f"{parents}/{api.ok('POST', parents, parent)['id']}/{below}" for _ in range(2))
    made = api.ok("POST", own, body)["id"]
    assert api.send("GET", f"{other}/{made}")[0] == api.send("DELETE", f"{other}/{made}")[0] == 404
    assert api.ok("GET", other) == {"data": []}
    assert api.send("GET", below)[0] == 404
    assert api.ok("GET", f"{own}/{made}")["id"] == made


def every_page(api, target):
    body = api.ok("GET", target)
    while body.get("next_page"):
        yield from body["data"]
        body = api.ok("GET", f"{target}&page={body['next_page']}")
    yield from body["data"]


@pytest.mark.parametrize("read_lag", [0, 1])
def test_memories_agree_with_a_plain_dictionary(read_lag):
    clock, chance, paths = Clock(), random.Random(1), {}
    api = Api(clock=clock, read_lag=read_lag)
    memories = f"memory_stores/{api.ok('POST', 'memory_stores', {'name': 's'})['id']}/memories"
    for _ in range(200):
        path = "".join(f"/{name}" for name in chance.choices(["a", "a b", "a0", "é"], k=3))
        path = path.rpartition("/")[0] if chance.random() < 0.2 else path
        old = chance.choice([None, None, *list(paths)[-2:]])
        if old and chance.random() < 0.3:
            api.ok("DELETE", f"{memories}/{old}")
            del paths[old]
            continue
        others = [f"{each}/" for key, each in paths.items() if key != old]
        taken = any(each.startswith(f"{path}/") or path.startswith(each) for each in others)
        target = f"{memories}/{old}" if old else memories
        status, reply = api.send("POST", target, {"path": path, "content": ""})
        assert status == (409 if taken else 200)
        if not taken:
            paths[reply["id"]] = path
    clock.now += 1
    inside = [path for path in paths.values() if path.startswith("/a/")]
    children = {"/a/" + "".join(path.removeprefix("/a/").partition("/")[:2]) for path in inside}
    for query, expected in (("limit=2", inside[::-1]), ("limit=1&depth=1", sorted(children))):
        listed = every_page(api, f"{memories}?path_prefix=/a/&{query}")
        assert [each["path"] for each in listed] == expected != []


def test_a_full_view_holds_20_memories():
    api = Api()
    store = "memory_stores/" + api.ok("POST", "memory_stores", {"name": "s"})["id"]
    for number in range(21):
        api.ok("POST", f"{store}/memories", {"path": f"/{number}", "content": ""})
    for below in ("memories", "memory_versions"):
        assert len(api.ok("GET", f"{store}/{below}?limit=100")["data"]) == 21
        assert len(api.ok("GET", f"{store}/{below}?limit=100&view=full")["data"]) == 20


@pytest.mark.parametrize(
    ("comparison", "kept"), [("gt", [2]), ("gte", [2, 1]), ("lt", [0]), ("lte", [1, 0])]
)
def test_runs_by_age(comparison, kept):
    api = Api(clock=Clock())
    deployment = api.ok("POST", "deployments", api.deployment_body())["id"]
    runs = [api.ok("POST", f"deployments/{deployment}/run") for _ in range(3)]
    listed = api.ok("GET", f"deployment_runs?created_at[{comparison}]={runs[1]['created_at']}")
    assert listed["data"] == [runs[number] for number in kept]


@pytest.mark.parametrize(
    "query", ["", "include_archived=true", "created_at[lte]=2030-01-01T00:00:00Z"]
)
def test_a_page_does_the_same_work_in_a_larger_store(query):
    def calls_made(count):
        api = Api()
        agents = [
            api.ok("POST", "agents", {"name": "a", "model": "claude-x"}) for _ in range(count)
        ]
        for agent in agents[count // 2 :]:
            api.ok("POST", f"agents/{agent['id']}/archive")
        calls = []
        sys.setprofile(lambda *_: calls.append(None))
        try:
            api.ok("GET", f"agents?limit=5&{query}")
        finally:
            sys.setprofile(None)
        return len(calls)

    assert calls_made(400) < 1.2 * calls_made(40)
