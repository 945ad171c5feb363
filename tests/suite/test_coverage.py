"""docs/coverage.md is fresh, has no unexplained hole, and counts only what a case checks."""

from conformance._engine.loading import parse_case
from tools import coverage_table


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
    monkeypatch.setattr(coverage_table, "PAGE", tmp_path / "coverage.md")
    monkeypatch.setattr("sys.argv", ["coverage_table.py", "--check"])
    assert coverage_table.main() == 1
    assert "stale; run .venv/bin/python tools/coverage_table.py" in capsys.readouterr().err


def test_each_operation_is_told_apart():
    read = "expect: {remote: {keys: {metadata: {$set: true}}}}"
    steps = {
        "create": f"[{{{read}}}]",
        "update": f"[{{}}, {{change: {{keys: {{body: {{metadata: {{team: ops}}}}}}}}, {read}}}]",
        "clear": f"[{{}}, {{change: {{keys: {{body: {{metadata: null}}}}}}, {read}}}]",
        "drift": f"[{{}}, {{remote: {{keys: {{patch: {{metadata: {{a: b}}}}}}}}, {read}}}]",
    }
    for operation, text in steps.items():
        assert covered(text) == {("vault", "metadata", operation)}


def test_a_field_that_is_not_read_back_does_not_count():
    assert covered("[{expect: {plan: {keys: create}}}]") == set()


def test_a_hole_and_a_needless_reason_are_both_reported():
    flaws = "\n".join(coverage_table.flaws({("environment", "scope", "update"): ["cases/x"]}))
    assert "vault metadata clear: no case covers this" in flaws
    assert "environment scope update: this is no hole" in flaws
    assert "vault display_name clear" not in flaws
