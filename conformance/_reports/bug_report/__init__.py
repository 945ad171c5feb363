"""Writes one cause up in Markdown, for the issue tracker of the tool.

The reader has never heard of this project, so the text explains itself and uses none of our terms.
"""

import textwrap
from collections.abc import Iterator

from conformance._engine.results.result import SUCCESS, Failure, Result, Variation, Verdict
from conformance._reports.bug_report.portable import (
    ELSEWHERE,
    portable_command,
    without_local_paths,
)
from conformance._reports.bug_report.requests import requests_in, seen_triggers
from conformance._reports.findings import Bug, ListedCause
from conformance._reports.markup import fenced, fenced_file, span
from conformance._reports.plain import text
from conformance._reports.plain.differences import whole_sides
from conformance._reports.plain.runs import FailedRun, files_up_to, run_named, some_of

_MAX_TEXT, _MAX_TRIGGER = 400, 1200
_MAX_FAILURES, _MAX_FILES, _MAX_CASES = 3, 6, 10
_GOES_WRONG = " **This step goes wrong.**"
_AFTERWARDS = {
    "teardown": "Have the tool destroy everything.",
    "removal": "Have the tool destroy everything.",
    "import": "Have the tool forget every object, and import it by its id.",
}
_CHECKS = {
    "plan": "The tool's plan was not the right one for this change.",
    "apply": "The tool could not apply a valid configuration.",
    "replan": "Straight after a successful apply, the tool planned more changes.",
    "remote": "After the apply, the object on the server did not match the configuration.",
    "files": "After the apply, the files on the server did not match the configuration.",
    "gone": "An object that the configuration no longer has was still active on the server.",
    "error": "The tool should have refused with an error of a certain kind.",
    "requests": "The tool did not send the requests that this change calls for.",
    "tracking": "The tool made an object, and then lost track of it.",
    "teardown": "Destroying everything at the end did not leave the server clean.",
    "import": "Importing the existing objects did not give a state that matches them.",
    "upgrade": "After an upgrade of the tool, unchanged files no longer gave an empty plan.",
    "rename": "Giving a resource a new name in the configuration did not leave its object alone.",
    "outputs": "What the tool's state says of an object did not match the server.",
    "lookup": "What a data source says of an object did not match the server.",
    "warning": "The tool should have given a warning of a certain kind.",
    "secret": "A secret showed up in the tool's output, or in a file that must not hold it.",
    "removal": "The tool did not remove an object in the way that its settings call for.",
}


def bug_report(cause: ListedCause, *, traced: bool = True) -> str:
    """Return the report. Without `traced`, it leaves out the files and the requests."""
    result = cause.shortest
    run, failures, _ = shown = cause.example or FailedRun(run_named(result, ""), [], [])
    first = failures[0] if failures else None
    step = first.step if first else None
    parts = [_title(cause), *_introduction(result), *_tool(result), *_scenario(result, run, first)]
    if traced:
        parts += _files(run, step)
    parts += _outcome(result, failures)
    if traced and result.requests and result.traced == run.name:
        parts += requests_in(result, step)
    parts += [*_basis(cause), *_reproduction(cause, shown)]
    return without_local_paths("\n\n".join(parts), result) + "\n"


def _title(cause: ListedCause) -> str:
    """Prefer what a person wrote in the known-failure list to the name of the test."""
    if isinstance(cause, Bug) and "NAME" not in cause.text:
        return f"## {span(cause.text, _MAX_TEXT)}"
    return f"## This does not hold: {span(cause.shortest.name or cause.shortest.case, _MAX_TEXT)}"


def _introduction(result: Result) -> Iterator[str]:
    if result.family != "reconcile":
        method = "It runs the tool on fixed inputs, and checks what the tool prints and does."
    else:
        method = (
            "It applies a configuration with the tool, changes it step by step, and after each "
            "step checks the plan and what the Claude Developer Platform API holds."
        )
    yield f"This was found by `rules_conformance`, an automated test suite. {method}"


def _tool(result: Result) -> Iterator[str]:
    version = span(result.tool_version, _MAX_TEXT) if result.tool_version else "not recorded"
    lines = [f"- tool: {span(result.adapter)}", f"- version: {version}"]
    lines += (f"- {span(name)}: {span(value, _MAX_TEXT)}" for name, value in result.tested.items())
    lines += (f"- allowed for: {span(line, _MAX_TEXT)}" for line in result.declarations)
    yield from ("### What was tested", "\n".join(lines))


