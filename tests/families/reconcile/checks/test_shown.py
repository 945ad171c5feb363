"""What a tool shows its user agrees with the server, and holds no secret."""

import base64
import sys
import zipfile
from pathlib import Path

import pytest

from conformance import Completed, Output, ToolError, load_adapter
from conformance._families.reconcile.adapters.stdio import StdioAdapter
from tests.support.reconcile import CREDENTIAL, VAULT, outcome, points
from tests.support.scripted import Scripted

AGENT = """\
  clerk:
    kind: agent
    body:
      name: cf-{run}-clerk
      model: claude-sonnet-4-6
      metadata: {team: docs}
      tools:
        - {type: agent_toolset_20260401, default_config: {permission_policy: {type: always_ask}}}
"""
TOOLSET = {"type": "agent_toolset_20260401"}
ASKS = {"permission_policy": {"type": "always_ask"}}
SECRET = 'unreal/"token"+1'
LOGIN = VAULT + CREDENTIAL.replace("token: one", f"token: '{SECRET}'")


def showing(path, value):
    """`value` may be a function of the object."""

    def outputs(session):
        found = session.http("GET", f"/v1/agents/{session.real.ids()['clerk']}").json()
        return [Output("clerk", path, value(found) if callable(value) else value)]

    return Scripted(outputs=outputs)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("version", "1"),
        ("model", "claude-sonnet-4-6"),
        ("model.id", "claude-sonnet-4-6"),
        ("archived_at", ""),
        ("skills", None),
        ("multiagent", [{"type": "", "agents": []}]),
        ("created_at", lambda found: found["created_at"][:19] + "Z"),
        ("created_at", lambda found: found["created_at"][:19].replace("T", " ") + " +0000 UTC"),
        ("tools", [{**TOOLSET, "default_config": ASKS, "configs": None, "own_key": 1}]),
        ("tools", [{**TOOLSET, "default_config": [ASKS]}]),
        ("metadata", '{ "team": "docs" }'),
        ("", lambda found: found),
    ],
)
def test_a_tool_may_show_a_value_in_a_shape_of_its_own(tmp_path, path, value):
    assert points(outcome(tmp_path, AGENT, "- {}", showing(path, value))) == []


@pytest.mark.parametrize(
    ("path", "value", "wrong", "actual"),
    [
        ("version", 2, "version", "another value"),
        ("version", None, "version", "none"),
        ("archived_at", "2020-01-01T00:00:00Z", "archived_at", "another value"),
        ("created_at", "2020-01-01T00:00:00Z", "created_at", "another value"),
        ("model", "claude-opus-4-6", "model", '"claude-opus-4-6"'),
        ("metadata", {"team": "docs", "more": "a"}, "metadata", '{"more": "a", "team": "docs"}'),
        ("tools", [], "tools", "[]"),
        ("tools", [{**TOOLSET, "default_config": None}], "tools[0].default_config", "null"),
        ("tools", '[{"type": "agent_toolset_20260401"}]', "tools[0].default_config", "null"),
    ],
)
def test_a_wrong_output_fails_once(tmp_path, path, value, wrong, actual):
    (failure,) = outcome(tmp_path, AGENT, "- {}\n- {}", showing(path, value)).failures
    assert (failure.step, failure.check, failure.resource) == (1, "outputs", "clerk")
    assert (failure.path, failure.actual) == (wrong, actual)


def test_a_stale_time_shows_even_to_the_second(tmp_path):
    stale = showing("updated_at", lambda found: found["created_at"][:19] + "Z")
    steps = "- {}\n- change: {clerk: {body: {system: Be brief.}}}"
    assert points(outcome(tmp_path, AGENT, steps, stale)) == [(2, "outputs")]


def test_a_failed_look_up_ends_nothing_and_only_what_moved_is_looked_up(tmp_path):
    asked = []

    def look_up(session, names):
        asked.append(names)
        raise ToolError("safe: not found")

    steps = "- {}\n- {}\n- change: {safe: {body: {metadata: null}}}"
    result = outcome(tmp_path, VAULT + AGENT, steps, Scripted(look_up=look_up))
    assert (points(result), result.steps_not_run) == ([(1, "lookup")], ())
    assert asked == [["clerk", "safe"], ["safe"]]


