"""The service's error replies."""

from typing import Any

_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    405: "invalid_request_error",
    # The documentation says `conflict_error`, but no conflict of these kinds was seen to.
    409: "invalid_request_error",
    413: "request_too_large",
    429: "rate_limit_error",
    501: "api_error",
}


class Refusal(Exception):
    """Ends a request with an error reply, before anything is stored.

    behaviour: the name, in `evidence.py`, of the rule that the request broke.
    keys: further keys of the reply's `error`. A `type` replaces the status's usual one.
    """

    def __init__(self, behaviour: str, message: str, status: int = 400, **keys: Any) -> None:
        super().__init__(message)
        self.behaviour = behaviour
        self.status = status
        self._keys = keys

    def envelope(self, request_id: str) -> dict[str, Any]:
        error = {"type": _TYPES[self.status], "message": str(self), **self._keys}
        return {"type": "error", "error": error, "request_id": request_id}


def not_found(noun: str, object_id: str) -> Refusal:
    message = f"{noun.capitalize()} {object_id} not found."
    return Refusal("wire/absent-and-malformed-ids", message, 404)


def wrong_method() -> Refusal:
    return Refusal("objects/no-other-routes", "Method Not Allowed", 405)


def not_served(what: str) -> Refusal:
    """Refuse a route that the real service has, where a 404 would be a lie."""
    return Refusal("limits/unserved-routes", f"The simulator does not implement {what}.", 501)
