"""Real OpenTofu with the test-only provider. Bazel runs the whole suite through them."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import conformance
from conformance import Verdict
from tests.support.cli import cli
from tests.support.tools import conda_tool

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[3]
TABLE = ROOT / "adapters/conformance_adapters/terraform/providers/testing.provider.yaml"
AWKWARD = [
    "${x} $${x} $$${x} %{if} %%{ {{ x }} {% y %}",
    "$ % $$ %% $",
    '\\u0024{ \\n \\" "',
    "\b\f\x1b\x7f\x85\u2028 🙂\r\n",
    "${run} %{run} $${run} \\{run}",
]


@pytest.fixture
def tofu():
    return conda_tool("opentofu", "1.11.5", "tofu")


@pytest.fixture
def run(tofu, tmp_path):
    def result(case, edit=None):
        """`edit` is a replacement to make in the provider's table."""
        table = "testing"
        if edit:
            text = TABLE.read_text()
            assert edit[0] in text
            table = tmp_path / "edited.yaml"
            table.write_text(text.replace(*edit))
        if isinstance(case, dict):
            (tmp_path / "case.yaml").write_text(
                yaml.safe_dump({"schema": 1, "name": "a case", **case})
            )
        path = tmp_path / "case.yaml" if isinstance(case, dict) else ROOT / f"cases/{case}.yaml"
        adapter = conformance.load_adapter("terraform", binary=tofu, provider=table)
        return conformance.run(conformance.load(path), adapter)[0]

    return result


def assert_passed(result):
    assert result.verdict is Verdict.PASSED, conformance.describe(result)


def test_smoke(tofu):
    outcome = cli(
        "smoke", "--adapter", "terraform", "--adapter-option", f"binary={tofu}", "--timeout", 120
    )
    assert (outcome.code, outcome.out.count("ok  ")) == (0, 9), outcome


@pytest.mark.parametrize(
    "case", ["references/chain-repins", "references/archive-cascade", "faults/failed-removal"]
)
def test_shipped_cases(run, case):
    assert_passed(run(case))


def test_text_and_names_stay_what_they_are(run):
    metadata = {"for": "x", "null": "y", **dict(zip(AWKWARD, reversed(AWKWARD), strict=True))}
    schema = {"type": "object", "properties": {text: {"const": text} for text in AWKWARD}}
    tool = {"type": "custom", "name": "t", "description": "d", "input_schema": schema}
    body = {"name": "cf-{run}-a", "model": "claude-sonnet-4-6"}
    roster = {"type": "coordinator", "agents": [{"$ref": "1.a_-b"}]}
    resources = {
        "1.a_-b": {"kind": "agent", "body": {**body, "metadata": metadata, "tools": [tool]}},
        "_": {"kind": "agent", "body": {**body, "multiagent": roster}},
    }
    remote = {"1.a_-b": {"metadata": {"$eq": metadata}, "tools[0].input_schema": {"$eq": schema}}}
    expect = {"plan": dict.fromkeys(resources, "create"), "remote": remote}
    assert_passed(run({"resources": resources, "steps": [{"expect": expect}]}))


