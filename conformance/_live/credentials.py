"""Reads the real key or token, and puts it on a request."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from conformance._base.errors import SetupError

WORKSPACE_VARIABLE = "ANTHROPIC_WORKSPACE_ID"
_KEY_VARIABLE = "ANTHROPIC_API_KEY"
_TOKEN_VARIABLE = "ANTHROPIC_AUTH_TOKEN"
_TOKEN_PREFIX = "sk-ant-oat"
_BEARER = "Bearer "
_OAUTH_BETA = "oauth-2025-04-20"
_MAX_FILE_BYTES = 16 * 1024


@dataclass(frozen=True)
class Credentials:
    secret: str = field(repr=False)
    is_token: bool = False
    """Whether the secret is a login or federation token, and not an API key."""
    workspace_id: str | None = None

    def sign(self, headers: Mapping[str, str]) -> dict[str, str]:
        """Return the headers with the secret in place of whatever key they held."""
        signed = dict(headers)
        if self.workspace_id:
            signed.setdefault("anthropic-workspace-id", self.workspace_id)
        if self.is_token or "authorization" in headers:
            signed["authorization"] = _BEARER + self.secret
        if self.is_token:
            signed.pop("x-api-key", None)
            betas = [beta.strip() for beta in headers.get("anthropic-beta", "").split(",")]
            signed["anthropic-beta"] = ",".join(dict.fromkeys([*filter(None, betas), _OAUTH_BETA]))
        elif "x-api-key" in headers or "authorization" not in headers:
            signed["x-api-key"] = self.secret
        return signed


def read_credentials(source: str | Path) -> Credentials:
    """Read them from the SDK's variables if `source` is `env`, and else from that file."""
    if source != "env":
        place, text = str(source), read_key_file(source)
    elif os.getenv(_TOKEN_VARIABLE, "").strip() and not os.getenv(_KEY_VARIABLE, "").strip():
        place, text = _TOKEN_VARIABLE, os.environ[_TOKEN_VARIABLE]
    else:
        place, text = _KEY_VARIABLE, os.getenv(_KEY_VARIABLE, "")
    text = text.strip()
    if not text:
        other = f", nor does {_TOKEN_VARIABLE}" if source == "env" else ""
        raise SetupError(f"a live run needs a key, but {place} holds none{other}")
    secret = text.removeprefix(_BEARER)
    if not re.fullmatch(r"[A-Za-z0-9_.~+/-]+=*", secret):
        raise SetupError(f"{place} must hold the key alone, as UTF-8: no name, quote or comment")
    is_token = place == _TOKEN_VARIABLE or text.startswith((_BEARER, _TOKEN_PREFIX))
    return Credentials(secret, is_token, _workspace_id())


def read_key_file(path: str | Path) -> str:
    try:
        with Path(path).expanduser().open("rb") as file:
            content = file.read(_MAX_FILE_BYTES + 1)
    except OSError as error:
        if str(path).startswith(_BEARER) or Path(path).name.startswith("sk-"):
            raise SetupError("the credentials are `env` or a file, never the key") from None
        raise SetupError(f"cannot read the key file {path}: {error.strerror}") from None
    if len(content) > _MAX_FILE_BYTES:
        raise SetupError(f"{path} must hold the key alone, but is over {_MAX_FILE_BYTES} bytes")
    return content.decode("utf-8-sig", errors="replace")


def _workspace_id() -> str | None:
    value = os.getenv(WORKSPACE_VARIABLE, "").strip()
    if not re.fullmatch(r"[A-Za-z0-9_-]*", value):
        raise SetupError(f"{WORKSPACE_VARIABLE} must hold a workspace's id alone, like wrkspc_01AB")
    return value or None
