"""The official SDK, validating every reply strictly."""

import importlib
import importlib.util
import io
import typing
import zipfile

import anthropic
import pydantic
import pytest

from conformance._base.http import LoopbackServer
from conformance._service.simulator.kinds import KINDS
from conformance._service.simulator.wire import shapes
from tests.support.simulator import MANIFEST, Api, seeded_bodies, untyped_keys

NAMES = ["agent", "environment", "memory_store", "vault", "deployment"]


def params_module(kind, action):
    package = f"anthropic.types.beta.{kind.parent}s" if kind.parent else "anthropic.types.beta"
    return f"{package}.{kind.name.removeprefix(f'{kind.parent}_')}_{action}_params"


def is_in_the_sdk(kind):
    try:
        return importlib.util.find_spec(params_module(kind, "create")) is not None
    except ModuleNotFoundError:
        return False


# A kind can be simulated before the installed SDK has it.
SDK_KINDS = [kind for kind in KINDS if is_in_the_sdk(kind)]


@pytest.fixture
def api():
    return Api(api_key="test")


@pytest.fixture
def sdk(api):
    with LoopbackServer(api.service.handle) as server:
        options = {"max_retries": 0, "_strict_response_validation": True}
        with anthropic.Anthropic(api_key="test", base_url=server.url, **options) as client:
            yield client


@pytest.mark.parametrize("kind", NAMES)
def test_a_whole_life(api, sdk, kind):
    body, routes = seeded_bodies(api)[kind], getattr(sdk.beta, f"{kind}s")
    made = routes.create(**body)
    assert untyped_keys(made) == ({"state"} if kind == "environment" else set())
    assert routes.update(made.id, **body).updated_at == made.updated_at
    updated = routes.update(made.id, metadata={"team": None, "tier": "1"})
    assert routes.retrieve(made.id).metadata == updated.metadata == {"tier": "1"}
    assert made.id in [each.id for each in routes.list(limit=1)]
    assert routes.archive(made.id).archived_at
    assert made.id not in [each.id for each in routes.list()]
    assert made.id in [each.id for each in routes.list(include_archived=True, limit=1)]
    if hasattr(routes, "delete"):
        assert routes.delete(made.id).id == made.id
        with pytest.raises(anthropic.NotFoundError):
            routes.retrieve(made.id)


@pytest.mark.parametrize("beta", [False, True])
def test_a_skills_whole_life(sdk, beta):
    skills = sdk.beta.skills if beta else sdk.skills
    manifest = ("notes/SKILL.md", MANIFEST.encode())
    skill = skills.create(files=[manifest], display_name="Nötes")
    version = skills.versions.create(skill.id, files=[manifest, ("notes/é/a b.bin", b"\xff\r\n")])
    assert (skill.display_name, version.name) == ("Nötes", "notes")
    assert untyped_keys([skill, version]) == set()
    assert [each.latest_version_id for each in skills.list(source="custom")] == [version.id]
    listed = [each.id for each in skills.versions.list(skill.id, limit=1)]
    assert listed == [version.id, skill.latest_version_id]
    assert skills.versions.retrieve("latest", skill_id=skill.id) == version
    download = sdk.beta.skills.versions.download(version.id, skill_id=skill.id)
    assert zipfile.ZipFile(io.BytesIO(download.read())).read("notes/é/a b.bin") == b"\xff\r\n"
    assert skills.versions.delete(version.id, skill_id=skill.id).id == version.id
    assert skills.delete(skill.id).id == skill.id
    assert list(skills.list(source="custom")) == []


def test_versions_and_conflicts(sdk):
    agents = sdk.beta.agents
    agent = agents.create(name="a", model="claude-haiku-4-5")
    agents.update(agent.id, system="Two.", version=1)
    with pytest.raises(anthropic.ConflictError):
        agents.update(agent.id, system="Three.", version=1)
    assert agents.retrieve(agent.id, version=1) == agent
    assert [each.version for each in agents.versions.list(agent.id, limit=1)] == [2, 1]
    assert [each.id for each in agents.list(created_at_gte=agent.created_at)] == [agent.id]


