"""Whose fault it is when a provider breaks, with real OpenTofu and the test-only provider."""

import socket
from pathlib import Path

import pytest
import yaml

from conformance import Verdict, describe, load_adapter
from tests.support.providers import provider_program
from tests.support.reconcile import VAULT, outcome
from tests.support.tools import conda_tool

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]
TABLE = ROOT / "adapters/conformance_adapters/terraform/providers/testing.provider.yaml"
RELEASE = """\
from testing_provider import api, kinds, main, objects, provider
Vault = objects.Vault
{change}
main.serve(provider.TestingProvider())
"""
UNREADABLE_STATE = """
schema = Vault.get_schema()
schema.version = 1
Vault.get_schema = classmethod(lambda _: schema)
Vault.upgrade = lambda self, ctx, version, old: ctx.diagnostics.add_error("no way from 0") and old
"""
NO_METADATA = "Vault.fields = {'display_name': Vault.fields['display_name']}"
RENAMED = f"{NO_METADATA} | {{'labels': kinds.METADATA}}"
REFUSES = """
def make(self, planned):
    if "team" in (planned["metadata"] or ()):
        raise api.Refusal("no teams here")
    return objects.JsonObject.make(self, planned)
Vault.make = make
"""


@pytest.fixture
def result(tmp_path):
    def release(name, change):
        path = tmp_path / f"{name}.py"
        path.write_text(RELEASE.format(change=change))
        return provider_program(tmp_path / name, path)

    def run(current, *, earlier=None, attribute="metadata"):
        data, table = yaml.safe_load(TABLE.read_text()), tmp_path / "own.provider.yaml"
        data["kinds"] = {"vault": data["kinds"]["vault"]}
        data["kinds"]["vault"]["fields"]["metadata"]["to"] = attribute
        table.write_text(yaml.safe_dump(data))
        adapter = load_adapter(
            "terraform",
            binary=conda_tool("opentofu", "1.11.5", "tofu"),
            provider=table,
            provider_binary=release("current", current),
            previous_provider_binary=None if earlier is None else release("earlier", earlier),
        )
        return outcome(tmp_path, VAULT, "- {}\n- {}", adapter)

    return run


def test_a_release_that_cannot_read_its_predecessors_state_has_failed(result):
    found = result(UNREADABLE_STATE, earlier="")
    assert found.verdict is Verdict.FAILED, describe(found)
    assert (found.failures[0].check, found.steps_not_run) == ("upgrade", (2,))
    assert "no way from 0" in found.failures[0].actual


@pytest.mark.parametrize("attribute", ["metadata", "labels"])
def test_a_release_that_renames_an_attribute_has_failed_by_either_table(result, attribute):
    found = result(RENAMED, earlier="", attribute=attribute)
    assert found.verdict is Verdict.FAILED, describe(found)
    assert "lacks the earlier one's metadata" in found.failures[0].actual


def test_a_case_for_an_attribute_that_the_release_adds_is_unsupported(result):
    found = result("", earlier=NO_METADATA)
    assert found.verdict is Verdict.UNSUPPORTED, describe(found)
    assert "the earlier release cannot take this case" in found.reason


@pytest.mark.parametrize("how", ["refused", "silent"])
def test_a_provider_that_never_reaches_the_simulator_has_errored(result, how):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        changes = {
            "refused": f"api.Api._base_url = property(lambda _: {url!r}, lambda *_: None)",
            "silent": "def fail(_): raise api.Refusal('it broke')\napi._exchange = fail",
        }
        found = result(changes[how])
    assert found.verdict is Verdict.ERRORED, describe(found)
    assert "base URL" in found.reason


def test_a_provider_that_refuses_a_value_before_its_first_request_has_failed(result):
    found = result(REFUSES)
    assert found.verdict is Verdict.FAILED, describe(found)
    assert [(f.check, f.resource, f.actual) for f in found.failures] == [
        ("apply", "safe", "no teams here")
    ]
