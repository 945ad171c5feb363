"""A provider's own schema, as `terraform providers schema -json` prints it."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from conformance import Program
from conformance_adapters.terraform.files.hcl import literal
from conformance_adapters.terraform.running.launch import TERRAFORM_ENV, Provider
from conformance_adapters.terraform.running.output import Json, reading


@dataclass(frozen=True, kw_only=True)
class Attribute:
    """An attribute, a nested block or a whole resource."""

    type: str = "object"
    """That of the value, or of each entry: `string`, `number`, `bool`, `object` or `dynamic`."""
    collection: str | None = None
    """`list`, `set` or `map`, if it has entries."""
    children: Mapping[str, "Attribute"] = field(default_factory=dict)
    is_block: bool = False
    required: bool = False
    settable: bool = True
    computed: bool = False
    write_only: bool = False
    sensitive: bool = False
    description: str = ""

    @property
    def is_list(self) -> bool:
        return self.collection in ("list", "set")

    @property
    def is_string(self) -> bool:
        return self.type == "string" and not self.collection

    def inputs(self) -> dict[str, "Attribute"]:
        return {name: child for name, child in self.children.items() if child.settable}

    def find(self, path: tuple[str, ...]) -> "Attribute | None":
        child = self.inputs().get(path[0])
        return child.find(path[1:]) if child and path[1:] else child

    def unmasked(self, value: Any) -> Any:
        """Return the part of a value that Terraform would print."""
        if self.sensitive or self.write_only:
            return None
        if isinstance(value, list):
            return [self.unmasked(entry) for entry in value]
        if not isinstance(value, dict) or not self.children:
            return value
        if self.collection == "map":
            return [replace(self, collection=None).unmasked(entry) for entry in value.values()]
        return [child.unmasked(value.get(name)) for name, child in self.children.items()]

    def shown_at(self, path: tuple[str, ...]) -> "Attribute | None":
        """Find an attribute, whether or not it can be set."""
        child = self.children.get(path[0])
        return child.shown_at(path[1:]) if child and path[1:] else child


@dataclass(frozen=True)
class ProviderSchema:
    provider: Attribute
    resources: Mapping[str, Attribute]
    data_sources: Mapping[str, Attribute] = field(default_factory=dict)

    @classmethod
    def parse(cls, text: str) -> Self:
        with reading("the provider's schema"):
            (schema,) = json.loads(text)["provider_schemas"].values()
            resources, sources = (
                {name: _block(each["block"]) for name, each in schema.get(key, {}).items()}
                for key in ("resource_schemas", "data_source_schemas")
            )
            return cls(_block(schema.get("provider", {}).get("block", {})), resources, sources)

    def dropped_by(self, later: "ProviderSchema") -> dict[str, list[str]]:
        """Return by resource type what can be set here, and not in the later release."""
        dropped = {
            name: list(_dropped(resource, later.resources[name]))
            if name in later.resources
            else [name]
            for name, resource in self.resources.items()
        }
        return {name: paths for name, paths in dropped.items() if paths}

    @classmethod
    def ask(cls, terraform: Program, provider: Provider, source: str) -> Self:
        """Ask the binary. The provider is not configured for this, so it calls no service."""
        with tempfile.TemporaryDirectory(prefix="cf-") as folder, provider.installed(source) as env:
            required = f"  required_providers {{\n    it = {{ source = {literal(source)} }}\n  }}"
            Path(folder, "main.tf").write_text(f"terraform {{\n{required}\n}}\n", encoding="utf-8")
            arguments = (f"-chdir={folder}", "providers", "schema", "-json", "-no-color")
            return cls.parse(terraform.output(*arguments, env=TERRAFORM_ENV | env))


def _dropped(earlier: Attribute, later: Attribute) -> Iterator[str]:
    kept = later.inputs()
    for name, child in earlier.inputs().items():
        if name in kept:
            yield from (f"{name}.{path}" for path in _dropped(child, kept[name]))
        else:
            yield name


def _block(block: Json) -> Attribute:
    children = {name: _attribute(data) for name, data in block.get("attributes", {}).items()}
    for name, data in block.get("block_types", {}).items():
        children[name] = replace(
            _block(data["block"]),
            is_block=True,
            collection=_collection(data["nesting_mode"]),
            required=data.get("min_items", 0) > 0,
        )
    return Attribute(children=children, description=block.get("description", ""))


def _attribute(data: Json) -> Attribute:
    if nested := data.get("nested_type"):
        shape = replace(_block(nested), collection=_collection(nested["nesting_mode"]))
    else:
        shape = _typed(data["type"])
    return replace(
        shape,
        required=data.get("required", False),
        settable=data.get("required", False) or data.get("optional", False),
        computed=data.get("computed", False),
        write_only=data.get("write_only", False),
        sensitive=data.get("sensitive", False),
        description=data.get("description", ""),
    )


def _typed(written: Any) -> Attribute:
    if isinstance(written, str):
        return Attribute(type=written)
    kind, inner = written[:2]
    if kind == "object":
        return Attribute(children={name: _typed(child) for name, child in inner.items()})
    return Attribute(type="dynamic") if kind == "tuple" else replace(_typed(inner), collection=kind)


def _collection(nesting_mode: str) -> str | None:
    return None if nesting_mode in ("single", "group") else nesting_mode
