"""Builds Hypothesis strategies for timelines from the body schemas."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from hypothesis import strategies as st

from conformance._families.reconcile.authoring import vocabulary
from conformance._families.reconcile.authoring.fields import Schema, update_paths
from conformance._families.reconcile.authoring.source import Source
from conformance._families.reconcile.authoring.timeline import (
    LAST_STEP,
    Change,
    Event,
    Story,
)
from conformance._families.reconcile.cases.kinds import KINDS, create_schema
from conformance._format.paths import ABSENT

Draw = Callable[[st.SearchStrategy[Any]], Any]

# There is one entry for each chance. Hypothesis shrinks towards the first.
_SUBJECTS = ("vault", "memory_store", *["skill", "environment"] * 2, *["agent", "deployment"] * 3)
_FATES_IN_FILES = ("absent",) * 3 + ("kept", "dropped", "edited") * 2 + ("added",)
_OPTIONAL_FATES = (*_FATES_IN_FILES, "added elsewhere")
_REQUIRED_FATES = ("kept",) * 5 + ("edited",)
_EVENTS = (None,) * 5 + ("archive", "archive", "purge", "edit", "edit", "edit", "immutable")
_HANDOVERS = ("import", "rename")
_STEPS = st.integers(1, LAST_STEP)


@cache
def _up_to(count: int) -> st.SearchStrategy[int]:
    # Counted from 1, unlike `sampled_from`. Hypothesis opens its shrinking by drawing anew after
    # every choice that is counted from 0, which would use up our runs before it deleted anything.
    return st.integers(1, count)


def one_of(options: Sequence[Any]) -> st.SearchStrategy[Any]:
    return _up_to(len(options)).map(lambda number: options[number - 1])


def _pick(draw: Draw, options: Sequence[Any]) -> Any:
    """Do as `draw(one_of(options))` does, without the cost of a new strategy."""
    return options[draw(_up_to(len(options))) - 1]


def subjects(source: Source) -> st.SearchStrategy[Story]:
    """Return a strategy for one resource, with all that it refers to."""
    others = sorted(source.kinds - set(_SUBJECTS))
    kinds = [kind for kind in (*_SUBJECTS, *others) if kind in source.kinds]

    @st.composite
    def subject(draw: Draw) -> Story:
        return _story(draw, source, _pick(draw, kinds), depth=0)

    return subject()


def _story(draw: Draw, source: Source, kind: str, depth: int) -> Story:
    shared = depth > 0 and _chance(draw, 4)
    handovers = tuple(each for each in _HANDOVERS if each in source.capabilities)
    what = _pick(draw, (None,) * 8 * depth + _EVENTS + handovers)
    event = what and Event(what, draw(_STEPS), draw(st.booleans()))
    body = _Body(draw, source, kind, depth, calm=depth == 0 and _pick(draw, (True, False, False)))
    return Story(kind, body.files() if kind == "skill" else body.whole(), event, shared)


def _chance(draw: Draw, one_in: int) -> bool:
    return bool(_pick(draw, (False,) * (one_in - 1) + (True,)))


@dataclass(frozen=True)
class _Body:
    draw: Draw
    source: Source
    kind: str
    depth: int
    """It is 0 for a subject. What it refers to is kept plain, so that a case stays small."""
    calm: bool
    """Its own files never change. An update would send them whole, and so hide a stale pin."""

    def whole(self) -> dict[str, Any]:
        schema = create_schema(self.kind).definition
        label, needed = KINDS[self.kind].label_field, self.source.needed(self.kind)
        usable = {*needed, "description", "metadata"} if self.depth else set(schema["properties"])
        properties = {k: v for k, v in schema["properties"].items() if k in usable - {label}}
        body = self._object({"properties": properties, "required": needed}, "")
        # The name itself is given later, and this follows it.
        endings = vocabulary.LABEL_ENDINGS[: 1 if self.depth else None]
        return {**body, label: self._fated(_REQUIRED_FATES, lambda: _pick(self.draw, endings))}

    def files(self) -> dict[str, Any]:
        files = {"SKILL.md": self._fated(("kept", "edited"), self._text)}
        for path in vocabulary.SKILL_PATHS[: 1 if self.depth else None]:
            files[path] = self._fated(_FATES_IN_FILES, self._content)
        if _chance(self.draw, 3):
            text, step = self._text(), self.draw(_STEPS)
            files |= {"from.md": Change(text, ABSENT, step), "to.md": Change(ABSENT, text, step)}
        return files

    def _content(self) -> Any:
        binary = vocabulary.BINARY if "binary-files" in self.source.capabilities else ()
        return _pick(self.draw, (*vocabulary.TEXT, *binary))

    def _text(self) -> str:
        return str(_pick(self.draw, vocabulary.TEXT))

    def _fated(self, fates: tuple[str, ...], value: Callable[[], Any]) -> Any:
        # This is a strategy of its own, so that the shrinker sees one unit.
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
            required = key in schema.get("required", ())
            if "const" not in inner and self._is_fixed(at):
                found[key] = self._fated(("kept",) if required else ("absent", "kept"), value)
            elif not required:
                # What is kept can change within, and those changes are the harder ones.
                more = ("kept",) * 8 if at in vocabulary.NESTED else ()
                found[key] = self._fated((*_OPTIONAL_FATES, *more), value)
            elif "const" in inner or key in ("name", "mcp_server_name"):
                # These say which entry of a list this is.
                found[key] = value()
            else:
                found[key] = self._fated(_REQUIRED_FATES, value)
        return found

    def _is_fixed(self, path: str) -> bool:
        # A list is replaced whole, so all within it can change.
        top = path.partition("[]")[0]
        return path in vocabulary.FIXED or top not in update_paths(self.kind)

    def _value(self, schema: Schema, path: str) -> Any:
        variants = self.source.variants(self.kind, schema, path)
        # Null is a rare spelling, and a reference is what a slot is for.
        given = [each for each in variants if each.get("type") != "null"]
        variants = given if path in self.source.needed(self.kind) else given * 3 + variants
        slot = KINDS[self.kind].slots.get(path)

        def value(as_reference: bool = False) -> Any:
            if slot and as_reference:
                return _story(self.draw, self.source, slot.target, self.depth + 1)
            return self._plain(_pick(self.draw, variants), path)

        is_entry = path.endswith("[]") and self.source.takes_reference(self.kind, path)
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
        return _pick(self.draw, vocabulary.words(schema, path))

    def _list(self, schema: Schema, path: str) -> list[Any]:
        fates = ("kept",) * 4 + ("dropped", "added")
        first = self._fated(("absent", *fates), lambda: self._value(schema, path))
        return [first, self._fated(("absent",) * 6 + fates, lambda: self._value(schema, path))]
