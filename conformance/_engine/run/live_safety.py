"""What must hold of the cases before a live run creates anything."""

import sys
from collections.abc import Iterable

from conformance._base.errors import InvalidInput, SetupError
from conformance._engine.family.families import family
from conformance._engine.model.case import Case


class UnsafeCases(InvalidInput, SetupError):
    """Lines of the cases are at fault, yet the cases are valid: only this run cannot begin."""


def check_before_live_run(cases: Iterable[Case]) -> None:
    """Refuse the cases that could go on billing, and else print what validation warns of."""
    cases = list(cases)
    if hazards := {each for case in cases for each in family(case.family).live_hazards(case)}:
        raise UnsafeCases(sorted(hazards))
    for case in cases:
        for problem in sorted(family(case.family).check(case.document, portable=False)):
            print(problem, file=sys.stderr, flush=True)
