"""Hypothesis strategies for timelines, read off the body schemas."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from hypothesis import strategies as st

from conformance._families.reconcile.generation import vocabulary
from conformance._families.reconcile.generation.timeline import LAST_STEP, Change, Event, Story
from conformance._families.reconcile.kinds import KINDS, create_schema
from conformance._format.paths import ABSENT

Draw = Callable[[st.SearchStrategy[Any]], Any]
Schema = Mapping[str, Any]
Fields = Mapping[str, frozenset[str]]
"""By kind, the top-level fields that may be used."""

# One entry for each chance. Hypothesis shrinks towards the first.
_SUBJECTS = ("vault", "memory_store", *["skill", "environment"] * 2, *["agent", "deployment"] * 3)
_FATES_IN_FILES = ("absent",) * 3 + ("kept", "dropped", "edited") * 2 + ("added",)
_OPTIONAL_FATES = (*_FATES_IN_FILES, "added elsewhere")
_REQUIRED_FATES = ("kept",) * 5 + ("edited",)
_EVENTS = (None,) * 5 + ("archive", "archive", "purge", "edit", "edit", "rename")
_STEPS = st.integers(1, LAST_STEP)


@cache
def _up_to(count: int) -> st.SearchStrategy[int]:
    # Counted from 1, unlike `sampled_from`. Hypothesis opens its shrinking by drawing anew after
    # every choice that is counted from 0, which would use up our runs before it deleted anything.
    return st.integers(1, count)


def one_of(options: Sequence[Any]) -> st.SearchStrategy[Any]:
    return _up_to(len(options)).map(lambda number: options[number - 1])


def _pick(draw: Draw, options: Sequence[Any]) -> Any:
    """As `draw(one_of(options))`, without the cost of a new strategy."""
    return options[draw(_up_to(len(options))) - 1]


def subjects(fields: Fields) -> st.SearchStrategy[Story]:
    """A resource, with all that it refers to."""
    source = _Source(fields)
    needs = {"deployment": {"agent", "environment"}}
    kinds = [k for k in _SUBJECTS if {k, *needs.get(k, ())} <= fields.keys()]

    @st.composite
    def subject(draw: Draw) -> Story:
        return _story(draw, source, _pick(draw, kinds), depth=0)

    return subject()


def _story(draw: Draw, source: "_Source", kind: str, depth: int) -> Story:
    shared = depth > 0 and _chance(draw, 4)
    what = _pick(draw, (None,) * 8 * depth + _EVENTS)
    event = what and Event(what, draw(_STEPS), draw(st.booleans()))
    body = _Body(draw, source, kind, depth, calm=depth == 0 and _pick(draw, (True, False, False)))
    return Story(kind, body.files() if kind == "skill" else body.whole(), event, shared)


def _chance(draw: Draw, one_in: int) -> bool:
    return bool(_pick(draw, (False,) * (one_in - 1) + (True,)))


class _Source:
    """The body schemas, less what cannot be used."""

    def __init__(self, fields: Fields) -> None:
        self.fields = fields
        self._known: dict[tuple[int, str], list[Schema]] = {}

    def variants(self, kind: str, schema: Schema, path: str) -> list[Schema]:
        """The plain schemas that `schema` stands for."""
        if (id(schema), path) not in self._known:
            self._known[id(schema), path] = self._resolve(kind, schema, path)
        return self._known[id(schema), path]

    def _resolve(self, kind: str, schema: Schema, path: str) -> list[Schema]:
        if "$ref" in schema:
            definitions = create_schema(kind).definition["$defs"]
            return self.variants(kind, definitions[schema["$ref"].rpartition("/")[2]], path)
        if options := schema.get("anyOf", schema.get("oneOf")):
            return [variant for option in options for variant in self.variants(kind, option, path)]
        properties = schema.get("properties", {})
        if properties.get("type", {}).get("const") in vocabulary.LEFT_OUT_TYPES:
            return []
        slot = KINDS[kind].slots.get(path) if schema.get("type") == "string" else None
        if slot and slot.target not in self.fields:
            return []
        parts = [(properties[key], f"{path}.{key}") for key in schema.get("required", ())]
        parts += [(schema["items"], f"{path}[]")] if "items" in schema else []
        return [schema] if all(self.variants(kind, *part) for part in parts) else []


@dataclass(frozen=True)
class _Body:
    draw: Draw
    source: _Source
    kind: str
    depth: int
    """0 for a subject. What it refers to is kept plain, so that a case stays small."""
    calm: bool
    """Its own files never change. An update would send them whole, and so hide a stale pin."""

    def whole(self) -> dict[str, Any]:
        schema = create_schema(self.kind).definition
        usable = self.source.fields[self.kind] - {KINDS[self.kind].label_field}
        if self.depth:
            usable &= {*schema["required"], "description", "metadata"}
        properties = {key: each for key, each in schema["properties"].items() if key in usable}
        return self._object({**schema, "properties": properties}, "")

    def files(self) -> dict[str, Any]:
        files = {"SKILL.md": self._fated(("kept", "edited"), self._text)}
        for path in vocabulary.SKILL_PATHS[: 1 if self.depth else None]:
            files[path] = self._fated(_FATES_IN_FILES, self._text)
        if _chance(self.draw, 3):
            text, step = self._text(), self.draw(_STEPS)
            files |= {"from.md": Change(text, ABSENT, step), "to.md": Change(ABSENT, text, step)}
        return files

    def _text(self) -> str:
        return str(_pick(self.draw, vocabulary.TEXT))

    def _fated(self, fates: tuple[str, ...], value: Callable[[], Any]) -> Any:
        # A strategy of its own, so that the shrinker sees one unit.
        return self.draw(_up_to(len(fates)).map(lambda n: self._with(fates[n - 1], value)))

    def _with(self, fate: str, value: Callable[[], Any]) -> Any:
        if fate in ("absent", "kept") or (self.calm and fate in _FATES_IN_FILES):
            return ABSENT if fate == "absent" else value()
        step = self.draw(_STEPS)
        before = ABSENT if fate.startswith("added") else value()
        after = ABSENT if fate == "dropped" else value()
        return Change(before, after, step, elsewhere=fate.endswith("elsewhere"))

    def _object(self, schema: Schema, path: str) -> dict[str, Any]:
        found = {}
        for key, inner in schema["properties"].items():
            at = f"{path}.{key}".lstrip(".")
            if at.endswith(vocabulary.LEFT_OUT) or not self.source.variants(self.kind, inner, at):
                continue
            value = partial(self._value, inner, at)
            if key not in schema.get("required", ()):
                # What is kept can change within, and those changes are the harder ones.
                deep = at in vocabulary.NESTED
                found[key] = self._fated((*_OPTIONAL_FATES, *["kept"] * 8 * deep), value)
            elif "const" in inner or key in ("name", "mcp_server_name"):
                # These say which entry of a list this is.
                found[key] = value()
            else:
                found[key] = self._fated(_REQUIRED_FATES, value)
        return found

    def _value(self, schema: Schema, path: str) -> Any:
        variants = self.source.variants(self.kind, schema, path)
        # Null is a rare spelling, and a reference is what a slot is for.
        variants = [v for v in variants if v.get("type") != "null"] * 3 + variants
        slot = KINDS[self.kind].slots.get(path)

        def value(as_reference: bool = False) -> Any:
            if slot and as_reference:
                return _story(self.draw, self.source, slot.target, self.depth + 1)
            return self._plain(_pick(self.draw, variants), path)

        is_entry = slot and slot.target in self.source.fields and path.endswith("[]")
        return self.draw(_up_to(2).map(lambda n: value(n == 2))) if is_entry else value()

    def _plain(self, schema: Schema, path: str) -> Any:
        kind, slot = schema.get("type"), KINDS[self.kind].slots.get(path)
        if kind == "null" or "const" in schema:
            return schema.get("const")
        if kind == "array":
            return self._list(schema["items"], f"{path}[]")
        if slot and kind == "string":
            return _story(self.draw, self.source, slot.target, self.depth + 1)
        if path == "metadata":
            keys = vocabulary.METADATA_KEYS
            return {key: self._fated(_OPTIONAL_FATES, self._text) for key in keys}
        if "properties" in schema and not path.endswith("input_schema"):
            found = self._object(schema, path)
            if found.get("type") == "anthropic":
                found["skill_id"] = _pick(self.draw, vocabulary.WORDS["skill_id"])
            return found
        return _pick(self.draw, _words(schema, path))

    def _list(self, schema: Schema, path: str) -> list[Any]:
        fates = ("kept",) * 4 + ("dropped", "added")
        first = self._fated(("absent", *fates), lambda: self._value(schema, path))
        return [first, self._fated(("absent",) * 6 + fates, lambda: self._value(schema, path))]


def _words(schema: Schema, path: str) -> tuple[Any, ...]:
    if endings := [end for end in vocabulary.WORDS if f".{path}".endswith(f".{end}")]:
        return vocabulary.WORDS[max(endings, key=len)]
    if "enum" in schema:
        return tuple(schema["enum"])
    if schema.get("type") == "boolean":
        return (False, True)
    return vocabulary.MAYBE_BLANK if path in vocabulary.BLANKABLE else vocabulary.TEXT
