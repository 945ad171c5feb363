"""Prints each surface's capabilities as a Markdown table, from the results of a run.

Usage: matrix.py RESULTS
"""

import sys

import conformance


def cell(results: list[conformance.Result], capability: str) -> str:
    if capability not in results[0].capabilities:
        return "not declared"
    verdicts = [result.verdict for result in results if capability in result.requires]
    if not verdicts:
        return "unverified"
    return "verified" if set(verdicts) == {conformance.Verdict.PASSED} else "failing"


def matrix(results: list[conformance.Result]) -> str:
    surfaces = sorted({result.adapter for result in results} - {"parity"})
    columns = [[result for result in results if result.adapter == name] for name in surfaces]
    rows = [["capability", *surfaces], ["---"] * (len(surfaces) + 1)]
    for capability in sorted({name for result in results for name in result.capabilities}):
        rows.append([f"`{capability}`", *(cell(column, capability) for column in columns)])
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


if __name__ == "__main__":
    print(matrix(conformance.read_results(sys.argv[1])), end="")
