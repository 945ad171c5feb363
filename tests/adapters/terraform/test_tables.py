"""What the rules of a table render, and what is refused before a run."""

import hashlib
import json
import os
import re
from pathlib import Path

import pytest
import yaml

from conformance import AdapterError, InvalidInput, Ref, Resource, Unsupported, load_adapter
from conformance_adapters.terraform.checking import check_attributes
from conformance_adapters.terraform.drafting import draft_table
from conformance_adapters.terraform.provider_schema import ProviderSchema
from conformance_adapters.terraform.tables.table import Table, shipped_tables
from tests.support.cli import cli

DOCS = (Path(__file__).parents[3] / "docs/reference/tables.md").read_text()
PUBLISHED = ["modus-agendi", "madewithlove", "frank-bee"]
SKILL = {"SKILL.md": "---\nname: {run}-notes\n---\n", "logo.png": b"\x89PNG"}


@pytest.fixture
def table(tmp_path):
    def write(kind, fields, **more):
        kinds = {"agent": {"resource": "my_agent", "version": "version", "fields": {"name": {}}}}
        kinds[kind] = {"resource": f"my_{kind}", "fields": yaml.safe_load(fields), **more}
        head = {"schema": 1, "title": "mine", "source": "example.com/me/my", "program": "my"}
        endpoint = {"base_url": "url", "api_key": None}
        path = tmp_path / "my.provider.yaml"
        path.write_text(
            yaml.safe_dump({**head, "endpoint": endpoint, "kinds": kinds}, sort_keys=False)
        )
        return path

    return write


def block(path, resource):
    """Return the block of `resource`, without its spaces and commas."""
    desired = {"aide": Resource("agent", {"name": "a"}), "it": resource}
    if resource.kind == "agent":
        del desired["aide"]
    text = load_adapter("terraform", provider=path).render(desired)["main.tf"]
    return squeezed(text.partition('"it" {')[2])[:-1]


def squeezed(text):
    return re.sub(r"[\s,]", "", text)


@pytest.mark.parametrize(
    ("body", "rule", "expected"),
    re.findall(r"^\| `(\w+: .*?)` \| `(\{.*?)` \| `(.*)` \|$", DOCS, re.M),
)
def test_the_examples_in_the_docs(table, body, rule, expected):
    path = table("agent", f"{body.partition(':')[0]}: {rule}")
    assert block(path, Resource("agent", yaml.safe_load(body))) == squeezed(
        expected.replace("` and `", "")
    )


@pytest.mark.parametrize(
    ("fields", "body", "expected"),
    [
        (
            "agent: {wrap: id, variants: {agent: {keys: {id: {}, version: {}}}}}",
            {"agent": Ref("aide")},
            "agent = {agent = {id = my_agent.aide.id, version = my_agent.aide.version}}",
        ),
        (
            "agent: {wrap: id, variants: {agent: {keys: {id: {}}}}}",
            {"agent": "agent_1"},
            'agent = {agent = {id = "agent_1"}}',
        ),
        (
            "agent: {unwrap: id, to: agent_id}",
            {"agent": Ref("aide")},
            "agent_id = my_agent.aide.id",
        ),
        (
            "initial_events: {variants: {user.message: {keys: {content: {variants: {text: {}}}}}}}",
            {
                "initial_events": [
                    {"type": "user.message", "content": [{"type": "text", "text": "x"}]}
                ]
            },
            'initial_events = [{user_message = {content = [{text = {text = "x"}}]}}]',
        ),
        (
            "resources: {block: true, keys: {url: {}, checkout: {block: true, keys: {sha: {}}}}}",
            {"resources": [{"url": "a", "checkout": {"sha": "1"}}, {"url": "b"}]},
            'resources { url = "a" checkout { sha = "1" } } resources { url = "b" }',
        ),
        (
            "resources: {split: {file: {single: true, keys: {file_id: {}}}}}",
            {"resources": [{"type": "file", "file_id": "f"}]},
            'file = {file_id = "f"}',
        ),
        (
            "{name: {to: spec.name}, description: {to: spec.text}}",
            {"name": "n", "description": "d"},
            'spec = {name = "n", text = "d"}',
        ),
    ],
)
def test_shapes(table, fields, body, expected):
    assert block(table("deployment", fields), Resource("deployment", body)) == squeezed(expected)


