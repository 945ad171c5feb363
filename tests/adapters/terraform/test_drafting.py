"""What `provider init` drafts from schemas in two styles that no shipped table has."""

import json
import re

import pytest
import yaml

from conformance import Ref, Resource, Unsupported, load_adapter
from conformance_adapters.terraform.checking import check_attributes
from conformance_adapters.terraform.drafting import draft_table
from conformance_adapters.terraform.drafting.declarations import grants_access
from conformance_adapters.terraform.provider_schema import ProviderSchema
from conformance_adapters.terraform.tables.table import Table, shipped_tables
from tests.adapters.terraform.test_tables import nested, squeezed

TEXT = {"type": "string", "optional": True}
FLAG = {"type": "bool", "optional": True}
NUMBER = {"type": "number", "optional": True}
TEXTS = {"type": ["list", "string"], "optional": True}
PAIRS = {"type": ["map", "string"], "optional": True}
OUTPUT = {"type": "string", "computed": True}


def required(attribute):
    return {key: value for key, value in attribute.items() if key != "optional"} | {
        "required": True
    }


NEEDED = required(TEXT)
PACKAGES = nested(apt=TEXTS, npm=TEXTS, pip=TEXTS)
LIMITS = {"allowed_hosts": TEXTS, "allow_mcp_servers": FLAG, "allow_package_managers": FLAG}
POLICY = nested(always_allow=nested(), always_ask=nested())
SETTINGS = {"enabled": FLAG, "permission_policy": POLICY}
PINNED = nested(id=NEEDED, version=NUMBER)
MEMBERS = nested("list", agent=PINNED, self=nested())
CONTENT = required(nested("list", text=nested(text=NEEDED)))
SKILL_PIN = nested(skill_id=NEEDED, version=TEXT)

# Each union is a wrapper that is keyed by its variant.
WRAPPED = {
    "my_beta_agent": {
        "name": NEEDED,
        "version": OUTPUT,
        "model": required(nested(id=NEEDED, effort=TEXT, speed=TEXT)),
        "system": TEXT,
        "description": TEXT,
        "metadata": PAIRS,
        "mcp_servers": nested("list", url=nested(name=NEEDED, url=NEEDED)),
        "skills": nested("list", anthropic=SKILL_PIN, custom=SKILL_PIN),
        "tools": nested(
            "list",
            agent_toolset_20260401=nested(
                default_config=nested(**SETTINGS),
                configs=nested("list", bash=nested(**SETTINGS), edit=nested(**SETTINGS)),
            ),
            mcp_toolset=nested(
                mcp_server_name=NEEDED, configs=nested("list", name=NEEDED, **SETTINGS)
            ),
            custom=nested(
                name=NEEDED,
                description=NEEDED,
                input_schema=required(nested(properties=TEXT, required=TEXTS)),
            ),
        ),
        "multiagent": nested(
            coordinator=nested(agents=required(MEMBERS)),
            multiagent_20261001=nested(
                subagents=nested(enabled=nested(predefined_agents=MEMBERS), disabled=nested())
            ),
        ),
    },
    "my_beta_environment": {
        "name": NEEDED,
        "config": nested(
            cloud=nested(
                networking=nested(limited=nested(**LIMITS), unrestricted=nested()),
                packages=PACKAGES,
            ),
            self_hosted=nested(),
        ),
    },
    "my_skill": {
        "display_name": TEXT,
        "deletion_protection": FLAG,
        "latest_version_id": OUTPUT,
        "files": required(
            nested("list", path=NEEDED, content=TEXT, content_base64=TEXT, source=TEXT)
        ),
    },
    "my_beta_skill": {"display_title": TEXT},
    "my_bedrock_agent": {"name": NEEDED},
    "my_beta_memory_store": {"name": NEEDED, "description": TEXT},
    "my_beta_vault": {"display_name": NEEDED, "metadata": PAIRS},
    "my_beta_deployment": {
        "name": NEEDED,
        "environment_id": NEEDED,
        "vault_ids": TEXTS,
        "agent": required(nested(agent=PINNED)),
        "initial_events": required(nested("list", user_message=nested(content=CONTENT))),
        "schedule": nested(cron=nested(expression=NEEDED, timezone=NEEDED)),
        "resources": nested(
            "list",
            memory_store=nested(memory_store_id=NEEDED, access=TEXT),
            github_repository=nested(
                url=NEEDED,
                authorization_token=TEXT | {"write_only": True},
                authorization_token_wo_version=NUMBER,
            ),
        ),
    },
}

