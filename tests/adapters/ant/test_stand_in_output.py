"""The output here is a stand-in, written from `ant`'s source. No real `ant` printed it."""

import json

import pytest

from conformance import AdapterError, Flags, ToolError, load_adapter, shipped_cases
from tests.support.cli import cli
from tests.support.scripted_context import ScriptedContext

PLAN = """\
Preview  ./claude-lock.json
warning: ./agents/old.json is in the lockfile but was not loaded this run

± Name                   Plan
~ ./skills/notes         update     skill_01
+ ./agents/aide.json     create
    name: "cf-aide"
    · agent_01 is archived and cannot be revived, so it would be created again with a new id

+ ./skills/fresh         create
    upload 2 files
~ ./agents/lead.v2.json  update     agent_02  ! edited outside this config
    - description: "old" → (unset)
    - metadata.ticket: "42" → (unset)
    ~ multiagent.agents:
        ~ [0]:
            ~ version: 1 → (known after apply)
    + system: {+Be brief.⏎- tools: none+}
    ! changed outside this config
- ./vaults/keys.json     archive    vlt_01
- ./skills/stale         delete     skill_02

Resources  + 2 to create · ~ 2 to update · - 2 to remove · 1 unchanged
"""
IDLE = "Preview  ./claude-lock.json\n\nEverything is up to date.\n\nResources  2 unchanged\n"
BLOCKED = """\
Preview  ./claude-lock.json

± Name            Plan
✗ ./skills/notes  update     skill_01

Resources  ~ 1 to update · 1 unchanged

This plan cannot be applied:
✗ ./skills/notes
    name cannot be changed after the resource is created
✗ ./agents/aide.json
    changed outside this config
"""


@pytest.fixture
def context(tmp_path):
    return ScriptedContext(tmp_path)


@pytest.fixture
def session(context):
    return load_adapter("ant", binary="true").start(context)


def track(context, *keys, version=1):
    resources = {key: {"id": f"id of {key}"} for key in keys}
    lock = {"version": version, "resources": resources}
    (context.workdir / "claude-lock.json").write_text(json.dumps(lock))


def declare(context, *paths):
    for path in paths:
        (context.workdir / path).parent.mkdir(parents=True, exist_ok=True)
        (context.workdir / path).touch()


def test_a_plan_is_put_in_neutral_words(context, session):
    track(context, "./agents/aide.json")
    context.will_print(PLAN)
    assert {name: str(line) for name, line in session.plan(Flags()).items()} == {
        "notes": "update",
        "aide": "replace",
        "fresh": "create",
        "lead.v2": "update [description, metadata, multiagent, system]",
        "keys": "destroy",
        "stale": "destroy",
    }


@pytest.mark.parametrize(
    "stdout", [IDLE, IDLE.replace("2 unchanged", "none"), f"First apply\n  host  here\n\n{IDLE}"]
)
def test_an_idle_plan_is_empty(context, session, stdout):
    context.will_print(stdout)
    assert session.plan(Flags()) == {}


@pytest.mark.parametrize(
    ("stdout", "complaint"),
    [
        ("", "no line that begins 'Preview'"),
        (PLAN[: PLAN.index("Resources")], "no line that begins 'Resources'"),
        (PLAN.replace("2 to remove", "3 to remove"), "but its summary is"),
        (IDLE.replace("2 unchanged", "+ 1 to create"), "but its summary is"),
        (IDLE.replace("2 unchanged", "1 to import"), "cannot read ant's summary"),
        (PLAN.replace("archive    vlt", "forget     vlt"), "cannot read this line"),
        (PLAN.replace("    - description", "    description"), "cannot read this line"),
        (PLAN.replace("./vaults/keys.json", "./other/keys.json"), "no path that the adapter"),
        (BLOCKED[: BLOCKED.index("This plan")], "cannot read this line"),
        (BLOCKED[: BLOCKED.index("    name cannot")], "cannot read why"),
    ],
)
def test_output_that_is_not_understood_is_no_plan(context, session, stdout, complaint):
    context.will_print(stdout)
    with pytest.raises(AdapterError, match=complaint):
        session.plan(Flags())


