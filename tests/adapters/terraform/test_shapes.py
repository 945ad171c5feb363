"""Real OpenTofu, with a table that `provider init` drafts for the test-only shaped provider."""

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

SKILL = "---\nname: cf-{run}-brand\ndescription: Holds a logo.\n---\nUse it.\n"
VAULT = {"kind": "vault", "body": {"display_name": "cf-{run}-keys"}}


def init(out):
    tofu = conda_tool("opentofu", "1.11.5", "tofu")
    provider = provider_program(out.parent / "shaped", "-m", "testing_provider.shaped_main")
    return cli(
        "provider", "init", provider, "--source=me/shaped", "--out", out, "--terraform", tofu
    )


@pytest.fixture(scope="module")
def drafted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drafted")
    outcome = init(folder)
    assert outcome.code == 0, outcome
    return folder


@pytest.fixture
def run(drafted, tmp_path):
    def result(resources, steps, edit=None):
        folder = Path(shutil.copytree(drafted, tmp_path / "adapter"))
        if edit:
            table = yaml.safe_load((folder / "me.provider.yaml").read_text())
            edit(table)
            (folder / "me.provider.yaml").write_text(yaml.safe_dump(table, sort_keys=False))
        case = {"schema": 1, "name": "a case", "resources": resources, "steps": steps}
        (tmp_path / "case.yaml").write_text(yaml.safe_dump(case))
        adapter = conformance.load_adapter(folder / "me.adapter.yaml")
        return conformance.run(conformance.load(tmp_path / "case.yaml"), adapter)[0]

    return result


def test_every_shape_reaches_the_service_with_no_edit_to_the_draft(run):
    custom = {"type": "custom", "name": "t", "description": "d", "input_schema": {"type": "object"}}
    agent = {
        "name": "cf-{run}-aide",
        "model": "claude-opus-4-6",
        "mcp_servers": [{"type": "url", "name": "docs", "url": "https://mcp.example.com/"}],
        "tools": [{"type": "mcp_toolset", "mcp_server_name": "docs"}, custom],
    }
    auth = {"type": "static_bearer", "mcp_server_url": "https://mcp.example.com/", "token": "one"}
    credential = {"vault_id": {"$ref": "keys"}, "display_name": "cf-{run}-token", "auth": auth}
    files = {"SKILL.md": SKILL, "art/logo.png": {"base64": "iVBORw0KGgo="}}
    resources = {
        "aide": {"kind": "agent", "body": agent},
        "box": {"kind": "environment", "body": {"name": "cf-{run}-box"}},
        "brand": {"kind": "skill", "files": files},
        "keys": VAULT,
        "token": {"kind": "vault_credential", "body": credential},
    }
    limited = {"type": "limited", "allowed_hosts": ["example.com"]}
    first = {
        "remote": {"aide": {"mcp_servers[0].name": "docs", "tools[name=t].description": "d"}},
        "files": {"brand": files},
    }
    change = {
        "aide": {"body": {"model": {"id": "claude-opus-4-6", "speed": "fast"}}},
        "box": {"body": {"config": {"type": "cloud", "networking": limited}}},
        "token": {"body": {"auth": {"token": "two"}}},
    }
    second = {
        "plan": {
            "aide": {"update": ["model"]},
            "box": {"update": ["config"]},
            "token": {"update": ["auth"]},
        },
        "remote": {
            "aide": {"model.speed": "fast"},
            "box": {"config.networking.allowed_hosts[0]": "example.com"},
        },
        "requests": [{"action": "update", "body": {"auth.token": "two"}, "count": 1}],
    }
    result = run(resources, [{"expect": first}, {"change": change, "expect": second}])
    assert result.verdict is Verdict.PASSED, conformance.describe(result)
    assert result.tested["provider"] == "registry.terraform.io/me/shaped"


def test_a_required_attribute_that_the_table_does_not_mark_is_unsupported(run):
    def unmark(table):
        del table["kinds"]["environment"]["fields"]["config"]["required"]

    result = run({"box": {"kind": "environment", "body": {"name": "cf-{run}-box"}}}, [{}], unmark)
    assert result.verdict is Verdict.UNSUPPORTED
    assert '"config" is required' in result.reason


def test_a_refusal_while_the_provider_is_configured_is_the_tools(run):
    def another_organization(table):
        del table["endpoint"]["organization_id"]
        table["settings"] = {"organization_id": "another"}

    steps = [{"expect": {"error": "another organization"}}]
    result = run({"keys": VAULT}, steps, another_organization)
    assert result.verdict is Verdict.PASSED, conformance.describe(result)


def test_a_provider_with_no_import_is_unsupported(run):
    result = run({"keys": VAULT}, [{}, {"import": ["keys"]}])
    assert (result.verdict, result.failures) == (Verdict.UNSUPPORTED, ())


def test_a_file_that_is_no_table_is_not_overwritten(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/me.provider.yaml").write_text("mine")
    outcome = init(tmp_path / "out")
    assert (outcome.code, "me.provider.yaml is no table" in outcome.err) == (2, True)
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == ["mine"]
