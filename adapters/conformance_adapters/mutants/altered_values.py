"""A value is changed on its way to the service, in a way that short and tidy values hide."""

import html
import struct
import unicodedata
from collections.abc import Iterable
from typing import Any

from conformance_adapters.mutants.mutant import JSON_KINDS, BugClass, mutant
from conformance_adapters.reference.files import Json
from conformance_adapters.reference.shapes import Shapes


class _AltersValues(Shapes):
    """Alters the values of one top-level field when it compares and when it sends.

    The tool then agrees with itself, so only a check of the service shows the bug.
    """

    field: str

    def altered(self, value: Any) -> Any:
        """Return what takes the place of one value, whose parts are altered already."""
        raise NotImplementedError

    def wanted(self, kind: str, body: Json, earlier: Iterable[str] = ()) -> Json:
        return super().wanted(kind, self._body(body), earlier)

    def create_body(self, kind: str, body: Json) -> Json:
        return super().create_body(kind, self._body(body))

    def update_value(self, kind: str, field: str, value: Any, remote: Json) -> Any:
        return super().update_value(kind, field, self._body({field: value})[field], remote)

    def _body(self, body: Json) -> Json:
        return {
            key: self._deeply(item) if key == self.field else item for key, item in body.items()
        }

    def _deeply(self, value: Any) -> Any:
        if isinstance(value, list):
            value = [self._deeply(item) for item in value]
        elif isinstance(value, dict):
            value = {key: self._deeply(item) for key, item in value.items()}
        return self.altered(value)


class _AltersText(_AltersValues):
    def altered(self, value: Any) -> Any:
        return self.text(value) if isinstance(value, str) else value

    def text(self, value: str) -> str:
        raise NotImplementedError


@mutant(BugClass.ALTERED_VALUE, "agent", "deployment", "environment", "memory_store")
class TruncatesDescription(_AltersText):
    """A description is cut off after 255 characters."""

    field = "description"

    def text(self, value: str) -> str:
        return value[:255]


@mutant(BugClass.ALTERED_VALUE, "agent")
class TruncatesLongPrompt(_AltersText):
    """A system prompt is cut off after 64 KiB."""

    field = "system"

    def text(self, value: str) -> str:
        return value[: 2**16]


@mutant(BugClass.ALTERED_VALUE, "vault")
class CollapsesSpaces(_AltersText):
    """A run of white space in a display name becomes one space."""

    field = "display_name"

    def text(self, value: str) -> str:
        return " ".join(value.split())


@mutant(BugClass.ALTERED_VALUE, *JSON_KINDS)
class TrimsMetadata(_AltersText):
    """White space around a metadata value is lost."""

    field = "metadata"

    def text(self, value: str) -> str:
        return value.strip()


@mutant(BugClass.ALTERED_VALUE, "deployment")
class EscapesHtml(_AltersText):
    """`<` and `&` in an initial message are sent as HTML entities."""

    field = "initial_events"

    def text(self, value: str) -> str:
        return html.escape(html.unescape(value), quote=False)


@mutant(BugClass.ALTERED_VALUE, "agent")
class FoldsUnicode(_AltersText):
    """Ligatures and no-break spaces in a prompt become their plain forms."""

    field = "system"

    def text(self, value: str) -> str:
        return unicodedata.normalize("NFKC", value)


@mutant(BugClass.ALTERED_VALUE, "environment")
class LowerCasesPackages(_AltersText):
    """Package names are lower-cased, as only hosts should be."""

    field = "config"

    def text(self, value: str) -> str:
        return value.lower()


@mutant(BugClass.ALTERED_VALUE, "agent")
class DropsQueryOfUrl(_AltersText):
    """An MCP server's URL loses its query."""

    field = "mcp_servers"

    def text(self, value: str) -> str:
        return value.partition("?")[0]


@mutant(BugClass.ALTERED_VALUE, *JSON_KINDS)
class LowerCasesMetadataKeys(_AltersValues):
    """Metadata keys are lower-cased."""

    field = "metadata"

    def altered(self, value: Any) -> Any:
        return {key.lower(): value[key] for key in value} if isinstance(value, dict) else value


@mutant(BugClass.ALTERED_VALUE, *JSON_KINDS)
class DropsEmptyMetadataValue(_AltersValues):
    """A metadata key with an empty value is left out, as only environments want."""

    field = "metadata"

    def altered(self, value: Any) -> Any:
        return {k: v for k, v in value.items() if v != ""} if isinstance(value, dict) else value


@mutant(BugClass.ALTERED_VALUE, "deployment")
class DropsRepeatedEvent(_AltersValues):
    """Initial events are held as a set, so one that is repeated is sent once."""

    field = "initial_events"

    def altered(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        return [item for index, item in enumerate(value) if item not in value[:index]]


@mutant(BugClass.ALTERED_VALUE, "agent")
class SortsSchemaLists(_AltersValues):
    """The lists of words in an `input_schema` are sorted."""

    field = "tools"

    def altered(self, value: Any) -> Any:
        is_words = isinstance(value, list) and all(isinstance(item, str) for item in value)
        return sorted(value) if is_words else value


@mutant(BugClass.ALTERED_VALUE, "agent")
class RoundsNumbers(_AltersValues):
    """A fraction in an `input_schema` passes through a 32-bit float."""

    field = "tools"

    def altered(self, value: Any) -> Any:
        return struct.unpack("f", struct.pack("f", value))[0] if isinstance(value, float) else value


@mutant(BugClass.ALTERED_VALUE, "agent", "memory_store")
class IgnoresChangeOfCase(Shapes):
    """Names are compared without regard to case, so a change of case plans nothing."""

    def normal(self, kind: str, field: str, value: Any) -> Any:
        return value.casefold() if field == "name" else super().normal(kind, field, value)
