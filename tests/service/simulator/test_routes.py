"""The official Python SDK, validating every reply strictly, drives every route that is served."""

import anthropic
import pytest

from conformance._base.http import LoopbackServer
from tests.support.simulator import CREDENTIALS, MANIFEST, Api, seeded_bodies, untyped_keys
from tools import route_table


def drive_json_kinds(beta, bodies):
    for kind, body in bodies.items():
        routes = getattr(beta, f"{kind}s")
        made = routes.create(**body)
        yield routes.update(made.id, metadata={"a": "1"})
        yield routes.retrieve(made.id)
        yield from routes.list()
        if kind == "agent":
            yield from routes.versions.list(made.id)
        yield routes.archive(made.id)
        if hasattr(routes, "delete"):
            yield routes.delete(made.id)


def drive_skills(skills):
    files = [("notes/SKILL.md", MANIFEST.encode())]
    made = skills.create(files=files)
    version = skills.versions.create(made.id, files=files)
    yield from (made, version, skills.retrieve(made.id), skills.retrieve("xlsx"))
    yield from skills.list()
    yield from skills.versions.list(made.id)
    yield skills.versions.retrieve(version.id, skill_id=made.id)
    assert skills.versions.download(version.id, skill_id=made.id).read().startswith(b"PK")
    yield skills.versions.delete(version.id, skill_id=made.id)
    yield skills.delete(made.id)


def drive_credentials(vaults):
    for auth in CREDENTIALS:
        owner = {"vault_id": vaults.create(display_name="v").id}
        made = vaults.credentials.create(auth=auth, **owner)
        yield vaults.credentials.update(made.id, display_name="named", **owner)
        yield vaults.credentials.retrieve(made.id, **owner)
        yield from vaults.credentials.list(**owner)
        if auth["type"] == "mcp_oauth":
            yield vaults.credentials.mcp_oauth_validate(made.id, **owner)
        yield vaults.credentials.archive(made.id, **owner)
        yield vaults.credentials.delete(made.id, **owner)


def drive_memories(stores):
    owner = {"memory_store_id": stores.create(name="s").id}
    made = stores.memories.create(path="/a/b.md", content="One", **owner)
    unchanged = {"type": "content_sha256", "content_sha256": made.content_sha256}
    yield stores.memories.update(made.id, content="Two", precondition=unchanged, **owner)
    yield stores.memories.retrieve(made.id, **owner)
    yield from stores.memories.list(view="full", **owner)
    yield from stores.memories.list(depth=1, **owner)
    yield stores.memories.delete(made.id, **owner)
    yield stores.memory_versions.retrieve(made.memory_version_id, **owner)
    yield stores.memory_versions.redact(made.memory_version_id, **owner)
    yield from stores.memory_versions.list(limit=1, **owner)


def drive_runs(beta, body):
    made = beta.deployments.create(**body)
    yield beta.deployments.pause(made.id)
    yield beta.deployments.unpause(made.id)
    started = beta.deployments.run(made.id)
    beta.environments.archive(made.environment_id)
    yield beta.deployments.run(made.id)
    yield beta.deployment_runs.retrieve(started.id)
    yield from beta.deployment_runs.list(deployment_id=made.id, limit=1)


@pytest.fixture(scope="module")
def whole_tour():
    api, requests = Api(), set()

    def record(request):
        reply = api.service.handle(request)
        assert reply.status == 200, reply.body
        requests.add((request.method, request.path))
        return reply

    options = {"api_key": "test", "max_retries": 0, "_strict_response_validation": True}
    with (
        LoopbackServer(record) as server,
        anthropic.Anthropic(base_url=server.url, **options) as sdk,
    ):
        replies = [
            *drive_json_kinds(sdk.beta, seeded_bodies(api)),
            *drive_skills(sdk.beta.skills),
            *drive_credentials(sdk.beta.vaults),
            *drive_memories(sdk.beta.memory_stores),
            *drive_runs(sdk.beta, api.deployment_body()),
            sdk.organization.retrieve(),
        ]
    return requests, replies


def test_no_served_route_is_missed(whole_tour):
    routes = route_table.sdk_routes()
    driven = [each for each in routes if any(each.matches(*sent) for sent in whole_tour[0])]
    assert driven == [each for each in routes if route_table.is_served(each)]
    assert {each for each in routes if "/work" in each.path} == set(routes) - set(driven)


def test_no_reply_has_a_key_that_the_sdk_lacks_but_an_environments_state(whole_tour):
    extra = {(reply.type, key) for reply in whole_tour[1] for key in untyped_keys(reply)}
    assert extra == {("environment", "state")}


def test_the_docs_have_the_current_table():
    hint = "stale: run `python -m tools.route_table`"
    assert route_table.PAGE.read_text() == route_table.markdown(), hint
