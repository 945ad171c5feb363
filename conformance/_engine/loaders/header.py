"""Checks the keys that the cases of every family share."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import Problem
from conformance._engine.loaders.adapters import installed_adapters
from conformance._format.document import Document
from conformance._format.pointers import Pointer
from conformance._format.values import nearest


def check_adapter_names(document: Document, data: Mapping[str, Any]) -> Iterator[Problem]:
    """Warn of a near miss. Any other name may be an adapter that is not installed here."""
    named: dict[Pointer, str] = {("skip", name): name for name in data.get("skip", ())}
    named |= {("only", index): name for index, name in enumerate(data.get("only", ()))}
    if "divergence" in data:
        from conformance._engine.parity.divergence import check_divergence, divergences

        yield from check_divergence(document, data)
        named |= {("divergence", d.index, "adapter"): d.adapter for d in divergences(data)}
    for pointer, name in named.items():
        installed = installed_adapters()
        if name not in installed and (close := nearest(name, installed, cutoff=0.8)):
            message = f"no installed adapter is named {name!r}; did you mean {close!r}?"
            yield document.problem(pointer, message, key=True, warning=True)
