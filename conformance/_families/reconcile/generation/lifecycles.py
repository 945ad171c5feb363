"""Plays timelines out as a case that any correct tool passes."""

import copy
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, compress, repeat
from typing import Any

from hypothesis import strategies as st

from conformance._families.reconcile.generation import bodies, rules
from conformance._families.reconcile.generation.timeline import LAST_STEP, Story, value_at
from conformance._families.reconcile.generation.vocabulary import skill_text
from conformance._families.reconcile.kinds import KINDS
from conformance._format.matchers import equal
from conformance._format.values import merge_patch, walk

Json = dict[str, Any]
State = dict[str, Json]
"""Resources by name, as a case file spells them."""

_ANY_ERROR = {"error": "."}


@dataclass(frozen=True)
class Subject:
    hollow: bool
    """Only what it refers to is declared. This lets a finding shrink to a dependency."""
    story: Story
    first_step: int = 0
    last_step: int = LAST_STEP
    lingers: bool = False
    """It leaves the files one step before it is pruned."""
    kept: tuple[bool, ...] = ()
    """Which of a hollow subject's first references count."""


def lifecycles(fields: bodies.Fields, capabilities: frozenset[str]) -> st.SearchStrategy[Json]:
    subjects = st.builds(
        Subject,
        bodies.one_of((True, *[False] * 30)),
        bodies.subjects(fields),
        bodies.one_of((0, 0, 0, 0, 1)),
        bodies.one_of((LAST_STEP, LAST_STEP, LAST_STEP, 2, 1)),
        st.booleans(),
        st.tuples(*[bodies.one_of((False, *[True] * 30))] * 3),
    )
    cases = st.lists(subjects, min_size=1, max_size=3).map(
        lambda drawn: _Play(drawn, capabilities).case()
    )
    return cases.filter(lambda case: case["resources"])


def change_between(old: Any, new: Any) -> Any:
    """The merge patch from `old` to `new`. It cannot say null, so a null in `new` is dropped."""
    if not (isinstance(old, dict) and isinstance(new, dict)) or "$ref" in {*old, *new}:
        return new
    changed = {k: change_between(old.get(k), v) for k, v in new.items() if not equal(old.get(k), v)}
    return {**dict.fromkeys(key for key in old if key not in new), **changed}


