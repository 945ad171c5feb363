"""Scripted Terraform output, for the corners that the test-only provider never reaches."""

import contextlib
import json

import pytest

from conformance import AdapterError, Flags, Resource, ToolError, Unsupported, load_adapter
from conformance_adapters.terraform.tables.table import shipped_tables

VAULT = "claude-managed-agents_vault"


def stream(*messages):
    return "".join(json.dumps(message) + "\n" for message in messages)


def change(name, action):
    return {
        "type": "planned_change",
        "change": {"resource": {"resource_name": name}, "action": action},
    }


def summary(add=0, change=0, remove=0):
    return {"type": "change_summary", "changes": {"add": add, "change": change, "remove": remove}}


def error(summary, **more):
    return {"type": "diagnostic", "diagnostic": {"severity": "error", "summary": summary, **more}}


def plan(session):
    return {name: str(line) for name, line in session.plan(Flags()).items()}


def test_replacements_have_two_forms(context, session):
    changes = [change("a", "replace"), change("b", "delete"), change("b", "create")]
    context.will_print(stream(*changes, summary(add=2, remove=2)))
    assert plan(session) == {"a": "replace", "b": "replace"}
    assert [command[0] for command in context.commands] == ["plan"]


@pytest.mark.parametrize(("configured", "expected"), [([], ""), (["metadata"], ", metadata")])
def test_an_unknown_counts_only_where_it_is_configured(context, session, configured, expected):
    update = {
        "actions": ["update"],
        "before": {"display_name": "old", "metadata": {"a": "1"}, "updated_at": "then"},
        "after": {"display_name": "new", "metadata": {}},
        "after_unknown": {"metadata": {"a": True}, "updated_at": True},
    }
    block = {
        "address": f"{VAULT}.v",
        "expressions": {name: {"references": [f"{VAULT}.v"]} for name in configured},
    }
    saved = {
        "configuration": {"root_module": {"resources": [block]}},
        "resource_changes": [
            {"address": f"{VAULT}.v", "type": VAULT, "name": "v", "change": update}
        ],
    }
    context.will_print(stream(change("v", "update"), summary(change=1)))
    context.will_print(json.dumps(saved))
    assert plan(session) == {"v": f"update [display_name{expected}]"}


@pytest.mark.parametrize(
    ("stdout", "exit_code"),
    [
        ("", 0),
        ("No changes.\n", 0),
        (stream(summary(add=1)), 0),
        (stream(change("a", "teleport"), summary()), 0),
        (stream(summary()), 11),
        (stream(error("Unsupported argument")), 1),
        (stream(error("Plugin did not respond", address=f"{VAULT}.v")), 1),
    ],
)
def test_what_is_no_evidence_about_the_tool_is_an_adapter_error(
    context, session, stdout, exit_code
):
    context.will_print(stdout, "", exit_code)
    with pytest.raises(AdapterError):
        session.plan(Flags())


def test_a_refusal_begins_with_the_logical_name(context, session):
    context.will_print(stream(error("No", detail="never", address=f"{VAULT}._1_-a")), "", 1)
    with pytest.raises(ToolError, match=r"^1\.a: No: never$"):
        session.plan(Flags())


def test_a_provider_that_does_not_come_up_is_explained(context):
    context.log = lambda *_: None
    adapter = load_adapter("terraform", binary="true", provider_binary="false")
    with pytest.raises(AdapterError, match="printed no TF_REATTACH_PROVIDERS line"):
        adapter.start(context)


def test_deleting_a_deposed_object_does_not_make_an_update_a_replacement(context, session):
    update = {
        "actions": ["update"],
        "before": {},
        "after": {"display_name": "x"},
        "after_unknown": {},
    }
    resource = {"address": f"{VAULT}.v", "type": VAULT, "name": "v"}
    deposed = {**resource, "deposed": "00000001", "change": {"actions": ["delete"]}}
    saved = {
        "configuration": {"root_module": {"resources": [resource]}},
        "resource_changes": [{**resource, "change": update}, deposed],
    }
    changes = [change("v", "update"), change("v", "delete")]
    context.will_print(stream(*changes, summary(change=1, remove=1)))
    context.will_print(json.dumps(saved))
    assert plan(session) == {"v": "update [display_name]"}


@pytest.mark.parametrize(("requests", "raised"), [(1, ToolError), (0, AdapterError)])
def test_an_error_of_the_provider_block_is_a_refusal_if_the_service_was_asked(
    context, session, requests, raised
):
    diagnostic = error("Bad key", address='provider["example.com/me/my"]', range={})
    context.will_print(stream(diagnostic), "", 1, requests)
    with pytest.raises(raised, match=r"^Bad key$"):
        session.plan(Flags())


