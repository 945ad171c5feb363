"""Matches a provider's data sources to a kind, and finds how each is asked for one object."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from conformance_adapters.terraform.drafting.kinds import KindDraft, endings
from conformance_adapters.terraform.provider_schema import Attribute, ProviderSchema


@dataclass(frozen=True)
class DataSource:
    type: str
    shown: Attribute
    """The data source itself, or an entry of its list."""
    by: dict[str, str]
    list: str | None
    lacking: tuple[str, ...]
    """The arguments that it needs, and that no attribute of the resource can give."""

    def written(self) -> dict[str, Any]:
        is_default = self.by == ({} if self.list else {"id": "id"})
        return ({} if is_default else {"by": self.by}) | ({"list": self.list} if self.list else {})


def data_sources(draft: KindDraft, schema: ProviderSchema) -> Iterator[DataSource]:
    singular = endings(draft.name)
    plural = tuple(re.sub(r"y$", "ie", each) + end for each in singular for end in ("s", "_list"))
    # An agent's version is the whole agent as it was. A skill's is an object of another shape.
    versions = tuple(f"{each}_version" for each in singular if draft.name == "agent")
    for name, source in schema.data_sources.items():
        if name.endswith(singular + versions):
            yield _one(draft, name, source, is_version=name.endswith(versions))
        elif name.endswith(plural) and (listed := _list(source)):
            by = _parent(draft, source)
            yield DataSource(name, source.children[listed], by, listed, _lacking(source, by))


def _one(draft: KindDraft, name: str, source: Attribute, *, is_version: bool) -> DataSource:
    by, inputs = _parent(draft, source), source.inputs()
    # HashiCorp's older library gives every data source an optional `id`, so that comes last.
    ids = (f"{draft.name}_id", f"{draft.name.rpartition('_')[2]}_id", "id")
    found = sorted((each for each in ids if each in inputs), key=lambda n: not inputs[n].required)
    by[next(iter(found), "id")] = "id"
    needs_version = is_version or inputs.get("version", Attribute()).required
    if needs_version and "version" in inputs and "version" in draft.rules:
        by["version"] = draft.rules["version"]
    lacking = _lacking(source, by) or (() if found else ("a way to take an id",))
    return DataSource(name, source, by, None, lacking)


def _parent(draft: KindDraft, source: Attribute) -> dict[str, str]:
    if not (attribute := draft.parent_attribute):
        return {}
    names = (attribute, draft.parent_field)
    return next(({name: attribute} for name in names if name and name in source.inputs()), {})


def _list(source: Attribute) -> str | None:
    lists = [name for name, each in source.children.items() if each.is_list]
    return next((name for name in lists if "id" in source.children[name].children), None)


def _lacking(source: Attribute, by: dict[str, str]) -> tuple[str, ...]:
    needed = (name for name, each in source.inputs().items() if each.required)
    return tuple(f"a value for `{name}`" for name in needed if name not in by)
