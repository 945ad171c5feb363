"""Plays timelines out as a case that any correct tool passes."""

import copy
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, compress, repeat
from typing import Any

from hypothesis import strategies as st

from conformance._families.reconcile.authoring import bodies, rules
from conformance._families.reconcile.authoring.fields import body_fields, update_paths
from conformance._families.reconcile.authoring.source import Source
from conformance._families.reconcile.authoring.timeline import LAST_STEP, Story, value_at
from conformance._families.reconcile.authoring.vocabulary import skill_text
from conformance._families.reconcile.cases.kinds import KINDS, generic_path
from conformance._format.matchers import equal
from conformance._format.values import merge_patch, walk

Json = dict[str, Any]
State = dict[str, Json]
"""Resources by name, as a case file spells them."""

_ANY_ERROR = {"error": "."}
_PARENT_KINDS = frozenset(kind.parent for kind in KINDS.values())


@dataclass(frozen=True)
class Subject:
    targets_only: bool
    """Only what it refers to is declared. This lets a finding shrink to a dependency."""
    story: Story
    first_step: int = 0
    last_step: int = LAST_STEP
    lingers: bool = False
    """It leaves the files one step before it is pruned."""
    kept: tuple[bool, ...] = ()
    """It says which of the first references count, with `targets_only`."""


def lifecycles(source: Source) -> st.SearchStrategy[Json]:
    subjects = st.builds(
        Subject,
        bodies.one_of((True, *[False] * 30)),
        bodies.subjects(source),
        bodies.one_of((0, 0, 0, 0, 1)),
        bodies.one_of((LAST_STEP, LAST_STEP, LAST_STEP, 2, 1)),
        st.booleans(),
        st.tuples(*[bodies.one_of((False, *[True] * 30))] * 3),
    )
    cases = st.lists(subjects, min_size=1, max_size=3).map(
        lambda drawn: _Play(drawn, source).case()
    )
    return cases.filter(lambda case: case["resources"])


def change_between(old: Any, new: Any) -> Any:
    """Return the merge patch from `old` to `new`. A null in `new` cannot be said, and is lost."""
    if not (isinstance(old, dict) and isinstance(new, dict)) or "$ref" in {*old, *new}:
        return new
    changed = {k: change_between(old.get(k), v) for k, v in new.items() if not equal(old.get(k), v)}
    return {**dict.fromkeys(key for key in old if key not in new), **changed}


