"""Each field that a shipped table maps goes through every transition in a case that it can run."""

import pytest

from conformance import Unsupported, load, shipped_cases
from conformance._engine.family.families import family
from conformance._engine.loaders.inputs import exclusion, render_inputs
from conformance._families.reconcile.authoring.reach import cells, possible_cells
from conformance_adapters.terraform import TerraformAdapter


@pytest.fixture(scope="module")
def cases():
    return [case for case in load(shipped_cases()) if case.family == "reconcile"]


def can_run(case, adapter):
    try:
        return not exclusion(case, adapter) and render_inputs(case, adapter)
    except Unsupported:
        return False


@pytest.mark.slow
@pytest.mark.parametrize("table", ["modus-agendi", "madewithlove", "frank-bee"])
def test_no_mapped_field_has_a_transition_that_no_case_reaches(cases, table):
    adapter = TerraformAdapter(provider=table)
    fitted = [family("reconcile").fitted(c, adapter)[0] for c in cases if can_run(c, adapter)]
    reached = {cell for case in fitted for cell, _, _ in cells(case, adapter)}
    wanted = {
        f"{field} {word}" for field, words in possible_cells(adapter).items() for word in words
    }
    assert len(wanted) > 40
    assert sorted(wanted - reached) == []
