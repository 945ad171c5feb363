"""Turns all the groups of one kind into a case of spellings, and a case of imports."""

import json
from collections.abc import Sequence

from conformance._families.reconcile.authoring.lifecycles import change_between
from conformance._format.values import walk
from tools.transition_cases.story import Group, Json, Move, Subject

# A value at the service's limit tells nothing more here, and costs time in every variation.
_LONGEST = 12_000


def spelling_case(kind: str, groups: Sequence[Group]) -> Json:
    subjects = _one_for_each_field(groups)
    change = {
        each.name: {"body": change_between(each.body(each.move.one), each.body(each.move.other))}
        for each in subjects
    }
    second = {
        "description": "each field is changed",
        "change": change,
        "expect": {"remote": {each.name: each.checks(each.move.other) for each in subjects}},
    }
    header = {"name": f"each field of {_a(kind)} means the same in every spelling"}
    return _case({**header, "tags": ["spellings"], "vary": ["spellings"]}, subjects, second)


def import_case(kind: str, groups: Sequence[Group]) -> Json:
    subjects = _one_for_each_field(groups)
    second = {"description": "all are imported", "import": [each.name for each in subjects]}
    header = {"name": f"an import reads back each field of {_a(kind)}", "tags": ["import"]}
    return _case(header, subjects, second)


def _case(header: Json, subjects: Sequence[Subject], second: Json) -> Json:
    resources: Json = {}
    for each in subjects:
        # Where groups differ in a helper, one has asked more of it than the first group did.
        usual = subjects[0].group.helpers
        resources |= {
            n: h for n, h in each.group.helpers.items() if n not in resources or h != usual.get(n)
        }
    for each in subjects:
        assumed = {"assumes": each.group.assumes} if each.group.assumes else {}
        resources[each.name] = {
            "kind": each.group.kind,
            **assumed,
            "body": each.body(each.move.one),
        }
    first = {
        "description": "each field is given at create",
        "expect": {"remote": {each.name: each.checks(each.move.one) for each in subjects}},
    }
    steps = [first, second]
    return {
        "schema": 1,
        **header,
        "incidental": "resources",
        "resources": resources,
        "steps": steps,
    }


def _one_for_each_field(groups: Sequence[Group]) -> list[Subject]:
    subjects: dict[object, Subject] = {}
    for group in groups:
        for move in group.moves:
            if len(json.dumps([move.one, move.other])) < _LONGEST:
                name = f"{group.topic.split()[0]}-{move.name}"
                subjects.setdefault(_shape(group, move), Subject(group, move, name))
    return list(subjects.values())


def _shape(group: Group, move: Move) -> object:
    """Return what tells a move from another of the same field: the keys and the types it has."""
    parts = walk([group.base, move.within, move.one, move.other])
    keys = ((at[-1], v if at[-1] == "type" else "") for at, v in parts if at)
    named = frozenset(str(each) for each in keys if isinstance(each[0], str))
    return move.path, named if move.path != "metadata" else json.dumps(group.base)


def _a(kind: str) -> str:
    return f"{'an' if kind[0] in 'ae' else 'a'} {kind.replace('_', ' ')}"