def test_pausing(api, sdk):
    made = sdk.beta.deployments.create(**api.deployment_body())
    assert sdk.beta.deployments.pause(made.id).paused_reason.type == "manual"
    assert sdk.beta.deployments.unpause(made.id).status == "active"


def test_models_page(sdk):
    assert list(sdk.models.list(limit=1)) == sdk.models.list(limit=100).data
    assert sdk.models.retrieve("claude-sonnet-4-6").display_name == "Claude Sonnet 4.6"


def test_a_wrong_key(sdk):
    with pytest.raises(anthropic.AuthenticationError):
        sdk.with_options(api_key="wrong").models.list()


def test_every_beta_of_the_sdk_is_known(api):
    betas = typing.get_args(typing.get_args(anthropic.types.AnthropicBetaParam)[1])
    assert api.send("GET", "skills", headers={"anthropic-beta": ",".join(betas)})[0] == 200


def sdk_paths(schema, definitions, path):
    """Each key's path, and each allowed word as `path=word`."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    yield from (f"{path}={word}" for word in schema.get("enum", []))
    if "const" in schema:
        yield f"{path}={schema['const']}"
    for option in schema.get("anyOf", []) + ([schema["items"]] if "items" in schema else []):
        yield from sdk_paths(option, definitions, path)
    for key, value in schema.get("properties", {}).items():
        yield f"{path}.{key}"
        yield from sdk_paths(value, definitions, f"{path}.{key}")


def our_paths(shape, path):
    inner = []
    match shape:
        case shapes.Choice():
            yield from (f"{path}={word}" for word in shape.words)
        case shapes.Object():
            for key, value in shape.keys.items():
                yield f"{path}.{key}"
                yield from our_paths(value, f"{path}.{key}")
        case shapes.Tagged(variants, tag):
            yield from our_paths(shapes.Object({tag: shapes.Choice(*variants)}), path)
            inner = variants.values()
        case shapes.Nullable(only) | shapes.Items(only) | shapes.Rule(_, only):
            inner = [only]
        case shapes.Shorthand(short, long):
            inner = [short, long]
    for each in inner:
        yield from our_paths(each, path)


def test_the_known_kinds_are_compared_with_the_sdk():
    assert {kind.name for kind in SDK_KINDS} >= {*NAMES, "vault_credential"}


@pytest.mark.parametrize("action", ["create", "update"])
@pytest.mark.parametrize("kind", SDK_KINDS, ids=lambda kind: kind.name)
def test_the_tables_have_exactly_the_sdks_fields(kind, action):
    module = params_module(kind, action)
    name = module.rpartition(".")[2].title().replace("_", "")
    params = getattr(importlib.import_module(module), name)
    schema = pydantic.TypeAdapter(params).json_schema()
    theirs = set(sdk_paths(schema, schema.get("$defs", {}), ""))
    keys = {key: field.shape for key, field in kind.fields.items()}
    if action == "update":
        keys = {key: field.update_shape or field.shape for key, field in kind.fields.items()}
        theirs.discard(f".{kind.parent}_id")
    ours = set(our_paths(shapes.Object(keys), ""))
    # Headers, the concurrency token, what only other organizations may use, and open-ended values.
    apart = (".betas", ".workspace_id", ".version", ".scope=account", ".tools.input_schema.")
    assert ours == {p for p in theirs if not p.startswith(apart) and "=claude-" not in p}


def test_every_model_of_the_sdk_is_listed(sdk):
    named = typing.get_args(typing.get_args(anthropic.types.Model)[0])
    assert tuple(each.id for each in sdk.models.list(limit=5)) == named
    assert [each.id for each in sdk.models.list(before_id=named[2], limit=1)] == [
        named[1],
        named[0],
    ]
