"""The whole environment of a tool. It inherits nothing from ours."""

from pathlib import Path

from conformance._base.process import SYSTEM_PATH

_LOOPBACK = "localhost,127.0.0.1,::1"


def tool_environment(
    *, home: Path, tmp: Path, base_url: str, api_key: str, proxy_url: str | None = None
) -> dict[str, str]:
    """Return the variables of a tool, which send all but loopback to a proxy that refuses it.

    Without `proxy_url`, that is `base_url`: it is ours, and passes nothing on to another host.
    """
    proxies = dict.fromkeys(("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"), proxy_url or base_url)
    proxies["NO_PROXY"] = _LOOPBACK
    return {
        "HOME": str(home),
        "TMPDIR": str(tmp),
        "PATH": SYSTEM_PATH,
        "LANG": "C.UTF-8",
        "TZ": "UTC",
        "NO_COLOR": "1",
        "ANTHROPIC_BASE_URL": base_url,
        "ANTHROPIC_API_KEY": api_key,
        # Some programs read only the upper-case names, and others only the lower-case ones.
        **proxies,
        **{name.lower(): value for name, value in proxies.items()},
    }