@pytest.mark.parametrize(
    ("fields", "body", "reason"),
    [
        ("schedule: {required: true}", {}, "schedule: the provider requires it"),
        ("agent: {unwrap: id}", {"agent": {"id": "a", "version": 1}}, "agent.version: its table"),
        (
            "async_tools: {flatten: true, keys: {type: {implied: disabled}}}",
            {"async_tools": {"type": "enabled"}},
            "async_tools.type: the provider always sends 'disabled'",
        ),
        (
            "resources: {split: {file: {}, memory_store: {}}}",
            {"resources": [{"type": "memory_store"}, {"type": "file"}]},
            "resources: the provider sends them in the order file, memory_store",
        ),
        (
            "resources: {split: {file: {}}}",
            {"resources": [{"type": "memory_store"}]},
            "resources[0].type: memory_store: its table",
        ),
        (
            "resources: {split: {file: {single: true}}}",
            {"resources": [{"type": "file"}, {"type": "file"}]},
            "resources: its attribute takes only one file",
        ),
    ],
)
def test_what_a_shape_cannot_hold_is_unsupported(table, fields, body, reason):
    with pytest.raises(Unsupported, match=re.escape(f"cannot say {reason}")):
        block(table("deployment", fields), Resource("deployment", body))


@pytest.mark.parametrize(
    ("provider", "attribute"),
    [("modus-agendi", "token_wo_version"), ("madewithlove", "secret_version")],
)
def test_a_secrets_version_moves_with_the_secret_alone(provider, attribute):
    def version(token, label):
        auth = {"type": "static_bearer", "mcp_server_url": "https://example.com", "token": token}
        body = {"vault_id": "v", "display_name": label, "auth": auth}
        return re.search(
            rf"{attribute}=(\d+)", block(provider, Resource("vault_credential", body))
        )[1]

    assert version("one", "a") == version("one", "b") != version("two", "a")


def test_a_skill_gets_a_named_folder_its_name_and_a_hash(table):
    options = {
        "source_dir": "dir",
        "named_folder": True,
        "skill_name": "name",
        "content_hash": "hash",
    }
    path = table("skill", "{}", **options)
    first, second = (block(path, Resource("skill", files=f)) for f in (SKILL, SKILL | {"a": ""}))
    assert first.startswith('dir="skills/it/{run}-notes"name="{run}-notes"hash="')
    assert first != second
    files = load_adapter("terraform", provider=path).render({"it": Resource("skill", files=SKILL)})
    assert files["skills/it/{run}-notes/logo.png"] == b"\x89PNG"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, 'files = ["skills/it/SKILL.md", "skills/it/logo.png"]'),
        ({"each": "base64", "keyed_by": "path"}, '"logo.png" = filebase64("skills/it/logo.png")}'),
        ({"each": {"at": "named_path"}, "block": True}, 'files { at = "{run}-notes/logo.png" }'),
    ],
)
def test_a_skills_files_can_be_listed(table, files, expected):
    assert block(table("skill", "{}", files=files), Resource("skill", files=SKILL)).endswith(
        squeezed(expected)
    )


def test_bytes_are_never_passed_as_text(table):
    with pytest.raises(Unsupported, match=r"files\.logo\.png"):
        block(table("skill", "{}", files={"each": "text"}), Resource("skill", files=SKILL))


def test_the_hook_in_the_docs(table, tmp_path):
    rule, code = re.search(r"```yaml\n(schedule.*?)```\s+```python\n(.*?)```", DOCS, re.S).groups()
    (tmp_path / "mine.py").write_text(code)
    path, schedule = table("deployment", rule), {"expression": "0 0 * * *", "timezone": "UTC"}
    assert block(path, Resource("deployment", {"schedule": schedule})) == 'cron="00***"'
    with pytest.raises(Unsupported, match="cannot say schedule: the provider has no time zones"):
        block(path, Resource("deployment", {"schedule": schedule | {"timezone": "Asia/Tokyo"}}))


