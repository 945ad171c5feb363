"""The table of kinds is the one source of every list of kinds in the family."""

import json

import pytest

from conformance import Adapter
from conformance._families.reconcile.adapters.stdio.messages import SCHEMA
from conformance._families.reconcile.cases.capabilities import CAPABILITIES
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.outlines import request_outline, why_impossible
from tools.refresh_schemas import WRITTEN_SCHEMAS


@pytest.mark.parametrize("path", WRITTEN_SCHEMAS, ids=lambda path: path.name)
def test_a_schema_lists_the_kinds(path):
    listed = json.loads(path.read_bytes())["$defs"]["kind"]["enum"]
    assert listed == sorted(KINDS), "run tools/refresh_schemas.py"


def test_the_protocol_takes_every_capability():
    hello = {"protocol": 1, "name": "a", "kinds": list(KINDS), "capabilities": list(CAPABILITIES)}
    assert SCHEMA.violations({"hello": {"reply": hello}}) == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_comes_before_its_targets_and_names_real_paths(kind):
    order = list(KINDS)
    assert all(order.index(slot.target) >= order.index(kind) for slot in KINDS[kind].slots.values())
    for path in KINDS[kind].write_only:
        assert why_impossible(request_outline(kind), path.replace("[]", "[0]"), ()) is None
    assert Adapter.body_schema(kind)["properties"]
