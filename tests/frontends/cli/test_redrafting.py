"""A second `provider init` adds what is new in the provider, and keeps what its author wrote."""

import json

import pytest
import yaml

from conformance import UsageError
from conformance._frontends.cli._drafted_files import DraftedFiles
from conformance_adapters.terraform.drafting import draft_table
from conformance_adapters.terraform.provider_schema import ProviderSchema
from conformance_adapters.terraform.tables.table import Table
from tests.adapters.terraform.test_drafting import NEEDED, OUTPUT, PAIRS, TEXT
from tests.adapters.terraform.test_tables import nested

FIXED = {"description": "Changing it forces replacement."}
FIRST = {
    "my_agent": {"name": NEEDED | FIXED, "model": nested(id=NEEDED), "created_at": OUTPUT},
    "my_memory_store": {"name": NEEDED},
}
GROWN = {
    "my_agent": FIRST["my_agent"]
    | {
        "model": nested(id=NEEDED, speed=TEXT),
        "system": TEXT | FIXED,
        "metadata": PAIRS,
        "mcp_servers": nested("list", name=NEEDED, url=NEEDED),
        "updated_at": OUTPUT,
    },
    "my_memory_store": FIRST["my_memory_store"],
    "my_vault": {"display_name": NEEDED},
}


@pytest.fixture
def files(tmp_path):
    return DraftedFiles(tmp_path, "me")


def init(files, resources, **provider):
    blocks = {n: {"block": {"attributes": {"id": OUTPUT, **a}}} for n, a in resources.items()}
    block = {"attributes": provider or {"base_url": TEXT}}
    data = {"provider": {"block": block}, "resource_schemas": blocks}
    schema = ProviderSchema.parse(json.dumps({"provider_schemas": {"a.b/me/my": data}}))
    draft = draft_table(schema, title="t", source="a.b/me/my", reattach=None, own=files.own_table())
    files.write(draft, {})
    return draft


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def data(files):
    return Table.load(files.table).document.data


@pytest.mark.parametrize("has_last_draft", [True, False])
@pytest.mark.parametrize(("start", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_an_unedited_table_becomes_the_new_draft(files, has_last_draft, start, newline):
    init(files, FIRST)
    files.table.write_text(start + files.table.read_text(), newline=newline)
    if not has_last_draft:
        (files.folder / "me.last-draft.json").unlink()
    draft = init(files, GROWN)
    assert data(files) == yaml.safe_load(draft.text)
    written = files.table.read_bytes().decode()
    assert written.startswith(f"{start}#")
    assert written.count("\n") == written.count(newline)
    assert ("named like vault." in written) != has_last_draft


def test_edits_removals_and_comments_stay(files):
    init(files, FIRST)
    edit(files.table, "      created_at: {}\n", "")
    edit(files.table, "  memory_store:\n", "  # Ask before you change this.\n  memory_store:\n")
    edit(files.table, "replaced_when: [name]", "replaced_when:\n      - model  # By design.")
    edit(files.table, "metadata: {unsupported: '", "metadata: {unsupported: 'not yet, ")
    edit(files.manifest, "schema: 1", "schema: 1 # Mine.")
    init(files, GROWN)
    agent, text = data(files)["kinds"]["agent"], files.table.read_text()
    assert (agent["fields"]["system"], agent["fields"]["model"]["keys"]["speed"]) == ({}, {})
    assert agent["fields"]["metadata"]["unsupported"].startswith("not yet")
    assert ([*agent["outputs"]], agent["replaced_when"]) == (
        ["id", "updated_at"],
        ["system", "model"],
    )
    assert "- model  # By design.\n" in text
    assert "  # Ask before you change this.\n  memory_store:\n" in text
    assert "# Mine." in files.manifest.read_text()
    init(files, GROWN)
    assert files.table.read_text() == text


def test_what_the_provider_lost_stays_in_the_table(files):
    init(files, GROWN)
    before = data(files)
    init(files, FIRST)
    assert data(files) == before


def test_the_authors_answers_settle_the_drafts_questions(files):
    block = {"url": TEXT, "region": NEEDED}
    assert len(init(files, FIRST, **block).questions) == 2
    edit(files.table, "endpoint: {", "settings: {region: eu}\nendpoint: {base_url: url, ")
    assert init(files, FIRST, **block).questions == []
    assert "The provider block" not in files.table.read_text()


def test_a_damaged_last_draft_costs_no_edit(files):
    init(files, FIRST)
    before = files.table.read_text()
    (files.folder / "me.last-draft.json").write_text("<<<<<<< HEAD")
    with pytest.raises(UsageError, match=r"last-draft\.json is damaged"):
        init(files, GROWN)
    assert files.table.read_text() == before