# Unions keep their tag, objects are spread, and some lists are JSON.
FLAT = {
    "my_agent": {
        "name": NEEDED,
        "version": OUTPUT,
        "model": NEEDED,
        "model_speed": TEXT,
        "model_effort": TEXT,
        "system": TEXT,
        "description": TEXT,
        "metadata": PAIRS,
        "mcp_servers": nested("list", name=NEEDED, url=NEEDED),
        "skills": nested("list", type=NEEDED, skill_id=NEEDED, version=TEXT),
        "agent_toolset": nested(
            default_enabled=FLAG,
            default_permission_policy=TEXT,
            configs=nested("list", name=NEEDED, enabled=FLAG, permission_policy=TEXT),
        ),
        "mcp_toolsets": nested(
            "list", mcp_server_name=NEEDED, default_enabled=FLAG, default_permission_policy=TEXT
        ),
        "custom_tools": nested("list", name=NEEDED, description=NEEDED, input_schema=TEXT),
        "multiagent": nested(
            type=NEEDED, agents=required(nested("list", type=NEEDED, id=TEXT, version=NUMBER))
        ),
    },
    "my_skill": {
        "display_title": TEXT,
        "files": required(TEXTS),
        "force_destroy": FLAG,
        "latest_version": OUTPUT,
    },
    "my_skill_version": {"skill_id": NEEDED, "files": required(TEXTS)},
    "my_environment": {
        "name": NEEDED,
        "archive_on_destroy": FLAG,
        "config": nested(networking=nested(type=NEEDED, **LIMITS), packages=PACKAGES),
    },
    "my_memory_store": {"name": NEEDED, "description": NEEDED},
    "my_vault": {"display_name": NEEDED, "metadata": PAIRS},
    "my_deployment": {
        "name": NEEDED,
        "agent_id": NEEDED,
        "agent_version": NUMBER,
        "environment_id": NEEDED,
        "initial_events": NEEDED | {"description": "A JSON array."},
        "resources": TEXT,
        "budget": TEXT,
        "vault_ids": TEXTS,
        "schedule": nested(expression=NEEDED, timezone=NEEDED),
    },
}


def draft(resources, **provider):
    blocks = {
        name: {"block": {"attributes": {"id": OUTPUT, **attributes}}}
        for name, attributes in resources.items()
    }
    data = {"provider": {"block": {"attributes": provider}}, "resource_schemas": blocks}
    schema = ProviderSchema.parse(json.dumps({"provider_schemas": {"example.com/me/my": data}}))
    return schema, draft_table(schema, title="mine", source="example.com/me/my", reattach=None)


@pytest.fixture
def rendered(tmp_path):
    """Return the block that a drafted table gives a resource, without its spaces and commas."""

    def render(resources, resource):
        schema, drafted = draft(resources, base_url=TEXT)
        path = tmp_path / "my.provider.yaml"
        path.write_text(drafted.text)
        check_attributes(Table.load(path), schema)
        aide = Resource("agent", {"name": "a", "model": "m"})
        files = load_adapter("terraform", provider=path).render({"aide": aide, "it": resource})
        return squeezed(files["main.tf"].partition('"it" {')[2])[:-1]

    return render


def kinds(resources):
    return yaml.safe_load(draft(resources, base_url=TEXT)[1].text)["kinds"]


DEPLOYMENT = {
    "agent": Ref("aide"),
    "initial_events": [{"type": "user.message", "content": [{"type": "text", "text": "x"}]}],
}
TOOLSET = {
    "type": "agent_toolset_20260401",
    "default_config": {"enabled": False, "permission_policy": {"type": "always_ask"}},
}