def _scenario(result: Result, run: Variation, failure: Failure | None) -> Iterator[str]:
    yield from ("### Scenario", span(result.name or result.case, _MAX_TEXT))
    if run.name:
        yield f"It goes wrong in this variation of the test: {span(run.name, _MAX_TEXT)}."
    if "upgrade" in result.optional_checks:
        yield "An earlier release of the tool ran the first step, and this one took over."
    yield from (f"Left out: {span(sentence, _MAX_TEXT)}" for sentence in result.left_out)
    failing, lines = failure.step if failure else None, []
    for number, description in enumerate(run.steps[:failing], 1):
        words = span(description, _MAX_TEXT) if description else _plain_step(number)
        lines.append(f"{number}. {words}{_GOES_WRONG if number == failing else ''}")
        stored = "".join(run.triggers[number - 1 : number]).splitlines()
        triggers = stored if run.triggers else seen_triggers(result, run, number)
        lines += (f"    - {span(trigger, _MAX_TRIGGER)}" for trigger in triggers)
    is_afterwards = not failing or failing > len(run.steps)
    if failure and lines and is_afterwards and (last := _AFTERWARDS.get(failure.check)):
        lines.append(f"{len(run.steps) + 1}. {last}{_GOES_WRONG}")
    if lines:
        yield "\n".join(lines)


def _plain_step(number: int) -> str:
    return "Run the tool." if number == 1 else "Run the tool again."


def _files(run: Variation, step: int | None) -> Iterator[str]:
    steps = files_up_to(run, step)
    before: dict[str, str] = {}
    for number, files in sorted(steps.items()):
        when = "before" if number < max(steps) else "after" if before else "used"
        yield f"### Files {when} (step {number})"
        changed = [path for path in files if before.get(path) != files[path]]
        for path in changed[:_MAX_FILES]:
            yield fenced_file(path, files[path])
        for what, paths in (
            ("Not shown", changed[_MAX_FILES:]),
            ("Unchanged", [path for path in files if before.get(path) == files[path]]),
            ("Removed", [path for path in before if path not in files]),
        ):
            if paths:
                yield f"{what}: {', '.join(map(span, paths[:_MAX_CASES]))}"
        before = files


def _outcome(result: Result, failures: list[Failure]) -> Iterator[str]:
    yield "### Expected and actual"
    if result.verdict is Verdict.ERRORED:
        yield "The test could not be completed, so this may be no bug of the tool."
        yield fenced(result.reason)
    for failure in failures[:_MAX_FAILURES]:
        yield from _failure(failure)


def _failure(failure: Failure) -> Iterator[str]:
    where = f"Step {failure.step}: " if failure.step else ""
    meaning = _CHECKS.get(failure.check, "A check did not hold.")
    if failure.check == "apply" and failure.expected != SUCCESS:
        meaning = "The apply did not leave things as the configuration says."
    yield f"{where}{meaning}"
    lines = [failure.message]
    for side, whole in whole_sides(failure):
        lines.append(f"{side + ':':9} " + textwrap.indent(whole.rstrip(), " " * 10).lstrip())
    yield fenced("\n".join(lines), limit=10_000)


def _basis(cause: ListedCause) -> Iterator[str]:
    yield "### What this rests on"
    if cause.is_hardening:
        yield "This asks for a defence that the tool lacks. It is no broken promise."
    if cause.shortest.live:
        yield f"The test ran {span(text.describe_service([cause.shortest]), _MAX_TEXT)}."
    else:
        yield "It was seen against a local simulation, and not against the real service."
    for behaviour, check in cause.rests_on:
        yield f"It depends on a behaviour that nobody has confirmed: {span(behaviour, _MAX_TEXT)}."
        if check:
            yield f"With an API key, this asks the real service: {span(check, _MAX_TEXT)}"
    if not cause.rests_on and not cause.shortest.live:
        yield "The test found no sign that it depends on a behaviour that is only assumed."


def _reproduction(cause: ListedCause, shown: FailedRun) -> Iterator[str]:
    yield "### To reproduce"
    if command := portable_command(cause.shortest):
        own = f", with your own path for `{ELSEWHERE}`" if ELSEWHERE in command else ""
        yield f"With `rules_conformance` installed, run this{own}:"
        yield fenced(command, "sh", limit=len(command) * 6)
    else:
        yield f"Run the test {span(text.case_label(cause.shortest))} of `rules_conformance`."
    if case := shown.run.case:
        yield "This test file does what the variation does, and can take the test's place there:"
        yield fenced(case, "yaml", limit=len(case) * 6)
    others = [text.case_label(r) for r in cause.results if r is not cause.shortest]
    for what, names in (("its variations", shown.alike), ("the tests", others)):
        if names:
            yield f"The same happens in {what} {some_of(list(map(span, names)), _MAX_CASES)}."
