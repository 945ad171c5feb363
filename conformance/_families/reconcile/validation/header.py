"""Checks of a case's top-level keys."""

from collections.abc import Iterator

from conformance._base.errors import Problem
from conformance._engine.loaders.header import check_adapter_names
from conformance._families.reconcile.cases.capabilities import CAPABILITIES
from conformance._families.reconcile.cases.case import SIMULATOR_TIER, needs_simulator
from conformance._families.reconcile.validation.history import History
from conformance._format.values import choose_from


def check_header(history: History) -> Iterator[Problem]:
    data = history.data
    yield from check_adapter_names(history.document, data)
    for index, name in enumerate(data.get("requires", ())):
        if name not in CAPABILITIES and not name.startswith("x-"):
            hint = f"{choose_from(name, CAPABILITIES)} (your own begin with `x-`)"
            yield history.problem(("requires", index), f"unknown capability {name!r}; {hint}")
    simulated = any(map(needs_simulator, data.get("steps", ())))
    if "tier" in data and simulated != (data["tier"] == SIMULATOR_TIER):
        yield history.problem(
            ("tier",),
            f"the cases with `faults` or `expect.requests`, and no others, are in the tier "
            f"{SIMULATOR_TIER!r}; remove `tier`",
        )