@pytest.mark.parametrize(
    ("resources", "resource", "expected"),
    [
        (
            WRAPPED,
            Resource("deployment", DEPLOYMENT),
            "agent = {agent = {id = my_beta_agent.aide.id, version = my_beta_agent.aide.version}}"
            'initial_events = [{user_message = {content = [{text = {text = "x"}}]}}]',
        ),
        (
            WRAPPED,
            Resource("environment", {"config": {"type": "self_hosted"}}),
            "config = {self_hosted = {}}",
        ),
        (
            FLAT,
            Resource("deployment", {"agent": Ref("aide")}),
            "agent_id = my_agent.aide.id agent_version = my_agent.aide.version",
        ),
        (
            FLAT,
            Resource("agent", {"tools": [TOOLSET]}),
            'agent_toolset = {default_enabled = false, default_permission_policy = "always_ask"}',
        ),
        (FLAT, Resource("memory_store", {"name": "n"}), 'description = "" name = "n"'),
    ],
)
def test_a_draft_renders_in_the_providers_style(rendered, resources, resource, expected):
    assert rendered(resources, resource) == squeezed(expected)


def test_of_several_resources_the_one_that_fits_is_taken():
    found = kinds(
        {
            "my_aws_agent": {"name": NEEDED, "model": NEEDED},
            "my_beta_agent": WRAPPED["my_beta_agent"],
            "my_skill": {"archive": NEEDED},
            "my_beta_skill": FLAT["my_skill"],
        }
    )
    assert [found[kind]["resource"] for kind in found] == ["my_beta_agent", "my_beta_skill"]


def test_an_optional_organization_id_is_given_too():
    _, drafted = draft(FLAT, base_url=TEXT, organization_id=TEXT)
    assert yaml.safe_load(drafted.text)["endpoint"]["organization_id"] == "organization_id"


def test_a_plain_secret_does_not_get_the_version_of_its_write_only_twin(rendered):
    auth = nested(
        type=NEEDED, token=TEXT, token_wo=TEXT | {"write_only": True}, token_wo_version=NUMBER
    )
    resources = FLAT | {"my_vault_credential": {"vault_id": NEEDED, "auth": auth}}
    credential = Resource("vault_credential", {"auth": {"type": "static_bearer", "token": "t"}})
    assert rendered(resources, credential) == 'auth={type="static_bearer"token="t"}'


def test_a_map_of_strings_takes_metadata_but_no_json_schema(rendered):
    tools = nested("list", name=NEEDED, input_schema=nested(properties=PAIRS))
    resources = {"my_agent": FLAT["my_agent"] | {"custom_tools": tools}}
    assert rendered(resources, Resource("agent", {"metadata": {"a": "b"}})) == 'metadata={a="b"}'
    tool = {"type": "custom", "name": "t", "input_schema": {"properties": {"a": {"type": "null"}}}}
    with pytest.raises(Unsupported, match="the attribute properties has another shape"):
        rendered(resources, Resource("agent", {"tools": [tool]}))


def test_a_file_gets_the_form_of_content_that_the_provider_requires():
    files = nested("list", path=NEEDED, content=NEEDED, source=TEXT)
    rule = kinds({"my_skill": {"files": files}})["skill"]["files"]
    assert rule["each"] == {"path": "path", "content": "text"}


def test_a_bare_id_is_unsupported_where_the_provider_requires_a_type(rendered):
    def coordinator(member):
        return Resource("agent", {"multiagent": {"type": "coordinator", "agents": [member]}})

    assert 'type="agent"id=my_agent.aide.id' in rendered(FLAT, coordinator(Ref("aide")))
    with pytest.raises(Unsupported, match=r"agents\[0\]\.type: the provider requires it"):
        rendered(FLAT, coordinator("agent_1"))


def test_a_draft_says_what_to_write_for_a_field_that_only_the_provider_requires():
    deployment = FLAT["my_deployment"] | {"schedule": required(FLAT["my_deployment"]["schedule"])}
    _, drafted = draft(FLAT | {"my_deployment": deployment}, base_url=TEXT)
    notes = [note for kind in drafted.kinds for note in kind.notes if "`default`" in note]
    assert [note.partition(",")[0] for note in notes] == ["The provider requires schedule"]


def test_a_schema_alone_never_has_an_empty_value_left_out():
    assert all("omit_empty" not in draft(each, base_url=TEXT)[1].text for each in (FLAT, WRAPPED))


