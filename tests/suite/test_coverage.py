"""The coverage table and the generated cases are fresh, and only what a case checks counts."""

import pytest

from conformance._engine.loaders.cases import parse_case
from conformance._families.reconcile.authoring.transitions import Cell
from tools import coverage_table
from tools.transition_cases import __main__ as transition_cases


def covered(steps):
    text = f"""
schema: 1
name: a vault
resources:
  keys: {{kind: vault, body: {{display_name: "cf-{{run}}-keys", metadata: {{team: docs}}}}}}
steps: {steps}
"""
    return set(coverage_table.covered([parse_case(text, "vault.yaml")]))


def test_the_page_is_fresh_and_every_hole_has_a_reason(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["coverage_table.py", "--check"])
    assert coverage_table.main() == 0, capsys.readouterr().err


def test_a_stale_page_names_the_command(monkeypatch, capsys, tmp_path):
    (tmp_path / "coverage.md").write_text("# Coverage\n")
    monkeypatch.setattr(coverage_table, "load", lambda _: [])
    monkeypatch.setattr(coverage_table, "PAGE", tmp_path / "coverage.md")
    monkeypatch.setattr("sys.argv", ["coverage_table.py", "--check"])
    assert coverage_table.main() == 1
    assert "stale; run .venv/bin/python tools/coverage_table.py" in capsys.readouterr().err


def test_each_transition_is_told_apart():
    read = "expect: {remote: {keys: {metadata: {$eq: {}}}}}"

    def change(metadata):
        return f"change: {{keys: {{body: {{metadata: {metadata}}}}}}}"

    added = "{change: {spare: {kind: vault, body: {display_name: 'cf-{run}-spare'}}}}"
    steps = {
        "create": f"[{{{read}}}]",
        "set later": f"[{{}}, {added}, {{{change('{a: b}')}, {read}}}]".replace("keys", "spare"),
        "change": f"[{{}}, {{{change('{team: ops}')}, {read}}}]",
        "clear": f"[{{}}, {{{change('null')}, {read}}}]",
        "set again": f"[{{}}, {{{change('null')}}}, {{{change('{a: b}')}, {read}}}]",
        "drift": f"[{{}}, {{remote: {{keys: {{patch: {{metadata: {{a: b}}}}}}}}, {read}}}]",
    }
    for transition, text in steps.items():
        assert covered(text) == {("vault", "metadata", transition)}


@pytest.mark.parametrize(
    ("check", "paths"),
    [
        (
            "config.networking.allow_mcp_servers: false",
            {"", ".networking", ".networking.allow_mcp_servers"},
        ),
        ("config.networking.type: limited", set()),
        ("config.networking.allow_mcp_servers: {$set: true}", set()),
    ],
)
def test_a_nested_change_counts_only_if_the_value_that_moved_is_checked(check, paths):
    text = f"""
schema: 1
name: an environment
resources:
  box:
    kind: environment
    body:
      name: cf-{{run}}-box
      config: {{type: cloud, networking: {{type: limited, allow_mcp_servers: true}}}}
steps:
  - {{}}
  - change: {{box: {{body: {{config: {{networking: {{allow_mcp_servers: false}}}}}}}}}}
    expect: {{remote: {{box: {{{check}}}}}}}
"""
    cells = coverage_table.covered([parse_case(text, "box.yaml")])
    assert set(cells) == {("environment", f"config{path}", "change") for path in paths}


def test_a_field_that_is_not_read_back_does_not_count():
    assert covered("[{expect: {plan: {keys: create}}}]") == set()


def test_a_hole_and_a_needless_reason_are_both_reported():
    cells = {Cell("skill", "files", "set again"): ["cases/x"]}
    flaws = "\n".join(coverage_table.flaws(cells))
    assert "vault metadata clear: no case covers this" in flaws
    assert "agent tools[].configs[].enabled set later: no case covers this" in flaws
    assert "skill files set again: this is no hole" in flaws
    assert "vault display_name clear" not in flaws


def test_the_generated_cases_are_fresh(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["transition_cases", "--check"])
    assert transition_cases.main() == 0, capsys.readouterr().err


def test_an_edited_or_a_stray_generated_case_is_stale(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(transition_cases, "FOLDER", tmp_path)
    monkeypatch.setattr(transition_cases, "texts", lambda: {"own/a.yaml": "new\n"})
    (tmp_path / "own").mkdir()
    (tmp_path / "own/by-hand.yaml").write_text("old\n")
    for name in ("a.yaml", "b.yaml"):
        (tmp_path / "own" / name).write_text(f"{transition_cases.HEADER}old\n")
    monkeypatch.setattr("sys.argv", ["transition_cases", "--check"])
    assert transition_cases.main() == 1
    assert capsys.readouterr().err.count("is stale; run .venv/bin/python -m tools.") == 2