class _Play:
    def __init__(self, subjects: Sequence[Subject], source: Source) -> None:
        self._subjects = subjects
        self._source = source
        self._requires: set[str] = set()
        self._names: dict[Story, str] = {}
        self._labels: dict[Story, str] = {}
        self._counts: Counter[str] = Counter()
        self._parents: dict[Story, Story] = {}

    def case(self) -> Json:
        first = min(subject.first_step for subject in self._subjects)
        resources = state = self._state(first)
        steps: list[Json] = [{}]
        for step in range(first + 1, LAST_STEP + 1):
            if handovers := list(self._handovers(step, state)):
                steps += handovers
                state = self._state(step - 1)
            following = self._state(step)
            steps += self._steps(step, state, following)
            state = following
        steps += self._refused_change(state)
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
                self._names[story] = self._new_name(story.kind)
                root = "/" if KINDS[story.kind].label_field == "path" else ""
                self._labels[story] = f"{root}cf-{{run}}-{self._names[story]}"
            state[self._names[story]] = self._resource(story, value_at(story.content, step, refer))
            return self._names[story]

        def refer(story: Story) -> Json:
            # An agent that leads others cannot be led.
            fits = (
                name
                for name, resource in state.items()
                if resource["kind"] == story.kind and "multiagent" not in resource.get("body", ())
            )
            shared = story.shared and next(fits, None)
            if story.kind not in _PARENT_KINDS:
                return {"$ref": shared or declare(story)}
            # An object cannot move to another parent, so the first choice holds in every step.
            chosen = next((each for each, name in self._names.items() if name == shared), story)
            return {"$ref": declare(self._parents.setdefault(story, chosen))}

        for subject in self._subjects:
            if not subject.first_step <= step <= subject.last_step:
                continue
            if subject.targets_only:
                targets: list[Story] = []
                value_at(subject.story.content, step, targets.append)
                for target in compress(targets, chain(subject.kept, repeat(True))):
                    refer(target)
            else:
                declare(subject.story)
        return state

    def _new_name(self, kind: str) -> str:
        self._counts[kind] += 1
        return f"{kind.replace('_', '-')}{self._counts[kind]}"

    def _handovers(self, step: int, state: State) -> Iterator[Json]:
        """Yield a step for each import and each rename that is due."""
        for story, name in list(self._names.items()):
            due = story.event.what if story.event and story.event.step == step else None
            if name in state and due == "import":
                yield {"import": [name]}
            elif name in state and due == "rename":
                self._names[story] = self._new_name(story.kind)
                # A skill's folder may move with its name, which a tool may note in its plan.
                quiet: Json = {} if story.kind == "skill" else {"expect": {"plan": {}}}
                yield {"rename": {name: self._names[story]}, **quiet}

    def _resource(self, story: Story, content: Json) -> Json:
        label, field = self._labels[story], KINDS[story.kind].label_field
        if story.kind == "skill":
            files = {**content, "SKILL.md": skill_text(label, content["SKILL.md"])}
            return {"kind": "skill", "files": files}
        body = {field: "", **copy.deepcopy(content)}
        body[field] = label + body[field]
        return {"kind": story.kind, "body": rules.make_valid(story.kind, body)}

    def _steps(self, step: int, old: State, new: State) -> Iterator[Json]:
        remote, guarded = self._disturbances(step, old, new)
        flags = ["force"] if remote else []
        if guarded and self._uses("drift-guard"):
            yield {"remote": remote, "expect": _ANY_ERROR}
            remote = {}
        change = change_between(old, new)
        removed = {name: None for name in old if name not in new}
        lingering = any(s.lingers and s.last_step == step - 1 for s in self._subjects)
        if lingering and removed == change and not flags and self._uses("explicit-prune"):
            yield {"change": change, "expect": {"plan": {}}}
            change = {}
        if removed:
            flags.append("prune")
        parts = {"remote": remote, "change": change, "flags": flags}
        if any(parts.values()):
            yield {key: part for key, part in parts.items() if part}

    def _disturbances(self, step: int, old: State, new: State) -> tuple[Json, bool]:
        """Return this step's `remote`, and whether a drift guard has to notice it."""
        present = {story: name for story, name in self._names.items() if name in old}
        for story, name in present.items():
            event = story.event
            if event and event.step == step and event.what in ("archive", "purge", "edit"):
                # It comes alone, since an object that is gone may take others with it.
                edit = self._edit(event.what, story, old[name])
                return {name: edit}, event.guarded and name in new
        patches = {name: self._patch(story, step, old[name]) for story, name in present.items()}
        return {name: {"patch": patch} for name, patch in patches.items() if patch}, False

    def _patch(self, story: Story, step: int, resource: Json) -> Json:
        """Return the top-level fields that somebody else adds to."""
        if story.kind == "skill":
            return {}
        edited = value_at(story.content, step - 1, lambda _: {"$ref": ""}, elsewhere=step)
        plain = value_at(story.content, step - 1, lambda _: {"$ref": ""})
        before, after = (self._resource(story, body)["body"] for body in (plain, edited))
        patch = {key: value for key, value in after.items() if not equal(value, before.get(key))}
        # An edit made elsewhere cannot name a resource, and has to be a valid update as it stands.
        unusable = any(at[-1:] == ("$ref",) or value is None for at, value in walk(patch))
        return {} if unusable or _names_fixed_field(story.kind, patch) else patch

    def _edit(self, what: str, story: Story, resource: Json) -> Any:
        if what != "edit":
            return what if KINDS[story.kind].deletes else "archive"
        if story.kind == "skill":
            return {"files": {**resource["files"], "elsewhere.md": "a"}}
        if self._source.can_say(story.kind, "metadata"):
            return {"patch": {"metadata": {"elsewhere": "a"}}}
        return {"patch": {KINDS[story.kind].label_field: f"{self._labels[story]}-elsewhere"}}

    def _refused_change(self, state: State) -> Iterator[Json]:
        for story, name in self._names.items():
            if name in state and story.event and story.event.what == "immutable":
                change = _immutable_change(state[name])
                if change and self._uses("immutable-guard"):
                    yield {"change": {name: change}, "expect": _ANY_ERROR}
                    return

    def _uses(self, capability: str) -> bool:
        self._requires |= self._source.capabilities & {capability}
        return capability in self._source.capabilities


def _names_fixed_field(kind: str, patch: Json) -> bool:
    paths = {generic_path(at) for at, _ in walk(patch)}
    return any(each.path in paths - update_paths(kind) for each in body_fields(kind))


def _immutable_change(resource: Json) -> Json | None:
    if resource["kind"] == "skill":
        return {"files": {"SKILL.md": skill_text("cf-{run}-renamed", "a")}}
    if resource["kind"] == "environment":
        body = resource["body"]
        hosted = merge_patch(body, {"config": None}) | {"config": {"type": "self_hosted"}}
        return {"body": change_between(body, hosted)}
    return None
