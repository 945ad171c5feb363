"""Writes one cause up in Markdown, for the issue tracker of the tool.

The reader has never heard of this project, so the text explains itself and uses none of our terms.
"""

import json
import re
import shlex
import textwrap
from collections.abc import Iterator

from conformance._engine.results.result import Exchange, Failure, Result, Verdict
from conformance._reports.causes import ListedCause
from conformance._reports.markup import clipped, fenced, span
from conformance._reports.plain import text
from conformance._reports.plain.differences import whole_sides

_MAX_TEXT, _MAX_BODY = 400, 1200
_MAX_FAILURES, _MAX_FILES, _MAX_REQUESTS, _MAX_CASES = 3, 6, 8, 10
_BINARY_LINES = re.compile(r"(?ms)^[^\n]*[\0\ufffd].*?(?=\n--|\Z)")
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
}


def bug_report(cause: ListedCause, *, traced: bool = True) -> str:
    """Return the report. Without `traced`, it leaves out the files and the requests."""
    result = cause.shortest
    step = result.failures[0].step if result.failures else None
    parts = [_title(result), *_introduction(result), *_tool(result)]
    parts += _scenario(result, step)
    if traced:
        parts += _files(result)
    parts += _outcome(result)
    if traced and result.requests:
        parts += _requests(result, step)
    parts += [*_basis(cause), *_reproduction(cause)]
    return "\n\n".join(parts) + "\n"


def _title(result: Result) -> str:
    """Prefer what a person wrote in the known-failure list to the name of the test."""
    if result.verdict is Verdict.KNOWN_FAILING and "NAME" not in result.reason:
        return f"## {span(result.reason, _MAX_TEXT)}"
    return f"## This does not hold: {span(result.name or result.case, _MAX_TEXT)}"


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


def _scenario(result: Result, failing: int | None) -> Iterator[str]:
    yield from ("### Scenario", span(result.name or result.case, _MAX_TEXT))
    steps = [
        f"{number}. {span(description, _MAX_TEXT) if description else _plain_step(number)}"
        + (" **This step goes wrong.**" if number == failing else "")
        for number, description in enumerate(result.steps[:failing], 1)
    ]
    if steps:
        yield "\n".join(steps)


def _plain_step(number: int) -> str:
    return "Run the tool." if number == 1 else "Make a change, and run the tool again."


def files_by_step(result: Result) -> dict[int, dict[str, str]]:
    """Return the tool's files that the result kept, by the number of their step and their path."""
    steps: dict[int, dict[str, str]] = {}
    for name, content in result.inputs.items():
        folder, _, path = name.partition("/")
        if (number := folder.removeprefix("step-")).isdecimal():
            steps.setdefault(int(number), {})[path] = content
    return steps


def _files(result: Result) -> Iterator[str]:
    steps = files_by_step(result)
    before: dict[str, str] = {}
    for number, files in sorted(steps.items()):
        when = "before" if number < max(steps) else "after" if before else "used"
        yield f"### Files {when} (step {number})"
        changed = [path for path in files if before.get(path) != files[path]]
        for path in changed[:_MAX_FILES]:
            yield f"{span(path)}\n\n{fenced(files[path], 'hcl' if path.endswith('.tf') else '')}"
        for what, paths in (
            ("Not shown", changed[_MAX_FILES:]),
            ("Unchanged", [path for path in files if before.get(path) == files[path]]),
            ("Removed", [path for path in before if path not in files]),
        ):
            if paths:
                yield f"{what}: {', '.join(map(span, paths[:_MAX_CASES]))}"
        before = files


def _outcome(result: Result) -> Iterator[str]:
    yield "### Expected and actual"
    if result.verdict is Verdict.ERRORED:
        yield "The test could not be completed, so this may be no bug of the tool."
        yield fenced(result.reason)
    for failure in result.failures[:_MAX_FAILURES]:
        yield from _failure(failure)


def _failure(failure: Failure) -> Iterator[str]:
    where = f"Step {failure.step}: " if failure.step else ""
    yield f"{where}{_CHECKS.get(failure.check, 'A check did not hold.')}"
    lines = [failure.message]
    for side, whole in whole_sides(failure):
        lines.append(f"{side + ':':9} " + textwrap.indent(whole.rstrip(), " " * 10).lstrip())
    yield fenced("\n".join(lines), limit=10_000)


def _requests(result: Result, failing: int | None) -> Iterator[str]:
    in_step = [request for request in result.requests if request.step == failing]
    own = [request for request in in_step if request.client == "tool"]
    # A read matters when it was refused, or when the tool did nothing else.
    notable = [r for r in in_step if r.method != "GET" or (r.client == "tool" and _went_wrong(r))]
    if failing is None:
        notable = [request for request in notable if request.client == "tool"]
    yield "### Requests in that step" if failing else "### Requests outside the steps"
    if not any(request.method != "GET" for request in own):
        yield "The tool sent no request that changes anything."
    chosen = notable or own
    if len(chosen) > _MAX_REQUESTS:
        yield f"These are {_MAX_REQUESTS} of {len(chosen)}: the refused ones, and the last."
        kept = sorted(range(len(chosen)), key=lambda n: _went_wrong(chosen[n]))[-_MAX_REQUESTS:]
        chosen = [chosen[number] for number in sorted(kept)]
    if chosen:
        yield fenced("\n\n".join(map(_exchange, chosen)), "http", limit=30_000)


def _went_wrong(request: Exchange) -> bool:
    return bool(request.note) or not request.status or request.status >= 400


def _exchange(request: Exchange) -> str:
    lines = ["# sent by the test, not by the tool"] if request.client == "runner" else []
    lines += [f"# the test injected a fault: {request.note}"] if request.note else []
    lines += [f"{request.method} {request.target}", _compact(request.request)]
    lines.append(f"-> {request.status or 'no reply'} {_compact(request.response)}".rstrip())
    return "\n".join(filter(None, lines))


def _compact(body: str) -> str:
    try:
        body = json.dumps(json.loads(body), ensure_ascii=False)
    except (ValueError, RecursionError):
        body = _BINARY_LINES.sub("[binary data]", body.replace("\r\n", "\n").strip())
    return clipped(body, _MAX_BODY)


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


def _reproduction(cause: ListedCause) -> Iterator[str]:
    yield "### To reproduce"
    if command := shlex.join(cause.shortest.reproduce):
        yield "With `rules_conformance` installed, run:"
        yield fenced(command, "sh", limit=len(command) * 6)
    else:
        yield f"Run the test {span(text.case_label(cause.shortest))} of `rules_conformance`."
    if others := [text.case_label(r) for r in cause.results if r is not cause.shortest]:
        more = f" and {len(others) - _MAX_CASES} more" if len(others) > _MAX_CASES else ""
        yield f"The same happens in {', '.join(map(span, others[:_MAX_CASES]))}{more}."
