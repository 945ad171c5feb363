"""The paths, the URL and the key that differ from run to run, and their placeholders.

Checks see the real values. Messages, goldens and parity see the placeholders.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from conformance._base.environment import tool_environment
from conformance._format.values import map_text

# With a hyphen, since `{key}` and `{home}` mean something to jq and to format strings.
NAMES = ("{work-dir}", "{home-dir}", "{tmp-dir}", "{server-url}", "{api-key}")
# In a pattern, a brace may be bare, escaped, or in a class of its own.
_IN_PATTERN = re.compile(
    r"(?:\[\{\]|\\?\{)(" + "|".join(name[1:-1] for name in NAMES) + r")(?:\[\}\]|\\?\})"
)


class Places:
    def __init__(
        self,
        work: Path,
        home: Path,
        tmp: Path,
        url: str,
        api_key: str,
        proxy_url: str | None = None,
    ) -> None:
        # Resolved, which is how a program that asks for its folder will get it.
        self.work, home, tmp = work.resolve(), home.resolve(), tmp.resolve()
        values = map(str, (self.work, home, tmp, url, api_key))
        self._values = dict(zip(NAMES, values, strict=True))
        self._names = {value: name for name, value in self._values.items()}
        self._environment = tool_environment(
            home=home, tmp=tmp, base_url=url, api_key=api_key, proxy_url=proxy_url
        )

    def fill(self, data: Any) -> Any:
        """Return the data with the real values in place of the placeholders."""
        return map_text(data, lambda text: _replace(text, self._values))

    def fill_pattern(self, pattern: str) -> str:
        """Return the pattern with each placeholder made to match its real value alone."""
        return _IN_PATTERN.sub(
            lambda match: f"(?:{re.escape(self._values[f'{{{match[1]}}}'])})", pattern
        )

    def mask(self, data: Any) -> Any:
        """Return the data with the placeholders in place of the real values."""
        return map_text(data, lambda text: _replace(text, self._names))

    def environment(self, *layers: Mapping[str, str | None]) -> dict[str, str]:
        """Return the tool's environment with these layers on top. None removes a variable."""
        merged = dict(self._environment)
        for layer in layers:
            for name, value in layer.items():
                if value is None:
                    merged.pop(name, None)
                else:
                    merged[name] = self.fill(value)
        return merged


def _replace(text: str, table: Mapping[str, str]) -> str:
    return re.sub("|".join(map(re.escape, table)), lambda match: table[match[0]], text)
