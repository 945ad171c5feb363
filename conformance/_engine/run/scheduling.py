"""Starts the cases of a run in the order that ends it soonest."""

import contextlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.options import Options
from conformance._engine.results.result import Result


def start_all(
    work: Callable[[Case, Implementation], Result],
    pairs: Sequence[tuple[Case, Implementation]],
    options: Options,
    stack: contextlib.ExitStack,
) -> list[Future[Result]]:
    """Return a future for each pair, in the order of the pairs. `stack` waits for them all."""
    pool = stack.enter_context(ThreadPoolExecutor(options.jobs))
    if options.jobs == 1 or options.live:
        return [pool.submit(work, *pair) for pair in pairs]
    beside = stack.enter_context(ThreadPoolExecutor(options.jobs // 2))
    longest_first = sorted(range(len(pairs)), key=lambda index: -pairs[index][0].effort)
    # The extra threads get less than their share, or they would be the last to finish.
    room, aside = sum(case.effort for case, _ in pairs) // 5, set()
    for index in reversed(longest_first):
        if pairs[index][0].waits and (room := room - pairs[index][0].effort) >= 0:
            aside.add(index)
    futures = {i: (beside if i in aside else pool).submit(work, *pairs[i]) for i in longest_first}
    return [futures[index] for index in range(len(pairs))]
