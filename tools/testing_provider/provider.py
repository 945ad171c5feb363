"""The provider block, and the resources that it offers."""

from typing import Any

from tf.iface import DataSource, Provider, Resource
from tf.schema import Attribute, Schema
from tf.utils import Diagnostics

from . import shaped
from .api import Api, ApiError
from .credential import VaultCredential
from .lookup import VaultLookup
from .objects import Agent, Deployment, Environment, MemoryStore, Vault
from .skill import Skill
from .values import Text


class TestingProvider(Provider):
    def __init__(self) -> None:
        self._api = Api()

    def full_name(self) -> str:
        return "example.com/conformance/testing"

    def get_model_prefix(self) -> str:
        return "testing_"

    def get_provider_schema(self, diags: Diagnostics) -> Schema:
        return Schema(
            [
                # Required, so that the real service is never a default.
                Attribute("base_url", Text(), required=True),
                Attribute("api_key", Text(), required=True, sensitive=True),
            ]
        )

    def validate_config(self, diags: Diagnostics, config: dict[str, Any]) -> None:
        """The schema says it all."""

    def configure_provider(self, diags: Diagnostics, config: dict[str, Any]) -> None:
        self._api = Api(config["base_url"], config["api_key"])

    def get_data_sources(self) -> list[type[DataSource]]:
        return [VaultLookup]

    def new_data_source(self, klass: Any) -> DataSource:
        source: DataSource = klass(self._api)
        return source

    def get_resources(self) -> list[Any]:
        return [Agent, Deployment, Environment, MemoryStore, Skill, Vault, VaultCredential]

    def new_resource(self, klass: Any) -> Resource:
        resource: Resource = klass(self._api)
        return resource


class ShapedProvider(TestingProvider):
    """Checks, as it is configured, that its key belongs to the organization that it is given."""

    def get_model_prefix(self) -> str:
        return "shaped_"

    def get_provider_schema(self, diags: Diagnostics) -> Schema:
        organization = Attribute("organization_id", Text(), required=True)
        return Schema([*super().get_provider_schema(diags).attributes, organization])

    def configure_provider(self, diags: Diagnostics, config: dict[str, Any]) -> None:
        super().configure_provider(diags, config)
        try:
            if self._api.get("organizations/me")["id"] != config["organization_id"]:
                diags.add_error("the key belongs to another organization")  # type: ignore[no-untyped-call]
        except ApiError as error:
            diags.add_error(str(error))  # type: ignore[no-untyped-call]

    def get_data_sources(self) -> list[type[DataSource]]:
        return []

    def get_resources(self) -> list[Any]:
        return shaped.Shaped.__subclasses__()
