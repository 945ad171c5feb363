"""What must hold of the cases before a live run creates anything."""

import sys
from collections.abc import Iterable

from conformance._engine.family.families import family
from conformance._engine.model.case import Case


def check_before_live_run(cases: Iterable[Case]) -> None:
    """Print what validation warns of, such as a schedule that can fire, before it can bill."""
    for case in cases:
        for problem in sorted(family(case.family).check(case.document, portable=False)):
            print(problem, file=sys.stderr, flush=True)