def test_each_key_of_the_provider_block_gets_the_runs_key(tmp_path):
    secret = required(TEXT) | {"sensitive": True}
    block = {"api_key": TEXT, "admin_key": TEXT, "token": secret, "aws_secret_key": TEXT}
    schema, drafted = draft(FLAT, base_url=TEXT, **block)
    (path := tmp_path / "my.provider.yaml").write_text(drafted.text)
    check_attributes(Table.load(path), schema)
    text = load_adapter("terraform", provider=path).render({})["main.tf"]
    assert re.findall(r"(\w+) = var.api_key", text) == ["api_key", "admin_key", "token"]


def computed(attributes):
    """Make each optional attribute computed too."""
    return json.loads(
        json.dumps(attributes).replace('"optional": true', '"optional": true, "computed": true')
    )


@pytest.mark.parametrize("resources", [FLAT, WRAPPED])
def test_no_field_that_grants_access_is_drafted_as_kept(resources):
    found = {
        kind: rules.get("kept_when_omitted") for kind, rules in kinds(computed(resources)).items()
    }
    packages = ["config.packages", *(f"config.packages.{name}" for name in ("apt", "npm", "pip"))]
    assert found["agent"] == ["description", "metadata", "model.effort", "model.speed", "system"]
    assert found["environment"] == packages
    assert set(found["deployment"]) <= {"budget", "schedule"}
    assert not any("kept_when_omitted" in rules for rules in kinds(resources).values())


@pytest.mark.parametrize("name", shipped_tables())
def test_no_shipped_table_keeps_a_field_that_grants_access(name):
    kept = load_adapter("terraform", provider=name).kept_when_omitted
    assert not [field for kind in kept for field in kept[kind] if grants_access(kind, field)]


def test_sets_are_found_through_variants_and_flattened_objects():
    def as_sets(resources):
        return json.loads(json.dumps(resources).replace('"list"', '"set"'))

    flat, wrapped = kinds(as_sets(FLAT)), kinds(as_sets(WRAPPED))
    lists = ["mcp_servers", "multiagent.agents", "skills", "tools", "tools.configs"]
    assert flat["agent"]["unordered"] == lists
    assert "initial_events.content" in wrapped["deployment"]["unordered"]
    assert "config.networking.allowed_hosts" in wrapped["environment"]["unordered"]
    assert not any("unordered" in rules for rules in kinds(WRAPPED).values())


def test_untried_json_is_kept_only_where_its_description_promises_it(tmp_path):
    tools = nested("list", name=NEEDED, input_schema=NEEDED)
    schema, _ = draft(FLAT | {"my_agent": FLAT["my_agent"] | {"custom_tools": tools}}, url=TEXT)
    # With no `base_url`, these are never started.
    programs = (None, None)
    text = draft_table(
        schema, title="mine", source="a.b/me/my", reattach=None, programs=programs
    ).text
    fields = yaml.safe_load(text)["kinds"]["deployment"]["fields"]
    assert fields["initial_events"] == {"json": True}
    assert "could not be tried" in fields["budget"]["unsupported"]
    path = tmp_path / "my.provider.yaml"
    path.write_text(text.replace("endpoint: {", "endpoint: {base_url: url, "))
    check_attributes(Table.load(path), schema)
    agent = Resource("agent", {"tools": [{"type": "custom", "name": "t"}]})
    with pytest.raises(Unsupported, match="input_schema: the provider requires it"):
        load_adapter("terraform", provider=path).render({"it": agent})


@pytest.mark.parametrize(
    ("of_resource", "of_name", "expected"),
    [
        ("", "Immutable; changing forces replacement.", ["name"]),
        ("", "A change does not force replacement. It replaces the old name.", None),
        ("Any change to `description` forces a new resource.", "", ["description"]),
        ("Every field except `name` forces replacement.", "", ["description"]),
        ("Any change of owner forces replacement.", "", None),
        ("`name` changes in place, while `description` forces replacement.", "", None),
    ],
)
def test_a_replacement_is_declared_only_where_it_is_documented(of_resource, of_name, expected):
    attributes = {"id": OUTPUT, "name": NEEDED | {"description": of_name}, "description": TEXT}
    block = {"attributes": attributes, "description": of_resource}
    data = {"resource_schemas": {"my_memory_store": {"block": block}}}
    schema = ProviderSchema.parse(json.dumps({"provider_schemas": {"a.b/me/my": data}}))
    text = draft_table(schema, title="mine", source="a.b/me/my", reattach=None).text
    assert yaml.safe_load(text)["kinds"]["memory_store"].get("replaced_when") == expected
