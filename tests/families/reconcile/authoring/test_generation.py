"""The fuzzer's cases keep to what an adapter can say, and use every step that it can take."""

import json

import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings

from conformance import Unsupported
from conformance._engine.loaders.cases import parse_case
from conformance._families.reconcile.adapters.rendering import render
from conformance._families.reconcile.authoring.fuzzer import LifecycleFuzzer
from conformance._format.values import walk
from conformance_adapters.reference import ReferenceAdapter
from tests.support.cli import cli


class Narrow(ReferenceAdapter):
    """Lacks a top-level field, nested ones and a variant, and cannot do without a schedule."""

    kinds = frozenset({"agent", "deployment", "environment"})
    capabilities = frozenset()

    def render(self, desired):
        for resource in desired.values():
            for at, value in walk(resource.body):
                lacking = {"metadata", "allowed_hosts", "permission_policy"} & set(at)
                if (lacking and value is not None) or value == "user.define_outcome":
                    raise Unsupported(f"no {at}")
            if resource.kind == "deployment" and not resource.body.get("schedule"):
                raise Unsupported("a schedule is required")
        return super().render(desired)


def generated(adapter, count):
    found = []

    @seed(1)
    @settings(
        max_examples=count,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(LifecycleFuzzer([adapter]).strategy())
    def collect(data):
        found.append(data)

    collect()
    return found


def keys_of(cases):
    return {at[-1] for at, _ in walk(cases) if at}


def test_nested_fields_and_edits_made_elsewhere_keep_to_what_the_adapter_has():
    cases = generated(Narrow(), 40)
    for data in cases:
        render(parse_case(json.dumps(data, ensure_ascii=False), "generated.yaml"), Narrow())
    used = keys_of(cases)
    assert {"patch", "schedule", "networking", "tools"} <= used
    assert not {"metadata", "allowed_hosts", "permission_policy", "import", "rename"} & used


def test_imports_renames_bytes_and_credentials_are_generated():
    adapter = ReferenceAdapter()
    adapter.kinds = frozenset({"skill", "vault", "vault_credential"})
    cases = generated(adapter, 150)
    assert {"import", "rename", "base64", "auth"} <= keys_of(cases)
    assert max(len(value) for _, value in walk(cases) if isinstance(value, str)) >= 512


@pytest.mark.slow
def test_the_reference_passes_what_is_generated(tmp_path):
    outcome = cli("fuzz", "--seed=2", "--iterations=150", "--out", tmp_path)
    assert outcome.code == 0, outcome.out
