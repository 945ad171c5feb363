"""Reads Terraform's diagnostics, and says whose they are."""

import contextlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from conformance import (
    AdapterError,
    Completed,
    ConformanceError,
    Diagnostic,
    ToolError,
    Unsupported,
)
from conformance_adapters.messages import last_words
from conformance_adapters.terraform.files.hcl import logical_name

Json = Mapping[str, Any]

# These are Terraform's verdicts on the provider or on the references, and name no resource.
_REFUSALS = (
    "Provider produced",
    "Provider returned",
    "Cycle",
    "Cannot import non-existent remote object",
)
_BREAKDOWNS = (
    *("Plugin ", "Request cancelled", "Unsupported plugin", "Failed to load plugin"),
    *("Failed to save state", "Failed to write", "Failed to persist state", "Error acquiring"),
)
_RESOURCE_BLOCK = re.compile(r'resource "(?P<type>[^"]+)" "(?P<name>[^"]+)"')
_ABOUT = re.compile(r"When (?:applying changes to|expanding the plan for) ([\w-]+\.[\w-]+)")
_REJECTED_VALUE = re.compile(
    r"(?P<summary>Provider produced [\w ]+): When .*? produced an? \w+ new value(:| for) "
    r"(?P<flaw>(\.(?P<path>\S+?): )?.*?)\s*This is a bug in the provider[^\n]*",
    re.DOTALL,
)
# terraform-plugin-framework walks a Go map, and so names any one of the attributes that do not fit.
_UNCONVERTED = re.compile(
    r"Value Conversion Error: .*?\n\n(?P<flaw>Received (unknown|null) value[^.]*\.).*?"
    r"\n\n(?P<which>Path: .*)",
    re.DOTALL,
)
# The table fits the schema, so in these the provider has no way to say what the case leaves out.
_REQUIRED = re.compile(
    r"Missing required argument: The argument \S+ is required, but no definition"
    r"|Insufficient \S+ blocks|Incorrect attribute value type: .* (is|are) required",
    re.DOTALL,
)
_NO_IMPORT = re.compile(r"Import Not Implemented|(doesn't|does not) support (resource )?import")
_OURS = "Provider development overrides"
_NOT_YET_THERE = ("Unsupported argument", "Unsupported block type", "Invalid resource type")


