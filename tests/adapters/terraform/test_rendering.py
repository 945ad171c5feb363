import re
from pathlib import Path

import pytest

from conformance import InvalidInput, Ref, Resource, Unsupported, UsageError, load_adapter
from tests.support.cli import cli

TARGETS = {
    "notes": Resource("skill", files={"SKILL.md": "---\nname: {run}-notes\n---\n"}),
    "aide": Resource("agent", {"name": "aide", "model": "m"}),
    "store": Resource("memory_store", {"name": "store"}),
}


def main_tf(provider, kind, **body):
    """On one line, and without the commas that end a multi-line value."""
    adapter = load_adapter("terraform", provider=provider)
    text = adapter.render({**TARGETS, "it": Resource(kind, body)})["main.tf"]
    return re.sub(r",?\n *(?=[]}])|(?<=[\[{])\n *", "", text).replace(",\n", ", ").replace("  ", "")


@pytest.mark.parametrize(
    ("kind", "body", "expected"),
    [
        (
            "agent",
            {"skills": [Ref("notes")]},
            "skill_id = testing_skill.notes.id,.*version = testing_skill.notes.latest_version_id",
        ),
        (
            "agent",
            {"skills": [{"type": "custom", "skill_id": Ref("notes")}]},
            "skill_id = testing_skill.notes.id}",
        ),
        (
            "deployment",
            {"agent": {"type": "agent", "id": Ref("aide")}},
            "id = testing_agent.aide.id,.*version = testing_agent.aide.version",
        ),
        (
            "deployment",
            {"agent": {"type": "agent", "id": Ref("aide"), "version": 1}},
            "id = testing_agent.aide.id, *version = 1}",
        ),
        (
            "deployment",
            {"resources": [Ref("store")]},
            "memory_store_id = testing_memory_store.store",
        ),
    ],
)
def test_references_are_pinned_as_the_body_asks(kind, body, expected):
    assert re.search(expected, main_tf("testing", kind, **body))


@pytest.mark.parametrize(
    ("kind", "body", "expected"),
    [
        ("agent", {}, 'display_title = "{run}-notes"\nsource_dir = "skills/notes"'),
        ("agent", {"skills": [Ref("notes")]}, "_skill.notes.latest_version}"),
        ("agent", {"multiagent": {"agents": [Ref("aide")]}}, "_agent.aide.id}]"),
        ("agent", {"tools": [{"input_schema": {"x": 1}}]}, "input_schema = jsonencode({x = 1})"),
        ("deployment", {"agent": Ref("aide")}, "agent = claude-managed-agents_agent.aide.id}"),
        ("environment", {}, 'config = {type = "cloud", networking = {type = "unrestricted"}}'),
        ("vault", {"display_name": "v", "metadata": {}}, '"it" {display_name = "v"}'),
    ],
)
def test_a_table_decides_what_is_written(kind, body, expected):
    assert expected in main_tf("modus-agendi", kind, **body)


@pytest.mark.parametrize(
    ("kind", "body", "path"),
    [
        ("environment", {"description": "x"}, "description"),
        ("vault", {"from_the_future": 1}, "from_the_future"),
        ("agent", {"model": {"id": "m"}}, "model"),
        ("agent", {"multiagent": {"agents": ["agent_01"]}}, "multiagent.agents[0]"),
        (
            "agent",
            {"multiagent": {"agents": [{"id": Ref("aide"), "version": 1}]}},
            "multiagent.agents[0].version",
        ),
    ],
)
def test_what_a_provider_cannot_say_is_never_dropped(kind, body, path):
    with pytest.raises(Unsupported, match=re.escape(f"cannot say {path}: ")):
        main_tf("modus-agendi", kind, **body)


TABLE = """\
schema: 1
title: mine
source: example.com/me/mine
program: terraform-provider-mine
endpoint: {base_url: url, api_key: null}
settings: {retries: 2}
kinds:
  vault: {resource: mine_vault, constants: {protect: false}, fields: {display_name: {to: label}}}
"""


def test_a_table_can_be_a_file(tmp_path):
    (tmp_path / "mine.yaml").write_text(TABLE)
    adapter = load_adapter("terraform", provider=tmp_path / "mine.yaml")
    text = adapter.render({"v": Resource("vault", {"display_name": "x"})})["main.tf"]
    assert 'provider "mine" {\n  url = var.base_url\n  retries = 2\n}' in text
    assert 'resource "mine_vault" "v" {\n  label = "x"\n  protect = false\n}' in text


def test_a_bad_table_is_refused_with_its_line(tmp_path):
    (tmp_path / "mine.yaml").write_text(TABLE.replace("to: label", "too: label"))
    with pytest.raises(InvalidInput, match=r"mine.yaml:8:.*too"):
        load_adapter("terraform", provider=tmp_path / "mine.yaml")


def test_a_misspelt_provider_gets_a_suggestion():
    with pytest.raises(UsageError, match="did you mean 'modus-agendi'"):
        load_adapter("terraform", provider="modus-agenda")


def test_the_table_in_the_docs_loads(tmp_path):
    page = (Path(__file__).parents[3] / "docs/reference/tables.md").read_text()
    (tmp_path / "mine.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    option = f"--adapter-option=provider={tmp_path / 'mine.yaml'}"
    outcome = cli("surface", "--adapter=terraform", option)
    assert outcome.code == 0
    assert "cannot say metadata: the resource has no such attribute" in outcome.out
