"""What `provider init` drafts of pausing, outputs and data sources, from a schema alone."""

import json

import pytest
import yaml

from conformance_adapters.terraform.drafting import draft_table
from conformance_adapters.terraform.provider_schema import ProviderSchema
from tests.adapters.terraform.test_drafting import FLAG, FLAT, NEEDED, NUMBER, OUTPUT, TEXT
from tests.adapters.terraform.test_tables import nested


def drafted(resources, data_sources=None):
    def blocks(found):
        return {n: {"block": {"attributes": {"id": OUTPUT, **a}}} for n, a in found.items()}

    data = {
        "resource_schemas": blocks(resources),
        "data_source_schemas": blocks(data_sources or {}),
    }
    schema = ProviderSchema.parse(json.dumps({"provider_schemas": {"a.b/me/my": data}}))
    text = draft_table(schema, title="mine", source="a.b/me/my", reattach=None).text
    return yaml.safe_load(text)["kinds"], text.replace("\n  #", "")


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ({"status": TEXT}, {}),
        ({"status": OUTPUT, "desired_state": TEXT}, {"to": "desired_state"}),
        ({"is_paused": FLAG}, {"to": "is_paused", "values": {"paused": True, "active": False}}),
        ({"enabled": FLAG}, {"to": "enabled", "values": {"paused": False, "active": True}}),
    ],
)
def test_pausing_is_drafted_in_the_providers_words(attributes, expected):
    kinds, _ = drafted({"my_deployment": FLAT["my_deployment"] | attributes})
    assert kinds["deployment"]["fields"]["status"] == expected


def test_a_resources_outputs_are_what_it_computes_under_the_apis_names():
    schedule = nested(expression=NEEDED, timezone=NEEDED, last_run_at=OUTPUT)
    more = {"schedule": schedule, "created_at": OUTPUT, "etag": OUTPUT, "agent_type": OUTPUT}
    kinds, text = drafted({"my_deployment": FLAT["my_deployment"] | more})
    assert kinds["deployment"]["outputs"] == {
        "id": {},
        "schedule.last_run_at": {},
        "created_at": {},
    }
    assert "not seen to agree with the service: agent_type." in text


def test_a_skills_version_is_an_output_under_any_name():
    kinds, _ = drafted({"my_skill": FLAT["my_skill"]})
    assert kinds["skill"]["outputs"]["latest_version"] == {"from": "latest_version_id"}


def test_a_data_source_shows_a_field_under_the_name_that_its_resource_has():
    shown = {"id": NEEDED, "agent_id": OUTPUT, "agent_version": NUMBER, "paused": FLAG}
    resource = FLAT["my_deployment"] | {"paused": FLAG}
    kinds, _ = drafted({"my_deployment": resource}, {"my_deployment": shown})
    assert kinds["deployment"]["data_sources"]["my_deployment"]["outputs"] == {
        "id": {},
        "agent_id": {"from": "agent.id"},
        "agent_version": {"from": "agent.version"},
        "paused": {"from": "status", "values": {"paused": True, "active": False}},
    }


def test_what_has_another_shape_or_is_secret_is_no_output_but_its_neighbours_are():
    hosts = {"type": ["map", "string"], "computed": True}
    auth = nested(
        token=OUTPUT | {"sensitive": True},
        secret_name=OUTPUT,
        networking=nested(allowed_hosts=hosts),
    )
    resource = {"vault_id": NEEDED, "auth": nested(type=NEEDED)}
    source = {"vault_id": NEEDED, "credential_id": NEEDED, "id": TEXT, "auth": auth}
    kinds, _ = drafted({"my_credential": resource}, {"my_credential": source})
    assert kinds["vault_credential"]["data_sources"]["my_credential"] == {
        "by": {"vault_id": "vault_id", "credential_id": "id"},
        "outputs": {"credential_id": {"from": "id"}, "vault_id": {}, "auth.secret_name": {}},
    }


def test_an_object_may_be_shown_as_a_list_of_one():
    networking = ["list", ["object", {"allowed_hosts": ["set", "string"]}]]
    config = {"type": ["list", ["object", {"networking": networking}]], "computed": True}
    source = {"id": NEEDED, "config": config}
    kinds, _ = drafted({"my_environment": {"name": NEEDED}}, {"my_environment": source})
    assert kinds["environment"]["data_sources"]["my_environment"]["outputs"]["config"] == {}


@pytest.mark.parametrize(
    ("name", "attributes", "why"),
    [
        ("my_vault", {"id": NEEDED, "region": NEEDED}, "it needs a value for `region`"),
        ("my_vault", {"display_name": TEXT}, "it needs a way to take an id"),
        ("my_other_vault", {"id": NEEDED}, "it was not seen to show a sample"),
    ],
)
def test_a_data_source_in_doubt_is_left_out_with_its_reason(name, attributes, why):
    kinds, text = drafted({"my_vault": FLAT["my_vault"]}, {name: attributes})
    assert "data_sources" not in kinds["vault"]
    assert f"The data source {name} is left out, since {why}." in text
