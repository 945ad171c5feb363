"""The shape of a request body, read from its JSON Schema."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from conformance import Adapter

Json = Mapping[str, Any]


@dataclass(frozen=True)
class Shape:
    """All the forms that one value may take. For a list, they are those of its entries."""

    forms: tuple[Json, ...]
    definitions: Json
    is_list: bool = False

    @classmethod
    def of_kind(cls, kind: str) -> Self:
        schema = Adapter.body_schema(kind)
        return cls((schema,), schema.get("$defs", {}))

    @property
    def objects(self) -> list[Json]:
        return [form for form in self.forms if "properties" in form or form.get("type") == "object"]

    @property
    def may_be_scalar(self) -> bool:
        return len(self.objects) < len(self.forms)

    @property
    def is_open(self) -> bool:
        """Whether an object may hold keys of the user's choice, as `metadata` does."""
        return any(form.get("additionalProperties") is not False for form in self.objects)

    @property
    def holds_only_strings(self) -> bool:
        """Whether an object's keys are of the user's choice, and each value is a string."""
        values = [form.get("additionalProperties", True) for form in self.objects]
        return all(
            isinstance(value, Mapping)
            and all(f.get("type") == "string" for f in self._forms(value))
            for value in values
        )

    @property
    def only_value(self) -> Any:
        """The value, if there can be just one."""
        values = [v for form in self.forms for v in form.get("enum", [form.get("const")])]
        return values[0] if values and all(value == values[0] for value in values) else None

    def key_names(self) -> list[str]:
        return list({key: None for form in self.objects for key in form.get("properties", {})})

    def requires(self, key: str) -> bool:
        return all(key in form.get("required", ()) for form in self.objects)

    def key(self, name: str) -> "Shape":
        properties = [form.get("properties", {}) for form in self.objects]
        forms = [form for found in properties if name in found for form in self._forms(found[name])]
        entries = [
            entry for form in forms if "items" in form for entry in self._forms(form["items"])
        ]
        return Shape(tuple(entries or forms), self.definitions, is_list=bool(entries))

    def variants(self, tag: str = "type") -> dict[str, "Shape"]:
        found = {}
        for form in self.objects:
            shape = Shape((form,), self.definitions)
            if isinstance(value := shape.key(tag).only_value, str):
                found[value] = shape
        return found

    def _forms(self, schema: Json) -> Iterator[Json]:
        if "$ref" in schema:
            yield from self._forms(self.definitions[schema["$ref"].rpartition("/")[2]])
        elif choices := schema.get("anyOf") or schema.get("oneOf"):
            for choice in choices:
                yield from self._forms(choice)
        elif schema.get("type") != "null":
            yield schema
