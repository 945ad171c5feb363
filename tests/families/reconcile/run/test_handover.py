"""Import, rename and upgrade keep a tool's objects, and each way to get them wrong fails."""

import json
import sys
from pathlib import Path

import pytest

from conformance import (
    Action,
    Options,
    Planned,
    ToolError,
    Unsupported,
    Verdict,
    describe,
    load,
    load_adapter,
    run,
    shipped_cases,
)
from tests.support.cases import SKILL
from tests.support.reconcile import CHAIN, CREDENTIAL, VAULT, outcome, points
from tests.support.scripted import Scripted

EVERYTHING = VAULT + CREDENTIAL + SKILL + CHAIN
IMPORT = "- {}\n- import: [safe]"
RENAME = "- {}\n- rename: {safe: chest}"


def raising(error):
    def method(*_):
        raise error

    return method


def idle(*_):
    pass


def writing(method):
    def write(session, *arguments):
        getattr(session.real, method)(*arguments)
        (vault,) = session.real.ids().values()
        session.http("POST", f"/v1/vaults/{vault}", json={"metadata": {"team": "docs"}})

    return write


def planning_after(method, name, line):
    """Return an adapter whose first plan after the method has this line."""

    def spoil(session, *arguments):
        getattr(session.real, method)(*arguments)
        session.extra = {name: line}

    def plan(session, flags):
        return {**session.real.plan(flags), **vars(session).pop("extra", {})}

    return Scripted(plan=plan, **{method: spoil})


def test_the_reference_imports_and_renames_every_kind(tmp_path):
    steps = """
        - {}
        - import: [login, safe, style, job, helper]
          expect: {plan: {}, requests: [{action: write, count: 0}]}
        - rename: {safe: chest, helper: aide, style: look}
          expect: {plan: {}, remote: {login: {vault_id: {$id: chest}}}}
        - import: [aide, look]
          change: {aide: {body: {system: Help.}}, look: {files: {a.md: A}}}
          expect:
            plan: {aide: {update: [system]}, look: update, lead: update, job: update}
    """
    adapter = load_adapter("reference", upgrade="true")
    assert points(outcome(tmp_path, EVERYTHING, steps, adapter, reimport=True)) == []


@pytest.mark.slow
def test_the_reference_imports_and_upgrades_in_every_shipped_case():
    cases = [case for case in load(shipped_cases()) if case.family == "reconcile"]
    results = run(cases, load_adapter("reference", upgrade=True), Options(jobs=4, reimport=True))
    assert not "\n".join(describe(r) for r in results if r.verdict is not Verdict.PASSED)


BAD_IMPORTS = {
    "forgets nothing": Scripted(forget=idle),
    "adopts nothing": Scripted(adopt=idle),
    "refuses": Scripted(adopt=raising(ToolError("no importer"))),
    "writes": Scripted(adopt=writing("adopt")),
    "plans": planning_after("adopt", "safe", Planned(Action.UPDATE, ("metadata",))),
}


@pytest.mark.parametrize("flaw", BAD_IMPORTS)
def test_a_bad_import_fails_and_is_no_leak(tmp_path, flaw):
    adapter = BAD_IMPORTS[flaw]
    # With nothing adopted, the id, the plan and the create are each wrong.
    expected = [(2, "import")] * (3 if flaw == "adopts nothing" else 1)
    assert points(outcome(tmp_path, VAULT, IMPORT, adapter)) == expected
    assert points(outcome(tmp_path, VAULT, "- {}", adapter, reimport=True)) == expected


@pytest.mark.parametrize(
    ("name", "line", "failures"),
    [
        ("login", Planned(Action.UPDATE, ("auth",)), []),
        ("style", Planned(Action.UPDATE), []),
        ("login", Planned(Action.UPDATE, ("auth", "metadata")), [(2, "import")]),
        ("login", Planned(Action.REPLACE), [(2, "import")]),
    ],
)
def test_only_what_no_read_tells_may_be_planned_after_an_import(tmp_path, name, line, failures):
    adapter = planning_after("adopt", name, line)
    result = outcome(tmp_path, VAULT + CREDENTIAL + SKILL, "- {}", adapter, reimport=True)
    assert points(result) == failures


