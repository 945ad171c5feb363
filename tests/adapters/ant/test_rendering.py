import json

import pytest
import yaml

from conformance import Ref, Resource, Unsupported, load_adapter

SKILL_MD = "---\nname: {run}-notes\ndescription: Notes.\n---\n"
TARGETS = {
    "notes": Resource("skill", files={"SKILL.md": SKILL_MD, "deep/a.txt": "one\r\n"}),
    "aide": Resource("agent", {"name": "aide"}),
    "box": Resource("environment", {"name": "box"}),
    "keys": Resource("vault", {"display_name": "keys"}),
    "store": Resource("memory_store", {"name": "store"}),
}
AIDE, NOTES, STORE = "../agents/aide.json", "../skills/notes", "../memory_stores/store.json"


def render(**resources):
    return load_adapter("ant").render({**TARGETS, **resources})


def test_each_kind_goes_to_its_folder():
    files = render(daily=Resource("deployment", {"name": "daily"}))
    assert sorted(files) == [
        "agents/aide.json",
        "deployments/daily.json",
        "environments/box.json",
        "memory_stores/store.json",
        "skills/notes/SKILL.md",
        "skills/notes/deep/a.txt",
        "vaults/keys.json",
    ]
    assert files["skills/notes/deep/a.txt"] == "one\r\n"


@pytest.mark.parametrize(
    ("kind", "field", "declared", "written"),
    [
        ("agent", "skills", [Ref("notes")], [NOTES]),
        (
            "agent",
            "skills",
            [{"type": "custom", "skill_id": Ref("notes")}],
            [{"path": NOTES, "version": "latest"}],
        ),
        ("agent", "multiagent", {"agents": [Ref("aide")]}, {"agents": [AIDE]}),
        (
            "agent",
            "multiagent",
            {"workflows": {"predefined_agents": [{"type": "agent", "id": Ref("aide")}]}},
            {"workflows": {"predefined_agents": [{"path": AIDE}]}},
        ),
        ("deployment", "agent", Ref("aide"), AIDE),
        (
            "deployment",
            "agent",
            {"type": "agent", "id": Ref("aide"), "version": None},
            {"path": AIDE},
        ),
        ("deployment", "environment_id", Ref("box"), "../environments/box.json"),
        ("deployment", "vault_ids", [Ref("keys")], ["../vaults/keys.json"]),
        ("deployment", "resources", [Ref("store")], [STORE]),
        (
            "deployment",
            "resources",
            [{"type": "memory_store", "memory_store_id": Ref("store"), "access": "read_only"}],
            [{"path": STORE, "access": "read_only"}],
        ),
    ],
)
def test_references_become_paths(kind, field, declared, written):
    files = render(it=Resource(kind, {field: declared}))
    assert json.loads(files[f"{kind}s/it.json"]) == {field: written}


def test_text_survives_a_yaml_parser():
    body = {"system": '{run} "\\ \t\n\x00\x7f\x85\u2028\ufeff 🙂 # no', "description": None}
    assert yaml.safe_load(render(it=Resource("agent", body))["agents/it.json"]) == body


def test_a_display_name_has_to_be_in_the_frontmatter():
    files = {"SKILL.md": SKILL_MD}
    assert "skills/it/SKILL.md" in render(
        it=Resource("skill", {"display_name": "{run}-notes"}, files)
    )
    with pytest.raises(Unsupported, match="display_name only from SKILL"):
        render(it=Resource("skill", {"display_name": "Other"}, files))


@pytest.mark.parametrize(
    "path", [".env", "a/.hidden/b.md", "vendor/lib.py", "venv/a", "a/__pycache__/b.pyc"]
)
def test_a_file_that_ant_would_leave_out_is_unsupported(path):
    with pytest.raises(Unsupported, match="never uploads"):
        render(it=Resource("skill", files={"SKILL.md": SKILL_MD, path: ""}))


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("deployment", {"agent": {"type": "agent", "id": Ref("aide"), "version": 1}}),
        ("agent", {"skills": [{"type": "custom", "skill_id": Ref("notes"), "version": "skver_1"}]}),
    ],
)
def test_an_exact_version_beside_a_reference_is_unsupported(kind, body):
    with pytest.raises(Unsupported, match="no version but `latest`"):
        render(it=Resource(kind, body))


def test_a_binary_file_is_written_as_it_is():
    skill = Resource("skill", files={"SKILL.md": SKILL_MD, "logo.png": b"\x89PNG\r\n\xff"})
    assert render(it=skill)["skills/it/logo.png"] == b"\x89PNG\r\n\xff"
