"""Fits a case to a tool that lacks some of what the case calls incidental."""

from collections.abc import Sequence

from conformance._base.errors import Unsupported
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.adapters.rendering import lacking, render
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.variations.leaving_out import only, subjects, without
from conformance._families.reconcile.variations.recasting import recast


def fitted(whole: ReconcileCase, adapter: Adapter) -> tuple[ReconcileCase, Sequence[str]]:
    """Return the case that the tool can run and what it lacks, or `whole` if there is none."""
    if not _refusal(whole, adapter):
        return whole, ()
    case, sentences, lost = whole, [], []
    # Kinds may run out, and a resource that a step changes matters more than one that looks on.
    changed = {name for step in whole.steps for name in step.changed}
    for name in sorted(subjects(whole), key=lambda name: (name not in changed, name)):
        if not (reason := _refusal(only(case, [name]), adapter)):
            continue
        others = recast(case, name) if whole.incidental == "kinds" else ()
        if fit := next(((k, c) for k, c in others if not _refusal(only(c, [name]), adapter)), None):
            sentences.append(
                f"The kind {fit[0]} stands in for {case.resource_kinds[name]}: {reason}"
            )
            case = fit[1]
        else:
            sentences.append(f"{name} is left out: {reason.removeprefix(f'{name}: ')}")
            lost.append(name)
    rest = without(case, lost)
    return (rest, sentences) if rest and not _refusal(rest, adapter) else (whole, ())


def _refusal(case: ReconcileCase, adapter: Adapter) -> str | None:
    try:
        if reason := lacking(case, adapter):
            return reason
        case.spare_renderings[id(adapter)] = adapter, render(case, adapter)
    except Unsupported as error:
        return str(error)
    except (Exception, SystemExit):
        # An adapter that breaks lacks nothing. Its rendering of the case will report the error.
        return None
    return None
