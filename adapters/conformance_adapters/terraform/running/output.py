"""Reads Terraform's diagnostics, and says whose they are."""

import contextlib
import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from conformance import AdapterError, Completed, ConformanceError, ToolError, Unsupported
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
_BREAKDOWNS = ("Plugin ", "Request cancelled", "Unsupported plugin", "Failed to save state")
# The table fits the schema, so in these the provider has no way to say what the case leaves out.
_REQUIRED = re.compile(
    r"Missing required argument: The argument \S+ is required, but no definition"
    r"|Insufficient \S+ blocks|Incorrect attribute value type: .* (is|are) required",
    re.DOTALL,
)
_NO_IMPORT = re.compile(r"Import Not Implemented|(doesn't|does not) support (resource )?import")
_NOT_YET_THERE = ("Unsupported argument", "Unsupported block type", "Invalid resource type")


@contextlib.contextmanager
def reading(what: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise AdapterError(f"cannot read {what}: {error!r}") from error


def messages(done: Completed, *, service_was_asked: bool, is_earlier_release: bool) -> list[Json]:
    """Return the stream of a command that succeeded, or raise what its diagnostics say."""
    # A string would also be split at separators that JSON allows inside its own strings.
    lines = [line for line in done.stdout_bytes.splitlines() if line.strip()]
    with reading(f"Terraform's -json output {last_words(done.stdout + done.stderr)!r}"):
        stream = [json.loads(line) for line in lines]
        errors = [
            message["diagnostic"]
            for message in stream
            if message["type"] == "diagnostic" and message["diagnostic"]["severity"] == "error"
        ]
        if errors and all(_cannot_be_said(error, is_earlier_release) for error in errors):
            release = "the earlier release" if is_earlier_release else "the provider"
            raise Unsupported(f"{release} cannot take this case: {_text(errors[0])}")
        if errors:
            raise _failure(errors, stream, service_was_asked)
    if done.exit_code:
        reason = last_words(done.stderr) or "no message"
        raise AdapterError(f"Terraform exited with {done.exit_code}, no diagnostic: {reason}")
    return stream


def _cannot_be_said(error: Json, is_earlier_release: bool) -> bool:
    if is_earlier_release and error["summary"] in _NOT_YET_THERE:
        return True
    in_a_resource = (error.get("snippet", {}).get("context") or "").startswith("resource ")
    return bool(
        _NO_IMPORT.search(_text(error)) or (in_a_resource and _REQUIRED.match(_text(error)))
    )


def _failure(errors: list[Json], stream: list[Json], service_was_asked: bool) -> ConformanceError:
    """Tell the tool's errors from those of the rendering, the table or the launch."""
    # A resource that left the files has no block for its diagnostic to point at.
    at_work = service_was_asked or any(
        m["type"] in ("refresh_start", "apply_start") for m in stream
    )
    failed = [m["hook"]["resource"]["addr"] for m in stream if m["type"] == "apply_errored"]
    lines, is_evidence = [], True
    for error in errors:
        summary = error["summary"]
        address = error.get("address") or (failed[0] if len(failed) == 1 else "")
        if address.startswith("provider["):
            # A provider may check its key here. If it asked nobody, its block is wrong.
            name, is_refusal = "", service_was_asked
        else:
            name = logical_name(address.partition(".")[2])
            is_refusal = bool(name) or summary.startswith(_REFUSALS)
            is_refusal = is_refusal or (at_work and "range" not in error)
        lines.append(f"{name}: {_text(error)}" if name else _text(error))
        if not is_refusal or summary.startswith(_BREAKDOWNS):
            is_evidence = False
    return (ToolError if is_evidence else AdapterError)("\n".join(sorted(lines)))


def _text(error: Json) -> str:
    return ": ".join(filter(None, (error["summary"], error.get("detail"))))
