"""Writes results as JUnit XML: a suite for each adapter, and testcases named like Bazel targets."""

import shlex
from collections.abc import Iterable
from xml.etree import ElementTree

from junit_xml import TestCase, TestSuite

from conformance._engine.results.result import Result, Verdict
from conformance._format.values import grouped
from conformance._reports.plain import text
from conformance._reports.plain.guesses import unconfirmed

Properties = list[tuple[str, str | None]]

# The schema of Jenkins' xUnit plugin refuses these attributes.
_NOT_STRICT = {"testsuites": ["skipped"], "testsuite": ["disabled"], "testcase": ["file", "line"]}


def junit_xml(results: Iterable[Result], *, strict: bool = False) -> str:
    """Return the document. With `strict`, it has only what Jenkins' xUnit plugin accepts."""
    root = ElementTree.Element("testsuites")
    root.extend(_suite(name, own) for name, own in grouped(results, text.adapter_label).items())
    for count in ("tests", "failures", "errors", "skipped"):
        root.set(count, str(sum(int(suite.attrib[count]) for suite in root)))
    root.set("time", f"{sum(float(suite.attrib['time']) for suite in root):.3f}")
    if strict:
        _make_strict(root)
    # This comes last and covers everything, so that no field can make the file unreadable.
    for element in root.iter():
        element.text = element.text and text.printable(element.text)
        element.attrib = {name: text.printable(value) for name, value in element.attrib.items()}
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def _suite(name: str, results: list[Result]) -> ElementTree.Element:
    suite = TestSuite(name, list(map(_case, results)), timestamp=results[0].started)
    element: ElementTree.Element = suite.build_xml_doc()
    element.set("time", f"{float(element.attrib['time']):.3f}")
    # junit-xml has properties for suites only, and a run id belongs to one case.
    for case, result in zip(element.iter("testcase"), results, strict=True):
        own: Properties = [
            ("verdict", result.verdict),
            ("run_id", result.run_id),
            ("tier", result.tier),
            ("finds", _finding(result)),
            *(("rests_on", guess.behaviour) for guess in unconfirmed([result])),
            *(("left_out", sentence) for sentence in result.left_out),
            ("suite", result.suite),
        ]
        case.insert(0, _properties([*_about([result]), *own]))
    declared = (("declaration", sentence) for sentence in text.declarations(results))
    element.insert(0, _properties([*_about(results), *text.tested(results).items(), *declared]))
    return element


def _finding(result: Result) -> str | None:
    if result.lacks_only_hardening:
        return "hardening"
    return "bug" if result.failures else None


def _about(results: list[Result]) -> Properties:
    met = next((result for result in results if result.service), results[0])
    live = "loopback" if met.on_loopback else "live"
    return [
        ("adapter", met.adapter),
        ("tool_version", next((r.tool_version for r in results if r.tool_version), "")),
        ("service", live if met.live else "simulated"),
        ("service_url", met.service),
        ("gate", "advisory" if text.is_advisory(results) else "blocking"),
    ]


def _properties(values: Properties) -> ElementTree.Element:
    element = ElementTree.Element("properties")
    for name, value in values:
        if value:
            ElementTree.SubElement(element, "property", name=name, value=str(value))
    return element


def _case(result: Result) -> TestCase:
    parts = (result.suite.strip("/"), result.origin, result.case)
    folder, _, stem = "/".join(filter(None, parts)).rpartition("/")
    case = TestCase(
        f"{stem}.{text.adapter_label(result)}",
        classname=folder.replace("/", ".") or "cases",
        # junit-xml leaves out a time of 0, and some dashboards need one.
        elapsed_sec=result.seconds or 1e-6,
        file=result.path,
        line=next((failure.line for failure in result.failures if failure.line), None),
    )
    reason, body = text.gist(result), text.details(result, brief=True)
    if result.reproduce and (result.failures or result.verdict is Verdict.ERRORED):
        body += f"\nto reproduce: {shlex.join(result.reproduce)}"
    if result.verdict is Verdict.ERRORED:
        case.add_error_info(reason or "errored", body, "errored")
    elif result.verdict is Verdict.FAILED and result.gate == "blocking":
        check = result.failures[0].check if result.failures else None
        case.add_failure_info(reason or "failed", body, check)
    elif result.verdict is not Verdict.PASSED:
        # An advisory failure is no <failure>, because many a CI job fails on seeing one.
        label = "advisory failure" if result.verdict is Verdict.FAILED else result.verdict
        # GitLab shows the element's text alone, so that says it all too.
        case.add_skipped_info(f"{label}: {reason}", f"{label}: {body}")
    return case


def _make_strict(root: ElementTree.Element) -> None:
    """Move what the schema refuses on a testcase into its output, and drop the rest."""
    for case in root.iter("testcase"):
        properties = case[0]
        case.remove(properties)
        lines = [f"{each.get('name')}: {each.get('value')}" for each in properties]
        lines += (f"{name}: {case.get(name)}" for name in ("file", "line") if case.get(name))
        ElementTree.SubElement(case, "system-out").text = "\n".join(lines)
    for tag, names in _NOT_STRICT.items():
        for element in root.iter(tag):
            element.attrib = {k: v for k, v in element.attrib.items() if k not in names}
