"""Resources in the shapes that published providers have, for testing the rules of tables.

Each turns its attributes into those of a plain resource, and leaves the work to that one. They
notice no drift, so they are for cases that edit only the files.
"""

import base64
import tempfile
from abc import abstractmethod
from pathlib import Path
from typing import ClassVar

from tf.blocks import SetNestedBlock
from tf.schema import Attribute, Block, NestedBlock, Schema
from tf.types import Number, Unknown

from .api import Api, Refusal
from .base import Managed
from .credential import VaultCredential
from .objects import Agent, Environment, JsonObject, Vault
from .skill import Skill
from .values import Json, JsonText, NestedAttribute, Text, TextList, same


def _text(name: str, *, required: bool = False) -> Attribute:
    return Attribute(name, Text(), required=required, optional=not required)


def _given(value: Json) -> Json:
    return {key: item for key, item in value.items() if item is not None}


def _tagged(wrapper: Json) -> Json:
    ((variant, value),) = _given(wrapper).items()
    return {"type": variant, **_given(value)}


class Shaped(Managed):
    plain: ClassVar[type[JsonObject | Skill]]
    attributes: ClassVar[list[Attribute]]
    blocks: ClassVar[list[NestedBlock]] = []

    def __init__(self, api: Api) -> None:
        super().__init__(api)
        self._plain = self.plain(api)

    @classmethod
    def get_name(cls) -> str:
        return cls.plain.get_name()

    @classmethod
    def get_schema(cls) -> Schema:
        outputs = [
            Attribute("id", Text(), computed=True),
            Attribute("plain", JsonText(), computed=True),
        ]
        return Schema([*cls.attributes, *outputs], version=0, block_types=cls.blocks)

    @abstractmethod
    def translate(self, values: Json, before: Json | None) -> Json:
        """Return the attributes of the plain resource."""

    def make(self, planned: Json) -> Json:
        unset = dict.fromkeys(attribute.name for attribute in self.plain.get_schema().attributes)
        made = self._plain.make(unset | self.translate(planned, None))
        return planned | {"id": made["id"], "plain": made}

    def refresh(self, state: Json) -> Json | None:
        return state

    def foresee(self, state: Json, proposed: Json) -> Json:
        return proposed if same(state, proposed) else proposed | {"plain": Unknown}

    def change(self, state: Json, planned: Json) -> Json:
        old = state["plain"]
        new = self._plain.foresee(old, old | self.translate(planned, state))
        return planned | {"plain": self._plain.change(old, new)}

    def remove(self, state: Json) -> None:
        self._plain.remove(state["plain"])

    def adopt(self, import_id: str) -> Json | None:
        raise Refusal("Resource Import Not Implemented")


class ShapedAgent(Shaped):
    """Has one field in several attributes, a list split by variant, and nested blocks."""

    plain = Agent
    attributes: ClassVar = [
        _text("name", required=True),
        _text("model", required=True),
        _text("model_speed"),
        NestedAttribute("mcp_toolsets", [_text("mcp_server_name", required=True)], many=True),
        NestedAttribute(
            "custom_tools", [_text(n) for n in ("name", "description", "input_schema")], many=True
        ),
    ]
    blocks: ClassVar = [SetNestedBlock("mcp_servers", Block([_text("name"), _text("url")]))]

    def translate(self, values: Json, before: Json | None) -> Json:
        tools = [{"type": "mcp_toolset", **tool} for tool in values["mcp_toolsets"] or []]
        tools += [
            {"type": "custom", **tool, "input_schema": JsonText().decode(tool["input_schema"])}
            for tool in values["custom_tools"] or []
        ]
        return {
            "name": values["name"],
            "model": _given({"id": values["model"], "speed": values["model_speed"]}),
            "tools": tools,
            "mcp_servers": [{"type": "url", **server} for server in values["mcp_servers"]],
        }


class ShapedEnvironment(Shaped):
    """Has tagged unions as wrappers keyed by their variant, and requires what the API does not."""

    plain = Environment
    _limited = NestedAttribute("limited", [Attribute("allowed_hosts", TextList(), optional=True)])
    _networking = NestedAttribute("networking", [_limited, NestedAttribute("unrestricted", [])])
    attributes: ClassVar = [
        _text("name", required=True),
        NestedAttribute("config", [NestedAttribute("cloud", [_networking])], required=True),
    ]

    def translate(self, values: Json, before: Json | None) -> Json:
        config = _tagged(values["config"])
        if "networking" in config:
            config["networking"] = _tagged(config["networking"])
        return {"name": values["name"], "config": config}


class ShapedSkill(Shaped):
    """Takes its files as a list of objects."""

    plain = Skill
    attributes: ClassVar = [
        _text("display_title"),
        NestedAttribute(
            "files", [_text("path"), _text("content_base64")], many=True, required=True
        ),
    ]

    def translate(self, values: Json, before: Json | None) -> Json:
        folder = tempfile.mkdtemp()
        for file in values["files"]:
            path = Path(folder, file["path"])
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(base64.b64decode(file["content_base64"]))
        return {"display_name": values["display_title"], "source_dir": folder}


class ShapedVault(Shaped):
    plain = Vault
    attributes: ClassVar = [_text("display_name", required=True)]

    def translate(self, values: Json, before: Json | None) -> Json:
        return {"display_name": values["display_name"]}


class ShapedCredential(Shaped):
    """Sends its secret again only when the version beside it moves."""

    plain = VaultCredential
    attributes: ClassVar = [
        *(_text(name, required=True) for name in ("vault_id", "display_name", "mcp_server_url")),
        _text("token"),
        Attribute("token_wo_version", Number(), optional=True),
    ]

    def translate(self, values: Json, before: Json | None) -> Json:
        auth = {"type": "static_bearer", **{k: values[k] for k in ("mcp_server_url", "token")}}
        if before and before["token_wo_version"] == values["token_wo_version"]:
            auth = before["plain"]["auth"]
        return {"auth": auth, **{name: values[name] for name in ("vault_id", "display_name")}}
