"""The row for the size of the HTML report, and for what it costs a browser to open."""

import dataclasses
import statistics
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import conformance
from conformance_adapters.mutants import MUTANTS

from .measuring import CONFORMANCE, measure

if TYPE_CHECKING:
    from playwright.sync_api import Browser

_RESULTS = 10_000
_ROUNDS = 3


class PageCost(NamedTuple):
    seconds: float
    nodes: int


def report_page(root: Path) -> Iterator[str]:
    """Report on 10,000 results in one column and in four. A third of them fail, with traces."""
    from .browser import chromium

    passed, failed = _real_results()
    pools = (failed, passed, passed)
    with chromium() as browser:
        for adapters in (1, 4):
            results = (
                dataclasses.replace(
                    pools[n % 3][n // 3 % len(pools[n % 3])],
                    case=f"cases/part{n // adapters // 100}/case{n // adapters}",
                    adapter=f"tool{n % adapters}",
                    gate="advisory",
                    tool_version="1",
                )
                for n in range(_RESULTS)
            )
            conformance.write_results(results, root / "results.json")
            measure(CONFORMANCE, "report", "results.json", "--html=page.html", cwd=root)
            costs = [_open(browser, root / "page.html") for _ in range(_ROUNDS)]
            megabytes = (root / "page.html").stat().st_size / 1e6
            yield (
                f"{_RESULTS} results in {adapters} columns, {megabytes:.1f} MB, "
                f"{statistics.median(cost.seconds for cost in costs):.2f} s of the main thread, "
                f"{costs[0].nodes} nodes"
            )


def _real_results() -> tuple[list[conformance.Result], list[conformance.Result]]:
    """Run the shipped cases with the reference tool, and with some of its mutants."""
    cases = conformance.load(conformance.shipped_cases())
    # Some cases sleep, so this has more jobs than cores.
    options = conformance.Options(jobs=8, variations=False)
    passed = conformance.run(cases, conformance.load_adapter("reference"), options)
    broken = conformance.run(cases, [mutant.adapter() for mutant in MUTANTS[::16]], options)
    return passed, [result for result in broken if result.failures]


def _open(browser: "Browser", path: Path) -> PageCost:
    """Load the page, search it and open a failure, and return what all of that took."""
    with browser.new_page(viewport={"width": 1280, "height": 800}) as page:
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.goto(path.as_uri())
        page.wait_for_selector(".cell")
        page.fill("#search", "case9")
        page.click(".cell.failed")
        page.wait_for_selector("#panel .failure")
        metrics = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
    return PageCost(metrics["TaskDuration"], int(metrics["Nodes"]))
