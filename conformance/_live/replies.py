"""What a reply says about the service: whether it is an outage, and when to try again."""

import json
import math
import time
from email.utils import parsedate_to_datetime

from conformance._base.http import Request, Response

# The key, the account, the network or the load is the cause of these, and not the request.
_OUTAGE_STATUSES = frozenset({401, 402, 403, 407, 408, 429})
# A floor, so that `retry-after: 0` cannot make a busy loop.
_SHORTEST_WAIT_SECONDS = 0.05
_LONGEST_WAIT_SECONDS = 60


def is_outage(status: int) -> bool:
    """Return whether the service let its client down. Such a reply is no evidence about a tool."""
    return status in _OUTAGE_STATUSES or status >= 500


def describe_wrong_body(request: Request, reply: Response) -> str | None:
    """Return what came in place of the API's JSON, such as a proxy's login page, if anything did.

    The body is never quoted, since it may repeat the key.
    """
    if request.method == "HEAD" or is_outage(reply.status) or is_json(reply):
        return None
    media_type = reply.headers.get("content-type", "").partition(";")[0].strip().lower()
    # A download may be anything, and a stream is no JSON either.
    if reply.status == 200 and request.path.endswith("/content") and media_type != "text/html":
        return None
    if media_type == "text/html" or _is_html(reply):
        return "HTML"
    # Only the API's own refusals say anything about the request.
    if reply.body and (media_type == "application/json" or reply.status >= 400):
        return "other text"
    return None


def is_json(reply: Response) -> bool:
    try:
        json.loads(reply.body)
    except (ValueError, RecursionError):
        return False
    return True


def retry_after(reply: Response) -> float | None:
    """Return the seconds that the reply asks us to wait, if it says."""
    seconds = _number(reply.headers.get("retry-after-ms", ""))
    if seconds is not None:
        return max(seconds / 1000, _SHORTEST_WAIT_SECONDS)
    value = reply.headers.get("retry-after", "")
    seconds = _number(value)
    if seconds is None:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except (ValueError, OverflowError):
            return None
    return max(seconds, _SHORTEST_WAIT_SECONDS)


def retry_hint(reply: Response) -> bool | None:
    """Return what `x-should-retry` says, if the reply has it."""
    return {"true": True, "false": False}.get(reply.headers.get("x-should-retry", "").lower())


def retry_delay(reply: Response, *, repeatable: bool, backoff: float) -> float | None:
    """Return the seconds to wait before the request goes again, or None if it must not.

    A request that may have taken effect goes again only if it is `repeatable`, whatever the
    service hints. `backoff` is the wait when the reply names none.
    """
    hint = retry_hint(reply)
    may_have_landed = reply.status >= 500 or reply.status == 408
    if reply.status < 400 or hint is False or (may_have_landed and not repeatable):
        return None
    if not (hint or may_have_landed or reply.status == 429):
        return None
    delay = retry_after(reply) or backoff
    return delay if delay <= _LONGEST_WAIT_SECONDS else None


def refusal(reply: Response) -> str:
    """Return the status and the message of an error reply, on one line."""
    try:
        detail = json.loads(reply.body)["error"]["message"]
    except (KeyError, TypeError, ValueError, RecursionError):
        text = " ".join(reply.body.decode(errors="replace").split())[:200]
        detail = "(HTML in place of JSON)" if _is_html(reply) else text
    return f"{reply.status} {detail}".strip()


def _number(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _is_html(reply: Response) -> bool:
    return reply.body[:200].decode("utf-8-sig", errors="replace").lstrip().startswith("<")
