"""Lists every field of a kind's body, nested ones too, from its schema.

The coverage table and the mechanical mutants both count against this list.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from conformance._families.reconcile.cases.kinds import create_schema, update_schema
from conformance._format.paths import segments

Schema = Mapping[str, Any]
Shape = Literal["text", "number", "flag", "choice", "list", "mapping", "object"]

# The user chooses the keys of these, so each is one field.
_MAPPINGS = ("metadata", "input_schema")
_SHAPES: Mapping[str, Shape] = {
    "array": "list",
    "boolean": "flag",
    "integer": "number",
    "number": "number",
    "object": "object",
    "string": "text",
}


@dataclass(frozen=True)
class BodyField:
    kind: str
    path: str
    """Dotted, with `[]` for any entry of a list: `tools[].configs[].enabled`."""
    shape: Shape
    required: bool
    """Whether whatever holds the field always has it."""
    choices: tuple[str, ...] = ()
    """The values of a choice, or those types of an object that need no other key."""


@cache
def body_fields(kind: str) -> tuple[BodyField, ...]:
    """Return the fields in order of path.

    A path that several variants share is one field. A key with one possible value, such as a
    `type`, is no field: the object that it belongs to is one.
    """
    whole = create_schema(kind).definition
    return tuple(sorted(_fields_of(kind, whole, [whole], ""), key=lambda field: field.path))


@cache
def update_paths(kind: str) -> frozenset[str]:
    """Return the paths of the fields that an update can name. A skill has no update."""
    if kind == "skill":
        return frozenset()
    whole = update_schema(kind).definition
    return frozenset(field.path for field in _fields_of(kind, whole, [whole], ""))


def variants(whole: Schema, schema: Schema) -> list[Schema]:
    """Return the plain schemas that a reference or a union stands for."""
    if "$ref" in schema:
        return variants(whole, whole["$defs"][schema["$ref"].rpartition("/")[2]])
    if options := schema.get("anyOf", schema.get("oneOf")):
        return [variant for option in options for variant in variants(whole, option)]
    return [schema]


@cache
def field_path(path: str) -> str:
    """Turn a path of a case, such as `tools[name=a].type`, into the form of `BodyField.path`."""
    parts = ("[]" if part.isdigit() or "=" in part else f".{part}" for part in segments(path))
    return "".join(parts).lstrip(".")


def _fields_of(kind: str, whole: Schema, holders: list[Schema], prefix: str) -> Iterator[BodyField]:
    options: dict[str, list[Schema]] = defaultdict(list)
    optional = set()
    for holder in holders:
        for key, schema in holder.get("properties", {}).items():
            options[key] += [each for each in variants(whole, schema) if each.get("type") != "null"]
            if key not in holder.get("required", ()):
                optional.add(key)
    for key, schemas in options.items():
        if not all("const" in schema for schema in schemas):
            yield from _field(kind, whole, prefix + key, schemas, required=key not in optional)


def _field(
    kind: str, whole: Schema, path: str, schemas: list[Schema], *, required: bool
) -> Iterator[BodyField]:
    # Where text is short for an object, the service returns the object.
    objects = [schema for schema in schemas if "properties" in schema]
    if path.rpartition(".")[2] in _MAPPINGS:
        yield BodyField(kind, path, "mapping", required)
    elif objects:
        yield BodyField(kind, path, "object", required, _bare_types(objects))
        yield from _fields_of(kind, whole, objects, f"{path}.")
    elif "enum" in schemas[0]:
        yield BodyField(kind, path, "choice", required, tuple(schemas[0]["enum"]))
    else:
        yield BodyField(kind, path, _SHAPES[schemas[0].get("type", "string")], required)
        items = [v for each in schemas if "items" in each for v in variants(whole, each["items"])]
        yield from _fields_of(kind, whole, items, f"{path}[].")


def _bare_types(objects: list[Schema]) -> tuple[str, ...]:
    bare = (each for each in objects if each.get("required") == ["type"])
    return tuple(dict.fromkeys(each["properties"]["type"]["const"] for each in bare))