@pytest.mark.parametrize(("call", "exit_code"), [("plan", 0), ("apply", 1)])
def test_a_blocked_plan_gives_each_name_its_reason(context, session, call, exit_code):
    context.will_print(BLOCKED, "refusing to apply" * exit_code, exit_code)
    with pytest.raises(ToolError) as raised:
        getattr(session, call)(Flags())
    assert str(raised.value).splitlines() == [
        "notes: name cannot be changed after the resource is created",
        "aide: changed outside this config",
    ]


def test_an_api_error_has_the_body_and_not_the_table(context, session):
    context.will_print(IDLE + '{\n  "message": "no such model"\n}\n', "400 Bad Request\n", 1)
    with pytest.raises(ToolError) as raised:
        session.apply(Flags())
    assert str(raised.value) == '400 Bad Request\n{\n  "message": "no such model"\n}'


@pytest.mark.parametrize(
    ("stderr", "exit_code"),
    [("panic: oops", 2), ("flag provided but not defined: -yes", 1), ("", 1)],
)
def test_a_crash_or_a_wrong_release_is_no_refusal(context, session, stderr, exit_code):
    context.will_print("", stderr, exit_code)
    with pytest.raises(AdapterError):
        session.apply(Flags())


def test_no_resources_is_an_empty_plan_only_without_files(context, session):
    for _ in range(2):
        context.will_print("", "no resources found; nothing to apply", 1)
    assert session.plan(Flags()) == {}
    declare(context, "agents/aide.json")
    with pytest.raises(ToolError, match="no resources found"):
        session.plan(Flags())


def test_commands_name_each_file_and_flag(context, session):
    declare(context, "agents/aide.json", "skills/notes/SKILL.md")
    for _ in range(3):
        context.will_print(IDLE)
    session.plan(Flags(force=True))
    session.apply(Flags(prune=True))
    session.destroy()
    start, paths = (
        ["apply", "--lock-file", "claude-lock.json"],
        ["./agents/aide.json", "./skills/notes"],
    )
    assert context.commands == [
        [*start, "--dry-run", "--force", *paths],
        [*start, "--yes", "--prune", *paths],
        [*start, "--yes", "--force", "--prune", *paths],
    ]


def test_ids_come_from_the_lockfile(context, session):
    assert session.ids() == {}
    declare(context, "agents/twice.json")
    track(context, "./agents/twice.json", "./vaults/twice.json", "./skills/notes")
    assert session.ids() == {"twice": "id of ./agents/twice.json", "notes": "id of ./skills/notes"}
    track(context, version=2)
    with pytest.raises(AdapterError, match="has version 2"):
        session.ids()


def test_a_missing_binary_names_the_mend(tmp_path):
    with pytest.raises(AdapterError, match=r"does not exist.*`binary`"):
        load_adapter("ant", binary=tmp_path / "ant").version()


def test_a_program_that_prints_something_else_makes_the_case_errored():
    case = shipped_cases() / "vaults/create-and-remove.yaml"
    outcome = cli("run", case, "--adapter", "ant", "--adapter-option", "binary=echo")
    assert outcome.code == 3
    assert "apply --lock-file claude-lock.json --dry-run ./vaults/" in outcome.out + outcome.err


def test_a_destroy_before_any_apply_is_no_failure(context, session):
    context.will_print("", "no lockfile found at claude-lock.json", 1)
    session.destroy()
    declare(context, "agents/aide.json")
    context.will_print("", "no lockfile found at claude-lock.json", 1)
    with pytest.raises(ToolError, match="no lockfile found"):
        session.plan(Flags())


def test_a_plan_can_name_any_top_level_key(context, session):
    context.will_print(PLAN.replace("+ system:", "+ Tools_2026-04:"))
    assert "Tools_2026-04" in session.plan(Flags())["lead.v2"].fields
