"""Finds schedules that could fire while a case runs live, and so start a billed session."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import Problem
from conformance._engine.model.placeholders import FAR_MONTH
from conformance._format.document import Document
from conformance._format.values import walk

_MONTH_FIELD = 3


def near_schedules(document: Document, data: Mapping[str, Any]) -> Iterator[Problem]:
    for at, expression in walk(data):
        is_sent = at[-3:-2] in (("body",), ("patch",)) and at[2:3] != ("expect",)
        if at[-2:] != ("schedule", "expression") or not is_sent or not isinstance(expression, str):
            continue
        if expression.split()[_MONTH_FIELD : _MONTH_FIELD + 1] != [FAR_MONTH]:
            message = (
                "in a live run this schedule can fire, and each session that it starts is billed; "
                f"write {FAR_MONTH} as its month"
            )
            yield document.problem(at, message, warning=True)
