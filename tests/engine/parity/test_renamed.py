"""What a case says of an adapter's own name applies to it under another name."""

import dataclasses

import pytest

from conformance import Options, load, load_adapter, run
from conformance._engine.parity import compare
from tests.support.cases import WRITER, write_case

HEAD = f"divergence: [{{adapter: reference, field: plan, reason: its wording}}]\n{WRITER}"


@pytest.mark.parametrize(
    ("other", "differs", "verdict"),
    [("ant", True, "passed"), ("ant", False, "passed"), ("reference", True, "failed")],
)
def test_a_divergence_follows_a_renamed_adapter(tmp_path, other, differs, verdict):
    (case,) = load(write_case(tmp_path, head=HEAD))
    (mine,) = run([case], load_adapter("reference", name="mine"), Options(observe=True))
    seen = ({**mine.observations[0], "plan": "error"},) if differs else mine.observations
    theirs = dataclasses.replace(mine, adapter="theirs", original_name=other, observations=seen)
    assert compare(case, [mine, theirs]).verdict == verdict