def test_terraform_composes_accents_so_a_case_that_keeps_them_apart_is_unsupported(
    run, tofu, tmp_path
):
    console = subprocess.run(
        [tofu, "console"],
        input='"cafe\\u0301"',
        cwd=tmp_path,
        env={"CHECKPOINT_DISABLE": "1"},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert console.stdout == '"caf\u00e9"\n'
    body = {"display_name": "cf-{run}-keys", "metadata": {"place": "cafe\u0301"}}
    result = run({"resources": {"keys": {"kind": "vault", "body": body}}, "steps": [{}]})
    assert (result.verdict, "NFC" in result.reason) == (Verdict.UNSUPPORTED, True)


def test_a_dependant_moves_before_its_target_is_destroyed(run):
    case = "references/retarget-and-prune"
    assert_passed(run(case))
    edit = (
        "resource: testing_agent\n",
        "resource: testing_agent\n    create_before_destroy: false\n",
    )
    (failure,) = run(case, edit).failures
    assert "Cannot modify archived deployment" in failure.actual


def test_terraform_can_launch_the_provider_itself(run):
    vault = {"kind": "vault", "body": {"display_name": "cf-{run}-keys"}}
    case = {"resources": {"keys": vault}, "steps": [{"expect": {"plan": {"keys": "create"}}}]}
    assert_passed(run(case, ("reattach: [--reattach]\n", "")))


def test_a_wrong_table_is_no_evidence_about_the_tool(run):
    with pytest.raises(
        conformance.SetupError, match=r"edited.yaml:\d+:\d+: .*no attribute 'label'"
    ):
        run("vaults/create-and-remove", ("display_name: {}\n", "display_name: {to: label}\n"))


def test_the_test_only_provider_fits_its_table(tofu):
    # By path, since a run takes the shipped name's fit on trust.
    assert conformance.load_adapter("terraform", binary=tofu, provider=TABLE).version()


def test_objects_are_kept_through_an_upgrade_a_rename_and_an_import(tofu, tmp_path):
    started = tmp_path / "started"
    earlier = tmp_path / "earlier"
    provider = ROOT / "tools/testing_provider/main.py"
    earlier.write_text(
        f'#!/bin/sh\necho "$@" >> {started}\nexec {sys.executable} {provider} "$@"\n'
    )
    earlier.chmod(0o755)
    skill = "---\nname: cf-{run}-notes\ndescription: Notes.\n---\nText.\n"
    body = {"name": "cf-{run}-a", "model": "claude-sonnet-4-6", "skills": [{"$ref": "notes"}]}
    resources = {
        "notes": {"kind": "skill", "files": {"SKILL.md": skill}},
        "aide": {"kind": "agent", "body": body},
    }
    steps = [{}, {"rename": {"notes": "1.notes", "aide": "helper"}}, {"import": ["helper"]}]
    case = {"schema": 1, "name": "a case", "resources": resources, "steps": steps}
    (tmp_path / "case.yaml").write_text(yaml.safe_dump(case))
    adapter = conformance.load_adapter("terraform", binary=tofu, previous_provider_binary=earlier)
    (result,) = conformance.run(conformance.load(tmp_path / "case.yaml"), adapter)
    assert_passed(result)
    assert "upgrade" in result.optional_checks
    # It starts once for its schema, and once for the first step.
    assert started.read_text() == "\n--reattach\n"


VAULT = {"safe": {"kind": "vault", "body": {"display_name": "cf-{run}-safe"}}}


@pytest.mark.parametrize(
    ("edit", "check", "path"),
    [
        (
            ("outputs: {updated_at: {}}", "outputs: {updated_at: {from: id}}"),
            "outputs",
            "updated_at",
        ),
        (
            ("{display_name: {}, metadata", "{display_name: {from: id}, metadata"),
            "lookup",
            "data.testing_vault.display_name",
        ),
        (("removal: archive", "removal: delete"), "removal", ""),
    ],
)
def test_what_the_provider_shows_and_does_is_held_against_its_table(run, edit, check, path):
    result = run({"resources": VAULT, "steps": [{}]}, edit)
    assert [(each.check, each.path) for each in result.failures] == [(check, path)]


def test_a_data_source_that_fails_costs_no_other_check(run):
    edit = ("      testing_vault:\n", "      testing_vault:\n        by: {id: display_name}\n")
    result = run({"resources": VAULT, "steps": [{}, {"expect": {"plan": {}}}]}, edit)
    assert [(each.check, each.resource) for each in result.failures] == [("lookup", "safe")]


def test_awkward_text_means_the_same_in_each_spelling(run):
    tools = [
        {"type": "custom", "name": f"t{n}", "description": text, "input_schema": {"type": "object"}}
        for n, text in enumerate(AWKWARD[:4])
    ]
    body = {"name": "cf-{run}-a", "model": "claude-sonnet-4-6", "tools": tools}
    checks = {f"tools[name={tool['name']}].description": tool["description"] for tool in tools}
    resources = {"a": {"kind": "agent", "body": body}}
    steps = [{"expect": {"remote": {"a": checks}}}]
    result = run({"vary": ["spellings"], "resources": resources, "steps": steps})
    assert_passed(result)
    assert len(result.variations) == 4
