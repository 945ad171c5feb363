"""Real OpenTofu, with the table that `provider init` finds out for a fussy provider."""

import shutil
from pathlib import Path

import pytest
import yaml

import conformance
from conformance import Verdict
from tests.support.cli import cli
from tests.support.providers import provider_program
from tests.support.tools import conda_tool

pytestmark = pytest.mark.slow

PROVIDER = Path(__file__).with_name("fussy_provider.py")


@pytest.fixture(scope="module")
def drafted(tmp_path_factory):
    out, tofu = tmp_path_factory.mktemp("drafted"), conda_tool("opentofu", "1.11.5", "tofu")
    provider = provider_program(tmp_path_factory.mktemp("bin") / "fussy", PROVIDER)
    outcome = cli(
        "provider", "init", provider, "--source=me/fussy", "--out", out, "--terraform", tofu
    )
    assert outcome.code == 0, outcome
    return out


@pytest.fixture
def table(drafted):
    return yaml.safe_load((drafted / "me.provider.yaml").read_text())


@pytest.fixture
def run(drafted, table, tmp_path):
    def result(kind, body, *steps):
        shutil.copytree(drafted, tmp_path, dirs_exist_ok=True)
        (tmp_path / "me.provider.yaml").write_text(yaml.safe_dump(table))
        resources = {"it": {"kind": kind, "body": body}}
        case = {"schema": 1, "name": "a case", "resources": resources, "steps": [{}, *steps]}
        (tmp_path / "case.yaml").write_text(yaml.safe_dump(case))
        adapter = conformance.load_adapter(tmp_path / "me.adapter.yaml")
        return conformance.run(conformance.load(tmp_path / "case.yaml"), adapter)[0]

    return result


def test_a_string_holds_json_only_if_the_value_arrives(table):
    fields = table["kinds"]["agent"]["fields"]
    assert (fields["model"], fields["tools"]) == ({"json": True}, {"json": True})
    assert "no sample reached the simulator" in fields["skills"]["unsupported"]


def test_only_what_the_provider_refuses_is_omitted_or_required(table):
    agent, environment = (table["kinds"][kind]["fields"] for kind in ("agent", "environment"))
    assert (agent["metadata"], environment["metadata"]) == ({"omit_empty": True}, {})
    assert (agent["system"], environment["description"]) == ({}, {"required": True})


def test_removal_is_what_the_provider_did_and_a_variant_is_a_setting_that_changed_it(table):
    removals = {kind: table["kinds"][kind]["removal"] for kind in ("vault", "memory")}
    assert removals == {"vault": "archive", "memory": "delete"}
    purged = {"vault": {"constants": {"purge": True}, "removal": "delete"}}
    assert table["variants"] == {"purge": {"kinds": purged}}


def test_the_form_of_an_import_id_is_found_by_trying(table):
    assert table["kinds"]["memory"]["import_id"] == "{store_id},{id}"


def test_a_guessed_output_has_to_agree_and_a_plain_one_need_not(drafted, table):
    assert table["kinds"]["environment"]["data_sources"]["fussy_environment"] == {
        "by": {"environment_id": "id"},
        "outputs": {
            "environment_id": {"from": "id"},
            "type": {"from": "config.type"},
            "networking_type": {"from": "config.networking.type"},
            "scope": {},
        },
    }
    assert "service: id, state." in (drafted / "me.provider.yaml").read_text().replace("\n  #", "")


def test_a_drafted_data_source_fails_by_its_bug_alone(run):
    result = run("environment", {"name": "cf-{run}-it", "description": "Mine."})
    assert [(each.check, "scope" in each.path) for each in result.failures] == [("lookup", True)]


def test_a_kept_field_is_cleared_with_its_empty_value(run, table):
    assert table["kinds"]["agent"]["kept_when_omitted"] == ["system"]
    expect = {
        "plan": {"it": {"update": ["system"]}},
        "remote": {"it": {"system": {"$unset": True}}},
    }
    body = {"name": "cf-{run}-it", "model": "claude-sonnet-4-6", "system": "Be brief."}
    result = run("agent", body, {"change": {"it": {"body": {"system": None}}}, "expect": expect})
    assert result.verdict is Verdict.PASSED, conformance.describe(result)
    assert "keeps the agent's system" in result.declarations[0]


def test_a_run_finds_the_sets_that_its_table_does_not_declare(run, table):
    hosts = "config.networking.allowed_hosts"
    assert table["kinds"]["environment"].pop("unordered") == [hosts]
    del table["kinds"]["environment"]["data_sources"]

    def config(*names):
        return {"type": "cloud", "networking": {"type": "limited", "allowed_hosts": names}}

    body = {"name": "cf-{run}-it", "description": "Mine.", "config": config("a.test", "b.test")}
    expect = {"plan": {"it": "update"}, "remote": {"it": {f"{hosts}[0]": "b.test"}}}
    change = {"it": {"body": {"config": config("b.test", "a.test")}}}
    result = run("environment", body, {"change": change, "expect": expect})
    assert result.verdict is Verdict.PASSED, conformance.describe(result)


@pytest.mark.parametrize(
    ("kind", "field", "line", "attribute"),
    [("vault", "display_name", "replace", "name"), ("memory_store", "name", "update", "tint")],
)
def test_a_failed_import_names_the_attribute(run, kind, field, line, attribute):
    failure = run(kind, {field: "cf-{run}-it"}, {"import": ["it"]}).failures[0]
    assert (failure.check, failure.actual, failure.path) == ("import", line, attribute)