def test_only_a_default_that_is_not_the_services_is_a_stand_in():
    found = {name: load_adapter("terraform", provider=name).stand_ins for name in PUBLISHED}
    assert found == {
        "modus-agendi": {},
        "madewithlove": {"deployment": {"schedule"}},
        "frank-bee": {},
    }


@pytest.mark.parametrize(
    ("fields", "more", "message"),
    [
        ("nmae: {}", {}, "no field 'nmae' here; did you mean 'name'"),
        ("schedule: {keys: {time_zone: {}}}", {}, "did you mean 'timezone'"),
        ("resources: {split: {files: {}}}", {}, "no type 'files' here; did you mean 'file'"),
        ("agent: {wrap: idd}", {}, "did you mean 'id'"),
        ("name: {}", {"replaced_when": ["schedule.expresion"]}, "did you mean 'expression'"),
        ("name: {}", {"unordered": ["schedule"]}, "schedule is no list"),
        ("name: {}", {"kept_when_omitted": ["resources.access"]}, "lies in a list"),
        ("metadata: {omit_empty: true}", {"kept_when_omitted": ["metadata"]}, "would leave out"),
        ("schedule: {json: true, block: true}", {}, "give either `json` or `block`"),
        ("name: {hook: 'absent.py:f'}", {}, "cannot load the hook absent.py:f"),
    ],
)
def test_validate_refuses_a_flawed_table(table, fields, more, message):
    outcome = cli("validate", table("deployment", fields, **more).parent)
    assert (outcome.code, outcome.out) == (2, "0 valid, 1 invalid\n")
    assert re.search(rf"my.provider.yaml:\d+:\d+: .*{re.escape(message)}", outcome.err)


def test_validate_and_schema_know_tables():
    assert cli("validate", shipped_tables()["testing"].parent).out == "4 valid\n"
    assert "endpoint" in json.loads(cli("schema", "table").out)["required"]


def schema(provider, **attributes):
    resources = {"my_agent": {"block": {"attributes": attributes}}}
    data = {"provider": {"block": {"attributes": provider}}, "resource_schemas": resources}
    return ProviderSchema.parse(json.dumps({"provider_schemas": {"example.com/me/my": data}}))


TEXT = {"type": "string", "optional": True}
AGENT = {
    "id": {"type": "string", "computed": True},
    "name": {"type": "string", "required": True},
    "model": {
        "nested_type": {"nesting_mode": "single", "attributes": {"id": TEXT}},
        "optional": True,
    },
}


@pytest.mark.parametrize(
    ("fields", "more", "message"),
    [
        ("name: {to: nmae}", {}, "no attribute 'nmae' here; did you mean 'name'"),
        ("name: {to: id}", {}, "'id' is an output"),
        ("{name: {}, model: {keys: {id: {}, speed: {}}}}", {}, "no attribute 'speed' here"),
        ("{name: {}, model: {json: true}}", {}, "model takes no string"),
        ("{name: {}, model: {block: true}}", {}, "model is no block"),
        ("{name: {}, model: {default: {idd: m}}}", {}, "did you mean 'id'"),
        ("model: {}", {}, "requires the attribute 'name'"),
        ("name: {}", {"version": "revision"}, "the resource has no revision"),
        ("name: {}", {"constants": {"protect": False}}, "no attribute 'protect'"),
        ("name: {}", {"resource": "my_agnet"}, "did you mean 'my_agent'"),
    ],
)
def test_a_table_has_to_fit_the_providers_schema(table, fields, more, message):
    with pytest.raises(InvalidInput, match=re.escape(message)):
        check_attributes(Table.load(table("agent", fields, **more)), schema({"url": TEXT}, **AGENT))


def drafted(provider_schema, tmp_path):
    draft = draft_table(provider_schema, title="mine", source="example.com/me/my", reattach=None)
    (tmp_path / "draft.provider.yaml").write_text(draft.text)
    return tmp_path / "draft.provider.yaml"


def test_a_draft_never_guesses_how_the_base_url_is_given(tmp_path):
    with pytest.raises(InvalidInput, match="say how the provider takes the service's URL"):
        load_adapter("terraform", provider=drafted(schema({"url": TEXT}, **AGENT), tmp_path))


