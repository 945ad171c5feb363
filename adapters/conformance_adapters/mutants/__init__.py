"""Buggy variants of the reference reconciler. A suite is as good as the share that it fails.

Each mutant subclasses one part of the reference and gets one thing wrong. The reference knows
nothing of them. To add one, put a class with `@mutant` in the module of its bug class.
"""

from conformance_adapters.mutants import (
    altered_values,
    comparing,
    drift,
    failures,
    handover,
    not_cleared,
    outputs,
    policy,
    references,
    secrets,
    single_requests,
    skills,
    spellings,
    wrong_request,
)
from conformance_adapters.mutants.mutant import BugClass, Mutant

__all__ = ["MUTANTS", "BugClass", "Mutant"]

_MODULES = (
    not_cleared,
    comparing,
    drift,
    references,
    skills,
    failures,
    wrong_request,
    policy,
    altered_values,
    secrets,
    handover,
    spellings,
    outputs,
    single_requests,
)

MUTANTS: tuple[Mutant, ...] = tuple(
    member for module in _MODULES for member in vars(module).values() if isinstance(member, Mutant)
)
