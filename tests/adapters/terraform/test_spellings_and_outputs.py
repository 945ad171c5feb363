"""How a table's spellings, settings and outputs are rendered and checked, with no Terraform."""

import os
from pathlib import Path

import pytest

from conformance import InvalidInput, Resource
from conformance_adapters.terraform import TerraformAdapter, surface
from conformance_adapters.terraform.checking import check_attributes
from conformance_adapters.terraform.provider_schema import Attribute, ProviderSchema
from conformance_adapters.terraform.tables.table import Table, shipped_tables

VAULT = {"safe": Resource("vault", {"display_name": "a"})}
TOOL = {"type": "custom", "name": "t", "description": "${x}", "input_schema": {"a": 1, "b": "%{"}}
AGENT = {"clerk": Resource("agent", {"name": "a", "model": "m", "tools": [TOOL]})}


def spelled(desired, spelling):
    return TerraformAdapter(provider="modus-agendi").render_spelled(desired, spelling)["main.tf"]


def edited(tmp_path, old, new):
    text = shipped_tables()["modus-agendi"].read_text()
    assert old in text
    (tmp_path / "table.yaml").write_text(text.replace(old, new, 1))
    return tmp_path / "table.yaml"


@pytest.fixture
def schema():
    if not (folder := os.environ.get("CONFORMANCE_PROVIDER_SCHEMAS")):
        pytest.skip("CONFORMANCE_PROVIDER_SCHEMAS is not set")
    return ProviderSchema.parse(Path(folder, "modus-agendi.json").read_text())


def test_an_unknown_value_waits_for_a_resource():
    text = spelled(VAULT, "unknown")
    assert 'display_name = (terraform_data.later_first.output ? "a" : null)' in text
    assert 'resource "terraform_data" "later_first"' in text


def test_an_omitted_attribute_is_null_but_no_key_within_json_is():
    text = spelled(AGENT, "nulls")
    assert "system = null" in text
    assert "default_config = null" in text
    assert 'jsonencode({a = 1, b = "\\u0025{"})' in text


def test_json_is_written_out_in_another_order():
    words = " ".join(spelled(AGENT, "literal-json").split())
    assert '(<<-JSON { "b": "\\u0025{", "a": 1 } JSON )' in words


def test_a_variant_changes_its_own_kinds_alone():
    plain = TerraformAdapter(provider="modus-agendi")
    varied = plain.with_settings("delete_on_destroy")
    assert plain.settings["delete_on_destroy"] == {"vault", "memory_store"}
    assert "delete_on_destroy = true" in varied.render(VAULT)["main.tf"]
    assert "delete_on_destroy" not in plain.render(VAULT)["main.tf"]
    assert (plain.removals["vault"], varied.removals["vault"]) == ("archive", "delete")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{from: agent.version}", "{from: agent.verison}", "has no agent.verison; did you mean"),
        ("      vault: {constants", "      vaults: {constants", "the table has no kind 'vaults'"),
    ],
)
def test_a_typo_that_needs_no_schema_is_refused_at_once(tmp_path, old, new, message):
    with pytest.raises(InvalidInput, match=message):
        TerraformAdapter(provider=edited(tmp_path, old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("agent_version: {from", "agent_verison: {from", "no attribute 'agent_verison'"),
        ("_agent_version:", "_agent_verison:", "has no data source"),
        ("{agent_id: id, version: version}", "{agent_id: id}", "requires the argument 'version'"),
        ("{delete_on_destroy: true}", "{delete: true}", "no attribute 'delete'"),
    ],
)
def test_a_typo_is_held_against_the_schema(tmp_path, schema, old, new, message):
    with pytest.raises(InvalidInput, match=message):
        check_attributes(Table.load(edited(tmp_path, old, new)), schema)


def test_what_the_table_leaves_out_is_named(schema):
    unmapped = surface.unmapped(Table.load("modus-agendi"), schema)
    assert [name.replace("claude-managed-agents_", "") for name in unmapped] == [
        "attribute skill.content_hash",
        "data source deployment_runs",
        "data source file",
    ]


def test_the_schema_says_which_secrets_are_write_only(schema):
    rule = Table.load("modus-agendi").kinds["deployment"]
    found = surface.write_only(rule, schema.resources[rule.resource])
    assert list(found) == ["resources.authorization_token"]


def test_a_plan_prints_what_is_not_marked():
    auth = Attribute(children={"token": Attribute(sensitive=True), "key": Attribute()})
    shown = Attribute(children={"auth": auth}).unmasked({"auth": {"token": "a", "key": "b"}})
    assert shown == [[None, "b"]]
