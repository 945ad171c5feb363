"""Offers the fuzzer those parts of the body schemas that every adapter can say.

It finds them by rendering a small body for each variant of each field, so no tool runs.
"""

import copy
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from conformance._base.errors import Unsupported
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.authoring import rules, vocabulary
from conformance._families.reconcile.authoring.fields import Schema, variants
from conformance._families.reconcile.cases.features import SUBJECT, features, helpers, subject
from conformance._families.reconcile.cases.kinds import KINDS, create_schema
from conformance._families.reconcile.cases.states import initial_state, with_refs, with_written_refs
from conformance._format.values import map_text

Json = dict[str, Any]
Wrap = Callable[[Any], Json]
"""Puts a value at its place in an otherwise least body."""


class Source:
    def __init__(self, adapters: Sequence[Adapter]) -> None:
        self.capabilities = frozenset.intersection(*(frozenset(a.capabilities) for a in adapters))
        self._adapters = adapters
        self._least: dict[str, Json] = {}
        self._refused: set[tuple[int, str]] = set()
        self._references: set[tuple[str, str]] = set()
        self._known: dict[tuple[int, str], list[Schema]] = {}
        # In this order, what a kind refers to comes before it.
        for kind in reversed(KINDS):
            if least := next(filter(self._renders, self._candidates(kind)), None):
                self._least[kind] = least
        for kind, least in self._least.items():
            body = least.get("body", {})
            self._probe_keys(kind, create_schema(kind).definition, "", body, lambda whole: whole)
        self._known.clear()

    @property
    def kinds(self) -> frozenset[str]:
        return frozenset(self._least)

    def needed(self, kind: str) -> frozenset[str]:
        """Return the top-level fields that the service or an adapter cannot do without."""
        required = create_schema(kind).definition.get("required", ())
        return frozenset({*required, *self._least[kind].get("body", ())})

    def can_say(self, kind: str, field: str) -> bool:
        schema = create_schema(kind).definition["properties"].get(field)
        return bool(schema and self.variants(kind, schema, field))

    def takes_reference(self, kind: str, path: str) -> bool:
        """Say whether a reference may stand for a whole entry of the list at this path."""
        return (kind, path) in self._references

    def variants(self, kind: str, schema: Schema, path: str) -> list[Schema]:
        """Return the plain schemas that `schema` stands for, less those that cannot be used."""
        if (id(schema), path) not in self._known:
            plain = variants(create_schema(kind).definition, schema)
            usable = [each for each in plain if self._is_usable(kind, each, path)]
            only_null = all(each.get("type") == "null" for each in usable)
            self._known[id(schema), path] = [] if only_null else usable
        return self._known[id(schema), path]

    def _is_usable(self, kind: str, schema: Schema, path: str) -> bool:
        properties = schema.get("properties", {})
        left_out = properties.get("type", {}).get("const") in vocabulary.LEFT_OUT_TYPES
        left_out |= path in KINDS[kind].switches and "pause" not in self.capabilities
        if left_out or (id(schema), path) in self._refused:
            return False
        slot = KINDS[kind].slots.get(path) if schema.get("type") == "string" else None
        if slot and slot.target not in self._least:
            return False
        parts = [(properties[key], f"{path}.{key}") for key in schema.get("required", ())]
        parts += [(schema["items"], f"{path}[]")] if "items" in schema else []
        return all(self.variants(kind, *part) for part in parts)

    def _candidates(self, kind: str) -> Iterator[Json]:
        """Yield the least resource, and then each with one field that a tool might require."""
        options = [[], *([part] for parts in features(kind).values() for part in parts)]
        for parts in options if all(each.supports(kind) for each in self._adapters) else ():
            resource = subject(kind, parts)
            # Here each other resource is named after its kind.
            kinds = {name: other["kind"] for name, other in helpers(resource).items()}
            if self._least.keys() >= set(kinds.values()):
                yield with_written_refs(with_refs(resource), kinds)

    def _renders(self, resource: Json) -> bool:
        others = {
            kind: map_text(least, partial(_relabelled, kind)) for kind, least in self._least.items()
        }
        try:
            for adapter in self._adapters:
                adapter.render(initial_state({**others, SUBJECT: resource}))
        except Unsupported:
            return False
        return True

    def _says(self, kind: str, body: Json) -> bool:
        whole = rules.make_valid(kind, copy.deepcopy(body))
        return self._renders({**self._least[kind], "body": whole})

    def _probe_keys(self, kind: str, schema: Schema, path: str, least: Json, wrap: Wrap) -> None:
        for key, inner in schema.get("properties", {}).items():
            at = f"{path}.{key}".lstrip(".")
            if not at.endswith(vocabulary.LEFT_OUT) and not path.endswith("input_schema"):
                self._probe(kind, inner, at, partial(_wrap_key, wrap, least, key))

    def _probe(self, kind: str, schema: Schema, path: str, wrap: Wrap) -> None:
        slot = KINDS[kind].slots.get(path)
        if slot and slot.target in self._least and self._says(kind, wrap({"$ref": slot.target})):
            self._references.add((kind, path))
        for variant in self.variants(kind, schema, path):
            if "items" in variant:
                self._probe(kind, variant["items"], f"{path}[]", lambda item: wrap([item]))
            elif variant.get("type") != "null":
                least = self._least_value(kind, variant, path)
                if self._says(kind, wrap(least)):
                    self._probe_keys(kind, variant, path, least, wrap)
                else:
                    self._refused.add((id(variant), path))

    def _least_value(self, kind: str, schema: Schema, path: str) -> Any:
        def first(inner: Schema, at: str) -> Any:
            return self._least_value(kind, self.variants(kind, inner, at)[0], at)

        slot = KINDS[kind].slots.get(path)
        if "const" in schema:
            return schema["const"]
        if slot and schema.get("type") == "string":
            return {"$ref": slot.target}
        if "items" in schema:
            return [first(schema["items"], f"{path}[]")]
        if path == "metadata":
            return {"a": "a"}
        if "properties" not in schema or path.endswith("input_schema"):
            return vocabulary.words(schema, path)[0]
        keys = schema.get("required", ())
        least = {key: first(schema["properties"][key], f"{path}.{key}") for key in keys}
        return {**least, "skill_id": "pdf"} if least.get("type") == "anthropic" else least


def _wrap_key(wrap: Wrap, holder: Json, key: str, value: Any) -> Json:
    return wrap({**holder, key: value})


def _relabelled(kind: str, text: str) -> str:
    return text.replace(SUBJECT, kind.replace("_", "-"))
