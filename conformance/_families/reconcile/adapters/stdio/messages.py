"""The lines of the protocol, to and from Python values."""

import base64
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from conformance._base.errors import AdapterError, ConformanceError, ToolError, Unsupported
from conformance._families.reconcile.cases.model import Ref
from conformance._format.schema import Schema

VERSION = 1
SCHEMA = Schema(Path(__file__).with_name("protocol.schema.json"))

_REFUSALS = {"tool_error": ToolError, "adapter_error": AdapterError, "unsupported": Unsupported}


def encode_request(call: str, arguments: Mapping[str, Any]) -> bytes:
    return json.dumps({"call": call, **arguments}, default=_plain).encode() + b"\n"


def decode_reply(call: str, line: bytes) -> Mapping[str, Any] | ConformanceError:
    """Return the reply, or the refusal that it stands for. Raise when it is neither."""
    try:
        reply = json.loads(line)
        # Half a surrogate pair is valid JSON, but no text that a file or a report can hold.
        json.dumps(reply, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        reply = None
    if not isinstance(reply, dict):
        raise stray_output(f"in place of the reply to `{call}`", line)
    if call == "hello" and reply.get("protocol", VERSION) != VERSION:
        raise AdapterError(
            f"the adapter speaks protocol {reply['protocol']!r}, and this release speaks {VERSION}"
        )
    if violations := SCHEMA.violations({call: {"reply": reply}}):
        flaws = "; ".join(v.text().removeprefix(f"{call}.") for v in violations)
        raise AdapterError(f"the reply to `{call}` does not fit the protocol: {flaws}")
    return next((error(reply[key]) for key, error in _REFUSALS.items() if key in reply), reply)


def stray_output(where: str, output: bytes) -> AdapterError:
    return AdapterError(
        f"stray output on stdout {where}: {output[:200].decode(errors='replace')!r}. "
        "Answer each request with one JSON object on one line, and send everything else, "
        "the tool's own output included, to stderr"
    )


def _plain(value: Ref | bytes | Mapping[str, Any]) -> dict[str, Any]:
    if isinstance(value, bytes):
        return {"base64": base64.b64encode(value).decode()}
    return {"$ref": value.name} if isinstance(value, Ref) else dict(value)
