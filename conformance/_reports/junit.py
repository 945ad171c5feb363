"""Results as JUnit XML: a suite per adapter, and a testcase named like its Bazel target."""

from collections.abc import Iterable, Mapping
from xml.etree import ElementTree

from junit_xml import TestCase, TestSuite

from conformance._engine.result import Result, Verdict
from conformance._reports.text import adapter_label, details, failure_lines, printable


def junit_xml(results: Iterable[Result]) -> str:
    groups: dict[str, list[Result]] = {}
    for result in results:
        groups.setdefault(adapter_label(result), []).append(result)
    root = ElementTree.Element("testsuites")
    root.extend(_suite(name, group) for name, group in groups.items())
    for count in ("tests", "failures", "errors", "skipped"):
        root.set(count, str(sum(int(suite.attrib[count]) for suite in root)))
    root.set("time", f"{sum(float(suite.attrib['time']) for suite in root):.3f}")
    # Last and over everything, so that no field can make the file unreadable.
    for element in root.iter():
        element.text = element.text and printable(element.text)
        element.attrib = {name: printable(value) for name, value in element.attrib.items()}
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _suite(name: str, results: list[Result]) -> ElementTree.Element:
    first = results[0]
    shared = {
        "adapter": first.adapter,
        "tool_version": next((r.tool_version for r in results if r.tool_version), ""),
        "service": "live" if first.live else "simulated",
        "gate": first.gate,
    }
    suite = TestSuite(name, list(map(_case, results)), timestamp=first.started, properties=shared)
    element: ElementTree.Element = suite.build_xml_doc()
    # junit-xml has properties for suites only, and a run id belongs to one case.
    for case, result in zip(element.iter("testcase"), results, strict=True):
        own = {"verdict": result.verdict, "run_id": result.run_id, "tier": result.tier}
        case.insert(0, _properties({**shared, "tool_version": result.tool_version, **own}))
    return element


def _properties(values: Mapping[str, str | None]) -> ElementTree.Element:
    element = ElementTree.Element("properties")
    for name, value in values.items():
        if value:
            ElementTree.SubElement(element, "property", name=name, value=str(value))
    return element


def _case(result: Result) -> TestCase:
    folder, _, stem = result.case.rpartition("/")
    case = TestCase(
        f"{stem}.{adapter_label(result)}",
        classname=folder.replace("/", ".") or "cases",
        # junit-xml leaves out a time of 0, and some dashboards need one.
        elapsed_sec=result.seconds or 1e-6,
        file=result.path,
        line=next((failure.line for failure in result.failures if failure.line), None),
    )
    reason = result.reason.partition("\n")[0]
    if result.verdict is Verdict.FAILED and result.failures:
        reason = next(failure_lines(result, result.failures[0]))
    if result.verdict is Verdict.ERRORED:
        case.add_error_info(reason or "errored", details(result), "errored")
    elif result.verdict is Verdict.FAILED and result.gate == "blocking":
        check = result.failures[0].check if result.failures else None
        case.add_failure_info(reason or "failed", details(result), check)
    elif result.verdict is not Verdict.PASSED:
        # An advisory failure is no <failure>: many a CI job fails on seeing one.
        label = "advisory failure" if result.verdict is Verdict.FAILED else result.verdict
        case.add_skipped_info(f"{label}: {reason}", details(result))
    return case