def test_an_import_may_be_expected_to_fail(tmp_path):
    steps = "- {}\n- {remote: {safe: purge}, import: [safe], expect: {error: not on the server}}"
    assert points(outcome(tmp_path, VAULT, steps)) == []


@pytest.mark.parametrize(
    ("rename", "failures"), [(idle, 2), (writing("rename"), 1)], ids=["idle", "writes"]
)
def test_a_bad_rename_fails(tmp_path, rename, failures):
    result = outcome(tmp_path, VAULT, RENAME, Scripted(rename=rename))
    assert points(result) == [(2, "rename")] * failures


def test_a_rename_keeps_the_object_beside_a_change(tmp_path):
    steps = RENAME + "\n  change: {chest: {body: {metadata: {a: b}}}}"
    result = outcome(tmp_path, VAULT, steps)
    assert (points(result), result.resources) == ([], {"safe": "vault", "chest": "vault"})
    assert points(outcome(tmp_path, VAULT, steps, Scripted(rename=idle))) == [(2, "rename")]


@pytest.mark.parametrize(
    "adapter",
    [
        planning_after("upgrade", "safe", Planned(Action.UPDATE)),
        Scripted(upgrade=raising(ToolError("unreadable state"))),
        Scripted(upgrade=writing("upgrade")),
    ],
    ids=["plans", "refuses", "writes"],
)
def test_a_bad_upgrade_fails(tmp_path, adapter):
    assert points(outcome(tmp_path, VAULT, "- {}", adapter)) == []
    adapter.capabilities |= {"upgrade"}
    assert points(outcome(tmp_path, VAULT, "- {}", adapter)) == [(1, "upgrade")]


@pytest.mark.parametrize(
    ("steps", "options", "missing"),
    [
        (IMPORT, {}, "import"),
        ("- {}", {"reimport": True}, "import"),
        (RENAME, {}, "rename"),
        ("- {}\n- change: {style: {files: {a.png: {base64: gA==}}}}", {}, "binary-files"),
    ],
)
def test_a_missing_capability_is_unsupported(tmp_path, steps, options, missing):
    adapter = Scripted()
    adapter.capabilities = frozenset()
    result = outcome(tmp_path, VAULT + SKILL, steps, adapter, **options)
    assert result.verdict is Verdict.UNSUPPORTED
    assert result.reason.endswith(f"does not declare {missing}")


def test_a_kind_that_cannot_be_imported(tmp_path):
    adapter = Scripted(adopt=raising(Unsupported("vaults have no importer")))
    assert outcome(tmp_path, VAULT, IMPORT, adapter).verdict is Verdict.UNSUPPORTED
    result = outcome(tmp_path, VAULT, "- {}", adapter, reimport=True)
    assert points(result) == []
    assert result.declarations == ("Import was not checked: vaults have no importer",)


@pytest.mark.slow
def test_the_stdio_protocol_carries_every_optional_call(tmp_path):
    command = [sys.executable, str(Path(__file__).with_name("reference_over_stdio.py"))]
    manifest = tmp_path / "piped.adapter.yaml"
    manifest.write_text(json.dumps({"schema": 1, "name": "piped", "command": command}))
    adapter = load_adapter(manifest)
    steps = """
        - {}
        - {rename: {safe: chest}, import: [chest, login]}
        - change: {style: {files: {a.png: {base64: gAD/}}}}
          expect:
            files:
              style: {SKILL.md: {$set: true}, ref/terms.md: {$set: true}, a.png: {base64: gAD/}}
    """
    result = outcome(tmp_path, VAULT + CREDENTIAL + SKILL, steps, adapter)
    assert points(result) == []
    assert "upgrade" in result.capabilities
    assert adapter.replaced_when == {"vault": frozenset({"display_name"})}


def test_a_resource_that_a_step_adds_and_imports_is_made_by_the_runner(tmp_path):
    steps = """
        - {}
        - change:
            notes: {kind: memory_store, body: {name: "cf-{run}-notes"}}
            tone: {kind: memory, body: {memory_store_id: {$ref: notes}, path: /a.md, content: b}}
          import: [tone, notes]
          expect:
            plan: {}
            remote: {tone: {memory_store_id: {$id: notes}}}
            requests: [{action: write, count: 0}]
        """
    assert points(outcome(tmp_path, VAULT, steps)) == []
