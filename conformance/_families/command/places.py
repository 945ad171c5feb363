"""What differs from run to run: filled into a scene, and taken out again of what is observed."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from conformance._base.process import SYSTEM_PATH
from conformance._format.values import map_text

# With a hyphen, since `{key}` and `{home}` mean something to jq and to format strings.
NAMES = ("{work-dir}", "{home-dir}", "{tmp-dir}", "{server-url}", "{api-key}")

_ENVIRONMENT = {
    "HOME": "{home-dir}",
    "TMPDIR": "{tmp-dir}",
    "PATH": SYSTEM_PATH,
    "LANG": "C.UTF-8",
    "TZ": "UTC",
    "NO_COLOR": "1",
    # So that a client which is told nothing else cannot reach the real service.
    "ANTHROPIC_BASE_URL": "{server-url}",
    "ANTHROPIC_API_KEY": "{api-key}",
}


class Places:
    def __init__(self, work: Path, home: Path, tmp: Path, url: str, api_key: str) -> None:
        # Resolved, which is how a program that asks for its folder will spell it.
        self.work = work.resolve()
        values = (self.work, home.resolve(), tmp.resolve(), url, api_key)
        self._values = dict(zip(NAMES, map(str, values), strict=True))
        self._names = {value: name for name, value in self._values.items()}

    def fill(self, data: Any) -> Any:
        return map_text(data, lambda text: _replace(text, self._values))

    def normalise(self, raw: bytes | str) -> str:
        """As text. A byte that is not UTF-8 is spelt like `\\xff`."""
        raw = raw if isinstance(raw, bytes) else raw.encode(errors="surrogateescape")
        return _replace(raw.decode(errors="backslashreplace"), self._names)

    def environment(self, *layers: Mapping[str, str | None]) -> dict[str, str]:
        merged = {name: value for layer in (_ENVIRONMENT, *layers) for name, value in layer.items()}
        return {name: self.fill(value) for name, value in merged.items() if value is not None}


def _replace(text: str, table: Mapping[str, str]) -> str:
    return re.sub("|".join(map(re.escape, table)), lambda match: table[match[0]], text)
