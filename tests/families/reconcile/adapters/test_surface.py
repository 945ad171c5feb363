"""`conformance surface`"""

import dataclasses

import pytest

from conformance import Adapter, Unsupported
from conformance._families.reconcile.cases.features import features, subject
from conformance._families.reconcile.cases.kinds import KINDS, create_schema
from tests.support.cli import cli
from tests.support.scripted import Scripted


class Lossy(Scripted):
    def render(self, desired):
        if any("budget" in resource.body for resource in desired.values()):
            raise Unsupported("it has no budgets")
        return super().render(
            {
                name: dataclasses.replace(
                    r, body={k: v for k, v in r.body.items() if k != "system"}
                )
                for name, r in desired.items()
            }
        )


@pytest.mark.parametrize(
    "flags",
    [
        ["--adapter=reference"],
        ["--adapter=ant"],
        ["--adapter=terraform"],
        ["--adapter=terraform", "--adapter-option=provider=modus-agendi"],
    ],
)
def test_each_shipped_adapter_maps_or_declines_every_field(flags):
    outcome = cli("surface", *flags)
    assert outcome.code == 0
    assert outcome.out.endswith(" 0 missing\n")


def test_a_dropped_field_fails_and_a_declined_one_does_not(monkeypatch):
    monkeypatch.setattr("tests.support.scripted.Lossy", Lossy, raising=False)
    outcome = cli("surface", "--adapter=tests.support.scripted:Lossy")
    assert outcome.code == 1
    assert "agent.system: dropped" in outcome.out
    assert "deployment.budget: unsupported: it has no budgets" in outcome.out
    fields = sum(len(Adapter.body_schema(kind)["properties"]) for kind in Adapter.kinds)
    assert outcome.out.endswith(f"{fields - 2} mapped, 1 unsupported, 1 missing\n")


def test_a_field_that_a_provider_table_forgets_fails(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "schema: 1\ntitle: mine\nsource: example.com/me/mine\nprogram: mine\n"
        "endpoint: {base_url: url, api_key: key}\n"
        "kinds: {vault: {resource: mine_vault, fields: {display_name: {}}}}\n"
    )
    option = f"--adapter-option=provider={tmp_path / 'mine.yaml'}"
    outcome = cli("surface", "--adapter=terraform", option)
    assert outcome.code == 1
    assert "vault.metadata: neither mapped nor declared unsupported" in outcome.out


@pytest.mark.parametrize("kind", KINDS)
def test_every_field_of_the_schemas_has_a_sample(kind):
    parts = [part for values in features(kind).values() for part in values]
    assert set(subject(kind, parts)["body"]) == set(create_schema(kind).definition["properties"])
