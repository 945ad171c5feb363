"""Reads each kind's optional features from features.yaml."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from conformance._families.reconcile.cases.kinds import KINDS
from conformance._format.document import read_document
from conformance._format.values import merge_patch, walk

Json = dict[str, Any]
SUBJECT = "subject"


@cache
def _table() -> Any:
    return read_document(Path(__file__).with_name("features.yaml")).data


def _entry(kind: str) -> Any:
    only_a_name = {"body": {KINDS[kind].label_field: f"cf-{{run}}-{SUBJECT}"}}
    return _table()["kinds"].get(kind, {"base": only_a_name, "features": {}})


def features(kind: str) -> dict[str, list[Json]]:
    """Return the parts of a body that switch each feature on, by the name of the feature."""
    return dict(_entry(kind)["features"])


def subject(kind: str, parts: Iterable[Json] = ()) -> Json:
    """Return the least resource of the kind, with these parts of a body."""
    resource = {"kind": kind, **_entry(kind)["base"]}
    for part in parts:
        resource = merge_patch(resource, {"body": part})
    return resource


def helpers(*subjects: Json) -> Json:
    """Return the resources that these refer to."""
    names = [value for each in subjects for at, value in walk(each) if at[-1:] == ("$ref",)]
    return {name: _table()["helpers"][name] for name in names}
