"""The data source of a vault."""

from typing import Any

from tf.iface import DataSource
from tf.schema import Attribute, Schema

from .api import Api, ApiError
from .values import Json, Text, TextMap


class VaultLookup(DataSource):
    def __init__(self, api: Api) -> None:
        self.api = api

    @classmethod
    def get_name(cls) -> str:
        return "vault"

    @classmethod
    def get_schema(cls) -> Schema:
        return Schema(
            [
                Attribute("id", Text(), required=True),
                Attribute("display_name", Text(), computed=True),
                Attribute("metadata", TextMap(), computed=True),
            ]
        )

    def read(self, ctx: Any, config: Json) -> Json | None:
        try:
            remote = self.api.get(f"vaults/{config['id']}")
        except ApiError as error:
            ctx.diagnostics.add_error(str(error))
            return None
        return {key: remote[key] for key in ("id", "display_name", "metadata")}
