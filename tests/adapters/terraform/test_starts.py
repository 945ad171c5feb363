"""Terraform is started only where it can tell something new."""

import json
import zipfile

import pytest

from conformance import Flags, Verdict, load, load_adapter, run
from tests.support.cases import write_case
from tests.support.reconcile import TOP, VAULT
from tests.support.tools import conda_tool

NO_CHANGES = {"type": "change_summary", "changes": {"add": 0, "change": 0, "remove": 0}}


@pytest.fixture
def starts(tmp_path):
    def of(head, steps):
        tofu, log, wrapper = conda_tool("opentofu", "1.11.5", "tofu"), "starts", tmp_path / "tofu"
        wrapper.write_text(f'#!/bin/sh\necho "$1 $3" >>{tmp_path / log}\nexec {tofu} "$@"\n')
        wrapper.chmod(0o755)
        case = write_case(tmp_path, steps, head=TOP + head)
        (result,) = run(load(case), load_adapter("terraform", binary=wrapper, provider="testing"))
        assert result.verdict is Verdict.PASSED or result.failures[0].variation, result
        lines = (tmp_path / log).read_text().splitlines()
        return result, [line for line in lines if line.startswith(("plan", "apply", "destroy"))]

    return of


@pytest.mark.slow
def test_nothing_is_applied_or_planned_where_there_is_nothing(starts):
    _, lines = starts(VAULT, "- {}\n- {}\n- {change: {safe: null}, flags: [prune]}")
    verbs = [line.split()[0] for line in lines]
    assert verbs == ["plan", "apply", "plan", "plan", "plan", "plan", "apply"]


@pytest.mark.slow
def test_a_variation_does_not_repeat_the_first_step(starts):
    steps = "- {}\n- {change: {safe: null}, flags: [prune]}"
    result, lines = starts(VAULT + "vary: [faults]\n", steps)
    assert any(each.name.startswith("step 2") for each in result.variations)
    assert "apply -auto-approve" not in lines


def state(**attributes):
    entry = {"mode": "managed", "type": "claude-managed-agents_vault", "name": "v"}
    instances = [{"attributes": {"id": "vlt_1", **attributes}}]
    return json.dumps({"version": 4, "resources": [{**entry, "instances": instances}]})


@pytest.mark.parametrize(("name", "verbs"), [("old", ["plan"]), ("new", ["plan", "apply"])])
def test_an_empty_plan_is_applied_if_its_refresh_changed_the_state(context, session, name, verbs):
    (context.workdir / "terraform.tfstate").write_text(state(display_name="old"))
    with zipfile.ZipFile(context.workdir / "saved-1.tfplan", "w") as plan:
        plan.writestr("tfstate", state(display_name=name))
    for _ in range(2):
        context.will_print(json.dumps(NO_CHANGES))
    assert session.plan(Flags()) == {}
    session.apply(Flags())
    assert [command[0] for command in context.commands] == verbs


def test_a_state_that_names_its_own_folder_is_not_handed_on(context, session):
    file = context.workdir / "terraform.tfstate"
    file.write_text(state(source="./skills/a"))
    assert session.save() == file.read_bytes()
    file.write_text(state(source=str(context.workdir / "skills/a")))
    assert session.save() is None
