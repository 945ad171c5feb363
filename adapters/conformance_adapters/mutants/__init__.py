"""Faulty variants of the reference reconciler. A suite is as good as the share that it fails.

Each mutant subclasses one part of the reference and gets one thing wrong. The reference knows
nothing of them. To add one, put a class with `@mutant` in the module of its fault class.
"""

from conformance_adapters.mutants import (
    comparing,
    drift,
    failures,
    not_cleared,
    policy,
    references,
    skills,
    wrong_request,
)
from conformance_adapters.mutants.mutant import FaultClass, Mutant

__all__ = ["MUTANTS", "FaultClass", "Mutant"]

_MODULES = (not_cleared, comparing, drift, references, skills, failures, wrong_request, policy)

MUTANTS: tuple[Mutant, ...] = tuple(
    member for module in _MODULES for member in vars(module).values() if isinstance(member, Mutant)
)