class _Play:
    def __init__(self, subjects: Sequence[Subject], capabilities: frozenset[str]) -> None:
        self._subjects = subjects
        self._capabilities = capabilities
        self._requires: set[str] = set()
        self._names: dict[Story, str] = {}
        self._counts: Counter[str] = Counter()

    def case(self) -> Json:
        first = min(subject.first_step for subject in self._subjects)
        resources = state = self._state(first)
        steps: list[Json] = [{}]
        for step in range(first + 1, LAST_STEP + 1):
            following = self._state(step)
            steps += self._steps(step, state, following)
            state = following
        steps += self._refused_rename(state)
        requires = {"requires": sorted(self._requires)} if self._requires else {}
        return {
            "schema": 1,
            "name": "generated",
            **requires,
            "resources": resources,
            "steps": steps,
        }

    def _state(self, step: int) -> State:
        state: State = {}

        def declare(story: Story) -> str:
            if story not in self._names:
                self._counts[story.kind] += 1
                self._names[story] = f"{story.kind.replace('_', '-')}{self._counts[story.kind]}"
            state[self._names[story]] = self._resource(story, value_at(story.content, step, refer))
            return self._names[story]

        def refer(story: Story) -> Json:
            # An agent that leads others cannot be led.
            fits = (
                name
                for name, resource in state.items()
                if resource["kind"] == story.kind and "multiagent" not in resource.get("body", ())
            )
            return {"$ref": (story.shared and next(fits, None)) or declare(story)}

        for subject in self._subjects:
            if not subject.first_step <= step <= subject.last_step:
                continue
            if subject.hollow:
                targets: list[Story] = []
                value_at(subject.story.content, step, targets.append)
                for target in compress(targets, chain(subject.kept, repeat(True))):
                    refer(target)
            else:
                declare(subject.story)
        return state

    def _resource(self, story: Story, content: Json) -> Json:
        label = f"cf-{{run}}-{self._names[story]}"
        if story.kind == "skill":
            files = {**content, "SKILL.md": skill_text(label, content["SKILL.md"])}
            return {"kind": "skill", "files": files}
        body = {KINDS[story.kind].label_field: label, **copy.deepcopy(content)}
        return {"kind": story.kind, "body": rules.mend(story.kind, body)}

    def _steps(self, step: int, old: State, new: State) -> Iterator[Json]:
        remote, guarded = self._disturbances(step, old, new)
        flags = ["force"] * bool(remote)
        if guarded and self._uses("drift-guard"):
            yield {"remote": remote, "expect": _ANY_ERROR}
            remote = {}
        change = change_between(old, new)
        removed = {name: None for name in old if name not in new}
        lingering = any(s.lingers and s.last_step == step - 1 for s in self._subjects)
        if lingering and removed == change and not flags and self._uses("explicit-prune"):
            yield {"change": change, "expect": {"plan": {}}}
            change = {}
        parts = {"remote": remote, "change": change, "flags": flags + ["prune"] * bool(removed)}
        if any(parts.values()):
            yield {key: part for key, part in parts.items() if part}

    def _disturbances(self, step: int, old: State, new: State) -> tuple[Json, bool]:
        """This step's `remote`, and whether a drift guard has to notice it."""
        present = {story: name for story, name in self._names.items() if name in old}
        for story, name in present.items():
            event = story.event
            if event and event.step == step and event.what != "rename":
                # Alone, since an object that is gone may take others with it.
                edit = _edit(event.what, story.kind, old[name])
                return {name: edit}, event.guarded and name in new
        patches = {name: self._patch(story, step, old[name]) for story, name in present.items()}
        return {name: {"patch": patch} for name, patch in patches.items() if patch}, False

    def _patch(self, story: Story, step: int, resource: Json) -> Json:
        """The top-level fields that somebody else adds to."""
        if story.kind == "skill":
            return {}
        edited = value_at(story.content, step - 1, lambda _: {"$ref": ""}, elsewhere=step)
        plain = value_at(story.content, step - 1, lambda _: {"$ref": ""})
        before, after = (self._resource(story, body)["body"] for body in (plain, edited))
        patch = {key: value for key, value in after.items() if not equal(value, before.get(key))}
        # An edit made elsewhere cannot name a resource, and has to be a valid update as it stands.
        unusable = any(at[-1:] == ("$ref",) or value is None for at, value in walk(patch))
        return {} if unusable else patch

    def _refused_rename(self, state: State) -> Iterator[Json]:
        for story, name in self._names.items():
            if name in state and story.event and story.event.what == "rename":
                change = _immutable_change(state[name])
                if change and self._uses("immutable-guard"):
                    yield {"change": {name: change}, "expect": _ANY_ERROR}
                    return

    def _uses(self, capability: str) -> bool:
        self._requires |= self._capabilities & {capability}
        return capability in self._capabilities


def _edit(what: str, kind: str, resource: Mapping[str, Any]) -> Any:
    if what != "edit":
        return what if KINDS[kind].deletes else "archive"
    if kind == "skill":
        return {"files": {**resource["files"], "elsewhere.md": "a"}}
    return {"patch": {"metadata": {"elsewhere": "a"}}}


def _immutable_change(resource: Json) -> Json | None:
    if resource["kind"] == "skill":
        return {"files": {"SKILL.md": skill_text("cf-{run}-renamed", "a")}}
    if resource["kind"] == "environment":
        body = resource["body"]
        hosted = merge_patch(body, {"config": None}) | {"config": {"type": "self_hosted"}}
        return {"body": change_between(body, hosted)}
    return None
