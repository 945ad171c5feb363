"""Turns all the groups of one kind into a case of spellings, and a case of imports."""

import json
from collections.abc import Sequence

from conformance._families.reconcile.authoring.lifecycles import change_between
from conformance._families.reconcile.cases.kinds import dotted
from conformance._format.values import walk
from tools.transition_cases.story import Group, Json, Subject

# A value at the service's limit tells nothing more here, and costs time in every variation.
_LONGEST = 12_000
# What lies below this many keys comes along with the field that holds it.
_DEEPEST = 3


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
    header: Json = {"name": f"an import reads back each field of {_a(kind)}", "tags": ["import"]}
    if kind == "vault_credential":
        reason = "An import cannot know the secrets, so Terraform plans updates."
        header["divergence"] = [{"adapter": "terraform", "field": "plan.*", "reason": reason}]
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
    """Choose few moves that hold every field between them, since each resource costs time."""
    chosen, covered = [], set[object]()
    for group in groups:
        small = (m for m in group.moves if len(json.dumps([m.one, m.other])) < _LONGEST)
        subjects = [Subject(group, move, f"{group.topic.split()[0]}-{move.name}") for move in small]
        while subjects:
            best = max(subjects, key=lambda each: len(_fields(each) - covered))
            if _fields(best) <= covered:
                break
            chosen.append(best)
            covered |= _fields(best)
    return chosen


def _fields(subject: Subject) -> set[object]:
    """Return the paths and the types that the first body has."""
    # Whether a tool can say a credential's field depends on the `auth` beside it.
    company = json.dumps(subject.group.base.get("auth"))
    return {
        (company, dotted(at), value if at[-1] == "type" else None)
        for at, value in walk(subject.body(subject.move.one))
        if at
        and dotted(at).count(".") < _DEEPEST
        and "metadata" not in at[:-1]
        and "input_schema" not in at[:-1]
    }


def _a(kind: str) -> str:
    return f"{'an' if kind[0] in 'ae' else 'a'} {kind.replace('_', ' ')}"