@contextlib.contextmanager
def reading(what: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise AdapterError(f"cannot read {what}: {error!r}") from error


@dataclass(frozen=True, kw_only=True)
class Circumstances:
    """What the session knows of a command, which decides whose error it is."""

    service_was_asked: bool
    is_earlier_release: bool
    reads_earlier_state: bool
    dropped: Mapping[str, Sequence[str]]
    """By resource type, what the earlier release takes and the current one does not."""


def messages(done: Completed, known: Circumstances) -> list[Json]:
    """Return the stream of a command that succeeded, or raise what its diagnostics say."""
    # A string would also be split at separators that JSON allows inside its own strings.
    lines = [line for line in done.stdout_bytes.splitlines() if line.strip()]
    with reading(f"Terraform's -json output {last_words(done.stdout + done.stderr)!r}"):
        stream = [json.loads(line) for line in lines]
        errors = _errors(stream)
        if errors and all(_cannot_be_said(error, known) for error in errors):
            release = "the earlier release" if known.is_earlier_release else "the provider"
            raise Unsupported(f"{release} cannot take this case: {_text(errors[0])}")
        if errors:
            raise _failure(errors, stream, known)
    if done.exit_code:
        reason = last_words(done.stderr) or "no message"
        raise AdapterError(f"Terraform exited with {done.exit_code}, no diagnostic: {reason}")
    return stream


def errors_by_name(stream: Iterable[Json]) -> dict[str, str]:
    """Return an error of each logical name that has any. Other errors have the empty name."""
    named = {}
    for error in _errors(stream):
        block, address = _block(error), error.get("address", "")
        named[logical_name(block["name"]) if block else _name_at(address)] = _text(error)
    return named


def _name_at(address: str) -> str:
    if address.startswith("provider["):
        return ""
    return logical_name(address.removeprefix("data.").partition(".")[2])


def warnings(stdout: str) -> Iterator[str]:
    """Yield the warnings of a stream, less the one about how we install the provider."""
    for diagnostic in _diagnostics(stdout, "warning"):
        if not _text(diagnostic).startswith(_OURS):
            yield _text(diagnostic)


def failing_data_sources(stdout: str) -> set[str]:
    """Return the type of each data source that an error names."""
    addresses = (error.get("address", "") for error in _diagnostics(stdout, "error"))
    return {address.split(".")[1] for address in addresses if address.startswith("data.")}


def said(stdout: str) -> Iterator[str]:
    """Yield the words of a stream. A diagnostic also quotes our files, which are not the tool's."""
    for message in _readable(stdout):
        yield (
            _text(message["diagnostic"]) if "diagnostic" in message else message.get("@message", "")
        )


def _diagnostics(stdout: str, severity: str) -> Iterator[Json]:
    diagnostics = (each["diagnostic"] for each in _readable(stdout) if "diagnostic" in each)
    return (each for each in diagnostics if each.get("severity") == severity)


def _readable(stdout: str) -> Iterator[Json]:
    """Pass over a line that is no message, which `messages` reports."""
    for line in stdout.split("\n"):
        with contextlib.suppress(ValueError):
            if isinstance(message := json.loads(line), dict):
                yield message


def _errors(stream: Iterable[Json]) -> list[Json]:
    diagnostics = (message["diagnostic"] for message in stream if message["type"] == "diagnostic")
    return [diagnostic for diagnostic in diagnostics if diagnostic["severity"] == "error"]


def _cannot_be_said(error: Json, known: Circumstances) -> bool:
    if _dropped_from(error, known):
        return False
    if known.is_earlier_release and error["summary"] in _NOT_YET_THERE:
        return True
    return bool(
        _NO_IMPORT.search(_text(error)) or (_block(error) and _REQUIRED.match(_text(error)))
    )


def _block(error: Json) -> re.Match[str] | None:
    return _RESOURCE_BLOCK.match(error.get("snippet", {}).get("context") or "")


def _dropped_from(error: Json, known: Circumstances) -> Sequence[str]:
    """Return what the current release has dropped, if that may be why a block does not fit."""
    block, summary = _block(error), error["summary"]
    if summary == "Invalid resource type":
        return [name for name, dropped in known.dropped.items() if name in dropped]
    is_misfit = summary in _NOT_YET_THERE or _REQUIRED.match(_text(error))
    return known.dropped.get(block["type"], ()) if block and is_misfit else ()


def _failure(errors: list[Json], stream: list[Json], known: Circumstances) -> ConformanceError:
    """Tell the tool's errors from those of the rendering, the table or the launch."""
    # A resource that left the files has no block for its diagnostic to point at.
    at_work = known.service_was_asked or any(
        m["type"] in ("refresh_start", "apply_start") for m in stream
    )
    failed = [m["hook"]["resource"]["addr"] for m in stream if m["type"] == "apply_errored"]
    lines, diagnostics, is_evidence = [], [], True
    for error in errors:
        summary, text = error["summary"], _text(error)
        about = _ABOUT.match(error.get("detail") or "")
        address = error.get("address") or (about[1] if about else "")
        address = address or (failed[0] if len(failed) == 1 else "")
        name = _name_at(address)
        if dropped := _dropped_from(error, known):
            text += f" The current release lacks the earlier one's {', '.join(dropped)}."
            name = logical_name(block["name"]) if (block := _block(error)) else name
        elif address.startswith("provider["):
            # A provider may check its key here. If it asked nobody, its block is wrong.
            is_evidence &= known.service_was_asked
        elif not (name or known.reads_earlier_state or summary.startswith(_REFUSALS)):
            is_evidence &= at_work and "range" not in error
        is_evidence &= not summary.startswith(_BREAKDOWNS)
        lines.append(f"{name}: {text}" if name else text)
        diagnostics.append(_diagnostic(text, name))
    # With several of those, Terraform says which failed, but not with which error.
    unexplained = {*map(_name_at, failed)} - {each.resource for each in diagnostics}
    diagnostics += (Diagnostic("apply_errored", name) for name in unexplained)
    whole = "\n".join(sorted(lines))
    return ToolError(whole, diagnostics=diagnostics) if is_evidence else AdapterError(whole)


def _diagnostic(text: str, name: str) -> Diagnostic:
    """Leave out the stock words of Terraform and its framework, and set apart what they vary."""
    if found := _UNCONVERTED.fullmatch(text):
        return Diagnostic(f"Value Conversion Error: {found['flaw']}", name, detail=found["which"])
    if not (found := _REJECTED_VALUE.fullmatch(text)):
        return Diagnostic(text, name)
    return Diagnostic(f"{found['summary']}: {found['flaw']}", name, found["path"] or "")


def _text(error: Json) -> str:
    return ": ".join(filter(None, (error.get("summary"), error.get("detail"))))