@pytest.mark.parametrize("name", PUBLISHED)
def test_shipped_and_drafted_tables_fit_the_published_schemas(name, tmp_path):
    if not (folder := os.getenv("CONFORMANCE_PROVIDER_SCHEMAS")):
        pytest.skip("set CONFORMANCE_PROVIDER_SCHEMAS to a folder of NAME.json schemas")
    published = ProviderSchema.parse(Path(folder, f"{name}.json").read_text())
    shipped, draft = Table.load(name), Table.load(drafted(published, tmp_path))
    check_attributes(shipped, published)
    check_attributes(draft, published)
    assert shipped.kinds.keys() <= load_adapter("terraform", provider=draft.document.path).kinds


@pytest.mark.parametrize("name", [*PUBLISHED, "testing"])
def test_shipped_tables_map_or_decline_every_field(name):
    assert cli("surface", "--adapter=terraform", f"--adapter-option=provider={name}").code == 0


@pytest.mark.parametrize(
    ("file", "content", "version"),
    [
        ("terraform-provider-my_v1.2.3_x5", b"", "1.2.3"),
        (
            "my",
            b'\nmod\tmy\t(devel)\t\nbuild\t-ldflags="-s -X main.version=0.4.0-rc1"\n',
            "0.4.0-rc1",
        ),
        ("my", b"\nmod\texample.com/my\tv2.0.1\th1:x\n", "2.0.1"),
        ("my", b"\nmod\texample.com/my\t(devel)\t\n", "unknown"),
    ],
)
def test_the_binary_says_what_was_tested(table, tmp_path, file, content, version):
    (tmp_path / file).write_bytes(content)
    (tmp_path / file).chmod(0o755)
    adapter = load_adapter(
        "terraform", provider=table("vault", "{}"), provider_binary=tmp_path / file
    )
    assert adapter.tested() == {
        "provider": "example.com/me/my",
        "provider_version": version,
        "provider_sha256": hashlib.sha256(content).hexdigest(),
    }


def test_a_missing_provider_is_explained():
    with pytest.raises(AdapterError, match="set the option `provider_binary`"):
        load_adapter("terraform", provider="frank-bee").version()


def nested(mode="single", **attributes):
    return {"nested_type": {"nesting_mode": mode, "attributes": attributes}, "optional": True}


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        (
            {
                "model": TEXT,
                "model_effort": TEXT,
                "agent_toolset": nested(configs=nested("list", name=TEXT, permission_policy=TEXT)),
            },
            'model = "m" model_effort = "low" '
            'agent_toolset = {configs = [{name = "edit", permission_policy = "always_ask"}]}',
        ),
        (
            {
                "model": nested(id=TEXT, effort=nested(high=nested(), low=nested())),
                "tools": nested(
                    "list",
                    agent_toolset_20260401=nested(
                        configs=nested(
                            "list",
                            bash=nested(),
                            edit=nested(permission_policy=nested(always_ask=nested())),
                        )
                    ),
                ),
            },
            'model = {id = "m", effort = {low = {}}} tools = [{agent_toolset_20260401 = '
            "{configs = [{edit = {permission_policy = {always_ask = {}}}}]}}]",
        ),
    ],
)
def test_a_draft_follows_flat_and_wrapped_schemas(tmp_path, attributes, expected):
    published = schema({"base_url": TEXT}, **AGENT | attributes)
    path = drafted(published, tmp_path)
    check_attributes(Table.load(path), published)
    config = {"name": "edit", "permission_policy": {"type": "always_ask"}}
    tools = [{"type": "agent_toolset_20260401", "configs": [config]}]
    body = {"model": {"id": "m", "effort": "low"}, "tools": tools}
    assert block(path, Resource("agent", body)) == squeezed(expected)


def test_with_no_checkout_the_adapter_says_what_to_give_it(monkeypatch, tmp_path):
    monkeypatch.setattr("conformance_adapters.terraform._TEST_ONLY_SCRIPT", tmp_path / "absent.py")
    with pytest.raises(AdapterError, match=r"provider=TABLE .* madewithlove, modus-agendi"):
        load_adapter("terraform").version()
