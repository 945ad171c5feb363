"""A check's outcome as a shell script: the test that prints it, files it, and exits."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from junit_xml import TestCase, TestSuite

from conformance._engine.results.result import Result, exit_code
from conformance._engine.results.store import RESULTS_FILE, format_results
from conformance._frontends.bazel.settings import NO_ARGUMENTS
from conformance._reports.plain.junit import junit_xml
from conformance._reports.plain.text import describe, printable

_RESULTS_IN_LOG = 10


@dataclass
class Outcome:
    errors: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    not_run: list[Result] = field(default_factory=list)
    """Bazel skips these adapters' tests, so their verdicts reach the reports from here."""


def write_script(script: Path, test: str, outcome: Outcome, digest: str) -> None:
    """Write the test. It holds the digest of what was checked, so any edit makes it run again."""
    log = [*outcome.errors, *map(describe, outcome.not_run[:_RESULTS_IN_LOG]), *outcome.notes]
    refusal = _printing(f"{NO_ARGUMENTS}\n")
    lines = [f'[ "$#" = 0 ] || {{ {refusal}; exit 2; }}']
    lines += (_printing(printable(text) + "\n") for text in log)
    lines.append(_printing(_junit(test, outcome)) + ' >"$XML_OUTPUT_FILE"')
    if outcome.not_run:
        file = f'"$TEST_UNDECLARED_OUTPUTS_DIR"/{RESULTS_FILE}'
        lines.append(f"{_printing(format_results(outcome.not_run))} >{file}")
    has_eroded = exit_code(outcome.not_run, every_adapter=False) == 1
    status = 1 if outcome.errors or has_eroded else 0
    script.write_text("\n".join(["#!/bin/sh", f"# {digest}", *lines, f"exit {status}\n"]), "utf-8")
    script.chmod(0o755)


def _printing(text: str) -> str:
    return f"printf %s {shlex.quote(text)}"


def _junit(test: str, outcome: Outcome) -> str:
    folder, _, name = test.rpartition("/")
    case = TestCase(name, classname=folder.replace("/", ".") or "cases", elapsed_sec=1e-6)
    if outcome.errors:
        text = printable("\n".join(outcome.errors))
        case.add_failure_info(text.partition("\n")[0], text, "invalid")
    root = ElementTree.Element("testsuites")
    root.append(TestSuite("checks", [case]).build_xml_doc())
    if outcome.not_run:
        root.extend(ElementTree.fromstring(junit_xml(outcome.not_run)))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'