def test_the_base_url_can_go_to_a_variable_with_a_suffix(context, tmp_path):
    text = shipped_tables()["frank-bee"].read_text().replace("reattach:", "# ")
    text = text.replace("base_url: base_url", "base_url: {env: MY_URL, suffix: /v1}")
    (tmp_path / "t.yaml").write_text(text)
    adapter = load_adapter(
        "terraform", binary="true", provider=tmp_path / "t.yaml", provider_binary="true"
    )
    context.will_print(stream(summary()))
    with contextlib.closing(adapter.start(context)) as session:
        session.plan(Flags())
    assert context.last_env["MY_URL"] == f"{context.base_url}/v1"


def test_a_replacement_is_explained_only_when_asked_and_from_its_own_plan(context, session):
    context.will_print(stream(change("v", "replace"), summary(add=1, remove=1)))
    context.will_print(stream(summary()))
    line = session.plan(Flags())["v"]
    session.plan(Flags())
    replacement = {
        "actions": ["delete", "create"],
        "before": {"display_name": "old", "metadata": {"a": "1", "b": "1"}, "id": "1"},
        "after": {"display_name": "new", "metadata": {"a": "1", "b": "2"}},
        "after_unknown": {"id": True},
        "replace_paths": [["metadata"]],
    }
    resource = {"address": f"{VAULT}.v", "type": VAULT, "name": "v", "change": replacement}
    saved = {"configuration": {"root_module": {"resources": []}}, "resource_changes": [resource]}
    context.will_print(json.dumps(saved))
    assert line.attributes() == ("metadata.b",)
    first, _, show = context.commands
    assert (show[0], f"-out={show[-1]}") == ("show", first[-1])


@pytest.mark.parametrize(("kept", "cause"), [({"a": "1"}, "metadata"), (None, "updated_at")])
def test_outputs_cause_an_update_only_if_nothing_else_can(context, session, kept, cause):
    update = {
        "actions": ["update"],
        "before": {"metadata": kept, "updated_at": "then"},
        "after": {"metadata": kept},
        "after_unknown": {"updated_at": True},
    }
    resource = {"address": f"{VAULT}.v", "type": VAULT, "name": "v", "change": update}
    saved = {"configuration": {"root_module": {"resources": [resource]}}}
    context.will_print(stream(change("v", "update"), summary(change=1)))
    context.will_print(json.dumps(saved | {"resource_changes": [resource]}))
    assert session.plan(Flags())["v"].attributes() == (cause,)


def test_each_of_several_failed_resources_is_named(context, session):
    def errored(name):
        return {"type": "apply_errored", "hook": {"resource": {"addr": f"{VAULT}.{name}"}}}

    detail = (
        f'When applying changes to {VAULT}.a, provider "p" produced an unexpected new value: '
        '.metadata["k"]: was null, but now "v".\n\nThis is a bug in the provider, which is sad.'
    )
    rejected = error("Provider produced inconsistent result after apply", detail=detail)
    messages = stream(errored("a"), errored("b"), rejected, error("Cannot delete"))
    context.will_print(messages, exit_code=1, requests=1)
    with pytest.raises(ToolError) as raised:
        session.apply(Flags())
    named = [(each.resource, each.path) for each in raised.value.diagnostics]
    assert named == [("a", 'metadata["k"]'), ("", ""), ("b", "")]


@pytest.mark.parametrize("path", ["auth.networking", "auth.injection_location"])
def test_the_attribute_that_the_framework_names_at_random_is_only_a_detail(context, session, path):
    which = f"Path: {path}\nTarget Type: *provider.block\nSuggested Type: basetypes.ObjectValue"
    detail = f"Please report this.\n\nReceived unknown value, which cannot be. Mend it.\n\n{which}"
    refusal = error("Value Conversion Error", detail=detail, address=f"{VAULT}.a")
    context.will_print(stream(refusal), exit_code=1, requests=1)
    with pytest.raises(ToolError, match=path) as raised:
        session.apply(Flags())
    (said,) = raised.value.diagnostics
    assert said.text == "Value Conversion Error: Received unknown value, which cannot be."
    assert said.detail == which


def test_text_that_terraform_would_normalise_is_unsupported():
    adapter = load_adapter("terraform", provider="modus-agendi")
    assert adapter.render({"v": Resource("vault", {"display_name": "caf\u00e9"})})
    with pytest.raises(Unsupported, match="NFC"):
        adapter.render({"v": Resource("vault", {"display_name": "cafe\u0301"})})
