import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from conformance._base.http import LoopbackServer
from tests.support.simulator import HEADERS, Api

WORKERS = 8


@pytest.fixture(autouse=True)
def frequent_thread_switches():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(usual)


def at_once(work):
    with ThreadPoolExecutor(WORKERS) as pool:
        return list(pool.map(work, range(WORKERS)))


def test_guarded_increments_over_http_lose_nothing():
    api = Api()
    agent = api.ok("POST", "agents", {"name": "a", "model": "claude-x", "system": "0"})

    def increment(_):
        done = 0
        while done < 5:
            seen = client.get(url).json()
            body = {"system": str(int(seen["system"]) + 1), "version": seen["version"]}
            status = client.post(url, json=body).status_code
            assert status in (200, 409)
            done += status == 200

    with LoopbackServer(api.service.handle) as server, httpx.Client(headers=HEADERS) as client:
        url = f"{server.url}/v1/agents/{agent['id']}"
        client.timeout = None
        at_once(increment)
    final = api.ok("GET", f"agents/{agent['id']}")
    assert (final["system"], final["version"]) == (str(WORKERS * 5), WORKERS * 5 + 1)


def test_every_unguarded_update_gets_a_version_of_its_own():
    api = Api()
    agent = "agents/" + api.ok("POST", "agents", {"name": "a", "model": "claude-x"})["id"]

    def edit(worker):
        return [api.ok("POST", agent, {"system": f"{worker} {n}"})["version"] for n in range(50)]

    versions = sorted(version for some in at_once(edit) for version in some)
    assert versions == list(range(2, WORKERS * 50 + 2))


def test_a_quota_holds_while_others_list():
    api = Api()

    def fill(_):
        for _ in range(30):
            api.send("POST", "memory_stores", {"name": "m"})
            api.ok("GET", "memory_stores")

    at_once(fill)
    assert len(api.service.snapshot()["memory_store"]) == 200
