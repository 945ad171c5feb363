"""The whole environment of a tool. It inherits nothing from ours."""

from pathlib import Path

from conformance._base.process import SYSTEM_PATH


def tool_environment(*, home: Path, tmp: Path, base_url: str, api_key: str) -> dict[str, str]:
    return {
        "HOME": str(home),
        "TMPDIR": str(tmp),
        "PATH": SYSTEM_PATH,
        "LANG": "C.UTF-8",
        "TZ": "UTC",
        "NO_COLOR": "1",
        "ANTHROPIC_BASE_URL": base_url,
        "ANTHROPIC_API_KEY": api_key,
    }
