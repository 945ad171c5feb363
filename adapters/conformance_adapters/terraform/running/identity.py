"""Says which build of a provider is under test."""

import hashlib
import re
from pathlib import Path

_VERSION = rb"(\d+\.\d+\.\d+[\w.+-]*)"
# A registry names the file after its release.
_IN_FILE_NAME = re.compile(rb"_v" + _VERSION + rb"$")
# Go writes the linker's flags and the module's version into every binary, as plain text.
_IN_GO_BINARY = (
    re.compile(rb"\nbuild\t-ldflags=[^\n]*?\.[Vv]ersion=v?" + _VERSION),
    re.compile(rb"\nmod\t[^\t\n]+\tv" + _VERSION),
)


def describe_build(binary: Path, given_version: str | None, prefix: str) -> dict[str, str]:
    """Return the binary's version and digest. A table's own word is not proof of either."""
    content = binary.read_bytes()
    return {
        f"{prefix}_version": given_version or _version(binary, content),
        f"{prefix}_sha256": hashlib.sha256(content).hexdigest(),
    }


def _version(binary: Path, content: bytes) -> str:
    found = _IN_FILE_NAME.search(re.sub(rb"_x\d$", b"", bytes(binary.resolve())))
    for pattern in _IN_GO_BINARY:
        found = found or pattern.search(content)
    return found[1].decode() if found else "unknown"