def test_an_adapter_in_any_language_can_offer_look_ups_warnings_and_spellings(tmp_path):
    program = Path(__file__).parents[1] / "run/reference_over_stdio.py"
    resources = VAULT.replace("docs", "shown wrongly")
    steps = """
        - spelling: unknown
        - {change: {safe: null}, flags: [prune], expect: {warning: archived}}
        """
    adapter = StdioAdapter([sys.executable, program])
    result = outcome(tmp_path, resources, steps, adapter)
    assert [(each.check, each.path) for each in result.failures] == [("lookup", "metadata")]
    assert "$var" in result.inputs["step-1/resources/safe.json"]


def after_apply(action, **declarations):
    def apply(session, flags):
        session.real.apply(flags)
        action(session.context)

    adapter = Scripted(apply=apply)
    vars(adapter).update(declarations)
    return adapter


def zipped(context):
    with zipfile.ZipFile(context.workdir / "plan.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("values", f"token={SECRET}" * 9)


WRITE_ONLY = {"write_only": {"vault_credential": frozenset({"auth.token"})}}
KEEPERS = [
    lambda context: (context.workdir / "state").write_text(repr(SECRET).replace('"', '\\"')),
    lambda context: (context.home / "state").write_bytes(base64.b64encode(b"a" + SECRET.encode())),
    zipped,
]


@pytest.mark.parametrize("keep", KEEPERS)
def test_a_secret_may_be_stored_unless_the_tool_calls_it_write_only(tmp_path, keep):
    assert points(outcome(tmp_path, LOGIN, "- {}", after_apply(keep))) == []
    (failure,) = outcome(tmp_path, LOGIN, "- {}", after_apply(keep, **WRITE_ONLY)).failures
    assert (failure.check, failure.resource, failure.path) == ("secret", "login", "auth.token")
    assert failure.actual == "stored"


def test_a_copy_of_the_files_is_no_leak(tmp_path):
    def back_up(context):
        (context.home / "copy").write_bytes((context.workdir / "resources/login.json").read_bytes())

    assert points(outcome(tmp_path, LOGIN, "- {}", after_apply(back_up, **WRITE_ONLY))) == []


def test_no_secret_may_be_printed(tmp_path):
    def talk(context):
        context.log(["tool"], Completed(0, b"", b"sending unreal%2F%22token%22%2B1"))

    (failure,) = outcome(tmp_path, LOGIN, "- {}", after_apply(talk)).failures
    assert (failure.step, failure.check, failure.actual) == (1, "secret", "printed")


def test_a_removal_is_of_the_sort_that_the_adapter_declares(tmp_path):
    adapter = Scripted()
    adapter.removals = {"vault": "delete"}
    (failure,) = outcome(tmp_path, VAULT, "- {}", adapter).failures
    assert (failure.check, failure.expected, failure.actual) == ("removal", "delete", "archive")


@pytest.mark.parametrize(("pattern", "found"), [("archived", []), ("for good", [(2, "warning")])])
def test_a_case_can_expect_a_warning(tmp_path, pattern, found):
    steps = f"- {{}}\n- {{change: {{safe: null}}, flags: [prune], expect: {{warning: {pattern}}}}}"
    assert points(outcome(tmp_path, VAULT, steps, load_adapter("reference"))) == found


def test_the_warning_of_an_earlier_step_does_not_count(tmp_path):
    steps = "- {}\n- {change: {safe: null}, flags: [prune]}\n- expect: {warning: archived}"
    assert points(outcome(tmp_path, VAULT, steps)) == [(3, "warning")]


@pytest.mark.parametrize(
    ("schema", "found"),
    [
        ('{"properties": {"a": {}}, "type": "object"}', []),
        ([{"type": "object", "properties": '{"a": {}}', "required": None}], []),
        ([{"type": "object", "properties": '{"b": {}}'}], [(1, "outputs")]),
        ('{"type": "object"}', [(1, "outputs")]),
    ],
)
def test_an_input_schema_may_be_shown_whole_or_in_parts(tmp_path, schema, found):
    tool = (
        "{type: custom, name: t, description: d, input_schema: {type: object, properties: {a: {}}}}"
    )
    resources = f"{AGENT.partition('      tools:')[0]}      tools: [{tool}]\n"
    shown = [{"type": "custom", "name": "t", "description": "d", "input_schema": schema}]
    assert points(outcome(tmp_path, resources, "- {}", showing("tools", shown))) == found
