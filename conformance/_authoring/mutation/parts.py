"""Cuts a case of many independent resources into small cases, which are quicker to run.

A part has some of the case's resources, with every step and expectation that concerns them. So a
mutant that fails a part fails the case.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.states import reached
from conformance._format.values import walk

Json = dict[str, Any]

_STEP_KEYS = {"description", "change", "remote", "flags", "expect"}
_FEWEST_PARTS = 2


def parts(case: ReconcileCase) -> list[ReconcileCase]:
    """Return a part for each resource that nothing refers to, or else the case itself."""
    resources, steps = case.data.get("resources", {}), case.data["steps"]
    if not all(_can_be_cut(step, resources) for step in steps):
        return [case]
    links = {(name, other) for name in resources for other in _mentioned(name, case.data)}
    needed = {other for _, other in links}
    tops = [name for name in resources if name not in needed]
    if len(tops) < _FEWEST_PARTS:
        return [case]
    return [_part(case, reached({top}, links)) for top in tops]


def _can_be_cut(step: Json, resources: Json) -> bool:
    return (
        step.keys() <= _STEP_KEYS
        and step.get("expect", {}).keys() <= {"plan", "remote"}
        and step.get("change", {}).keys() <= resources.keys()
    )


def _mentioned(name: str, data: Mapping[str, Any]) -> set[str]:
    """Return the other resources that this one's bodies and expectations name."""
    places = [data["resources"][name]]
    for step in data["steps"]:
        checks = step.get("expect", {}).get("remote", {})
        places += [step.get("change", {}).get(name), checks.get(name)]
    links = (value for at, value in walk(places) if at and at[-1] in ("$ref", "$id", "$version"))
    return {link for link in links if isinstance(link, str) and link in data["resources"]} - {name}


def _part(case: ReconcileCase, names: set[str]) -> ReconcileCase:
    def ours(by_name: Json) -> Json:
        return {name: value for name, value in by_name.items() if name in names}

    def step(whole: Json) -> Json:
        expect = {key: ours(by_name) for key, by_name in whole.get("expect", {}).items()}
        moves: Json = {key: ours(whole[key]) for key in ("change", "remote") if key in whole}
        return {**whole, **moves, "expect": expect}

    data = {
        **case.data,
        "resources": ours(case.data["resources"]),
        "steps": [step(each) for each in case.data["steps"]],
    }
    return replace(case, document=replace(case.document, data=data))
