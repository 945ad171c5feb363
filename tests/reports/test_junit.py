"""The forms of JUnit XML that particular CI systems need."""

import re
from xml.etree import ElementTree

import pytest

from tests.support.cli import cli

# What the schema of Jenkins' xUnit plugin (junit-10.xsd) allows of each element that we write: its
# required attributes, its optional ones and its children.
STRICT = {
    "testsuites": ("", "name time tests failures errors", "testsuite"),
    "testsuite": ("name tests failures errors", "time skipped timestamp", "properties testcase"),
    "properties": ("", "", "property"),
    "property": ("name value", "", ""),
    "testcase": ("name", "time classname", "skipped error failure system-out"),
    "skipped": ("", "type message", ""),
    "error": ("", "type message", ""),
    "failure": ("", "type message", ""),
    "system-out": ("", "", ""),
}


def breaches(path):
    for element in ElementTree.parse(path).iter():
        required, optional, children = (set(names.split()) for names in STRICT[element.tag])
        yield from required - element.attrib.keys()
        yield from element.attrib.keys() - required - optional
        yield from {child.tag for child in element} - children
        is_suite = element.tag in ("testsuites", "testsuite")
        if is_suite and not re.fullmatch(r"\d+(\.\d{1,3})?", element.get("time")):
            yield element.get("time")


@pytest.mark.parametrize("command", [("report", "run.json"), ("run", "cases")])
def test_the_strict_form_has_only_what_jenkins_allows_and_loses_nothing(project, command):
    cli(*command, "--junit=usual.xml")
    cli(*command, "--junit=strict.xml", "--strict-junit")
    assert "properties" in breaches("usual.xml")
    assert list(breaches("strict.xml")) == []
    bad = ElementTree.parse("strict.xml").find(".//testcase[@name='bad.reference']")
    assert bad.find("failure") is not None
    assert "file: cases/bad.yaml" in bad.findtext("system-out")
    assert "run_id: " in bad.findtext("system-out")


def test_the_reason_for_a_skip_is_also_its_text(project):
    cli("report", "run.json", "--junit=a.xml")
    skips = list(ElementTree.parse("a.xml").iter("skipped"))
    labels = {skip.text.partition(":")[0] for skip in skips}
    assert labels == {"skipped", "unsupported", "known-failing", "advisory failure"}
    assert all(skip.get("message").partition(": ")[2] in skip.text for skip in skips)


def test_a_failure_has_the_command_that_reproduces_it(project):
    cli("report", "red.json", "--junit=a.xml")
    failures = [failure.text for failure in ElementTree.parse("a.xml").iter("failure")]
    assert len(failures) == 4
    assert all(re.search("to reproduce: conformance run .*name=mine", text) for text in failures)
