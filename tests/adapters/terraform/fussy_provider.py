"""A test-only provider with habits that its schema does not tell, for drafts to find out."""

import json

from testing_provider.api import Refusal
from testing_provider.base import Managed
from testing_provider.main import serve
from testing_provider.provider import TestingProvider
from testing_provider.values import Text, TextMap
from tf.iface import DataSource
from tf.schema import Attribute, Schema
from tf.types import Bool, Set, Unknown

_OF_A_MEMORY = ("store_id", "path", "content")


def optional(name, kind=None, **more):
    return Attribute(name, kind or Text(), optional=True, **more)


class Fussy(Managed):
    """It notices no drift."""

    @classmethod
    def get_name(cls):
        return cls.collection.removesuffix("s")

    @classmethod
    def get_schema(cls):
        return Schema([Attribute("id", Text(), computed=True), *cls.attributes], version=0)

    def make(self, planned):
        planned = {key: None if value is Unknown else value for key, value in planned.items()}
        body = {key: value for key, value in self.body(planned).items() if value is not None}
        return planned | {"id": self.api.post(self.collection, body)["id"]}

    def refresh(self, state):
        return state

    def foresee(self, state, proposed):
        return proposed

    def change(self, state, planned):
        self.api.post(f"{self.collection}/{state['id']}", self.body(planned))
        return planned

    def remove(self, state):
        self.api.post(f"{self.collection}/{state['id']}/archive")

    def adopt(self, import_id):
        return {"id": import_id}


class Agent(Fussy):
    """Its `model` and `tools` are JSON, and its `skills` are names with commas between them."""

    collection = "agents"
    attributes = (
        Attribute("name", Text(), required=True),
        Attribute("model", Text(), required=True),
        optional("system", computed=True),
        optional("tools", computed=True),
        optional("skills"),
        optional("metadata", TextMap()),
    )

    def validate(self, diags, type_name, config):
        if config["metadata"] == {}:
            diags.add_error("metadata must not be empty")
        if not config["model"].startswith(('"', "{")):
            diags.add_error("model must be JSON")

    def body(self, values):
        names = values["skills"].split(",") if values["skills"] else []
        return {
            **{key: values[key] for key in ("name", "system", "metadata")},
            **{key: json.loads(values[key] or "null") for key in ("model", "tools")},
            "skills": [{"type": "anthropic", "skill_id": name} for name in names],
        }


class Environment(Fussy):
    """It demands a description, and its hosts are a set."""

    collection = "environments"
    attributes = (
        Attribute("name", Text(), required=True),
        optional("description"),
        optional("metadata", TextMap()),
        optional("networking_type"),
        optional("allowed_hosts", Set(Text())),
    )

    def validate(self, diags, type_name, config):
        if config["description"] is None:
            diags.add_error("give it a description")

    def body(self, values):
        networking = {"type": values["networking_type"] or "unrestricted"}
        if values["allowed_hosts"]:
            networking["allowed_hosts"] = sorted(values["allowed_hosts"])
        config = {"type": "cloud", "networking": networking}
        return {"config": config, **{k: values[k] for k in ("name", "description", "metadata")}}


class Vault(Fussy):
    """An import does not read its name, a change of which replaces it. One setting deletes it."""

    collection = "vaults"
    attributes = (
        Attribute("name", Text(), required=True, requires_replace=True),
        optional("purge", Bool()),
        optional("remove_quietly", Bool()),
    )

    def remove(self, state):
        if state["purge"]:
            self.api.delete(f"{self.collection}/{state['id']}")
        else:
            super().remove(state)

    def body(self, values):
        return {"display_name": values["name"]}

    def adopt(self, import_id):
        return {"id": import_id, "name": None, "purge": None, "remove_quietly": None}


class MemoryStore(Fussy):
    """An import fills in an attribute that is no field of the API."""

    collection = "memory_stores"
    attributes = (Attribute("name", Text(), required=True), optional("tint"))

    def body(self, values):
        return {"name": values["name"]}

    def adopt(self, import_id):
        name = self.api.get(f"{self.collection}/{import_id}")["name"]
        return {"id": import_id, "name": name, "tint": "grey"}


class Memory(Fussy):
    """It has its own word for its store, and a comma in the id of an import."""

    collection = "memorys"
    attributes = tuple(Attribute(name, Text(), required=True) for name in _OF_A_MEMORY)

    def make(self, planned):
        body = {key: planned[key] for key in ("path", "content")}
        return planned | {"id": self.api.post(self.below(planned["store_id"]), body)["id"]}

    def remove(self, state):
        self.api.delete(f"{self.below(state['store_id'])}/{state['id']}")

    def adopt(self, import_id):
        if "," not in import_id:
            raise Refusal("give the store and the memory")
        store, memory = import_id.split(",")
        return dict.fromkeys(_OF_A_MEMORY) | {"id": memory, "store_id": store}

    def below(self, store):
        return f"memory_stores/{store}/memories"


class EnvironmentLookup(DataSource):
    """Its `type` is that of the config, its `scope` is a bug, and its `state` is its own."""

    shown = ("id", "type", "networking_type", "scope", "state")

    def __init__(self, api):
        self.api = api

    @classmethod
    def get_name(cls):
        return "environment"

    @classmethod
    def get_schema(cls):
        computed = (Attribute(name, Text(), computed=True) for name in cls.shown)
        return Schema([Attribute("environment_id", Text(), required=True), *computed], version=0)

    def read(self, ctx, config):
        found = self.api.get(f"environments/{config['environment_id']}")["config"]
        values = ("lookup", found["type"], found["networking"]["type"], "wrong", "read")
        return config | dict(zip(self.shown, values, strict=True))


class FussyProvider(TestingProvider):
    def get_model_prefix(self):
        return "fussy_"

    def get_provider_schema(self, diags):
        attributes = super().get_provider_schema(diags).attributes
        return Schema([*attributes, optional("admin_api_key", sensitive=True)])

    def configure_provider(self, diags, config):
        super().configure_provider(diags, config)
        if config["admin_api_key"] != config["api_key"]:
            diags.add_error("the admin key is missing")

    def get_data_sources(self):
        return [EnvironmentLookup]

    def new_data_source(self, klass):
        return self.new_resource(klass)

    def get_resources(self):
        return Fussy.__subclasses__()


if __name__ == "__main__":
    serve(FussyProvider())
