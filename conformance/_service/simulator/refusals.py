"""The service's error replies."""

from typing import Any

_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    # The only conflict here is the agent's, which does not say `conflict_error`.
    409: "invalid_request_error",
    413: "request_too_large",
    429: "rate_limit_error",
    501: "api_error",
}


class Refusal(Exception):
    """Ends a request with an error reply, before anything is stored."""

    def __init__(self, message: str, status: int = 400, *, code: str | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.code = code

    def envelope(self, request_id: str) -> dict[str, Any]:
        error: dict[str, Any] = {"type": _TYPES[self.status], "message": str(self)}
        if self.code:
            error["details"] = {"error_code": self.code}
        return {"type": "error", "error": error, "request_id": request_id}


def not_simulated(what: str) -> Refusal:
    """For routes that the real service has, where a 404 would be a lie."""
    return Refusal(f"The simulator does not implement {what}.", 501)
