"""What can be read off any reply of the service."""

import json
import math
import time
from email.utils import parsedate_to_datetime

from conformance._base.http import Response


def retry_after(reply: Response) -> float | None:
    """The seconds that the reply asks us to wait, if it says."""
    value = reply.headers.get("retry-after", "")
    try:
        seconds = float(value)
    except ValueError:
        try:
            seconds = parsedate_to_datetime(value).timestamp() - time.time()
        except ValueError:
            return None
    # A floor, so that `retry-after: 0` cannot make a busy loop.
    return max(seconds, 0.05) if math.isfinite(seconds) else None


def refusal(reply: Response) -> str:
    try:
        detail = json.loads(reply.body)["error"]["message"]
    except (KeyError, TypeError, ValueError):
        detail = reply.body.decode(errors="replace")[:200]
    return f"{reply.status} {detail}".strip()
