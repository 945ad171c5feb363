"""Each kind's optional features, from features.yaml."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from conformance._format.document import read_document
from conformance._format.values import merge_patch, walk

Json = dict[str, Any]
SUBJECT = "subject"


@cache
def _table() -> Any:
    return read_document(Path(__file__).with_name("features.yaml")).data


def features(kind: str) -> dict[str, list[Json]]:
    """By name, the parts of a body that switch the feature on."""
    return dict(_table()["kinds"][kind]["features"])


def subject(kind: str, parts: Iterable[Json] = ()) -> Json:
    """The least resource of the kind, with these parts of a body."""
    resource = {"kind": kind, **_table()["kinds"][kind]["base"]}
    for part in parts:
        resource = merge_patch(resource, {"body": part})
    return resource


def helpers(*subjects: Json) -> Json:
    """The resources that these refer to."""
    names = [value for each in subjects for at, value in walk(each) if at[-1:] == ("$ref",)]
    return {name: _table()["helpers"][name] for name in names}
