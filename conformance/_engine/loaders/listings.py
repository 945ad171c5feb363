"""A folder of files that we wrote. The digests in its listing show which nobody has edited."""

import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path

from conformance._base.files import check_output, write_atomically
from conformance._engine.loaders.inputs import remove_files

# Every listing names the file `steps`.
_MARK = r'(?m)(^|["/])steps("|$)'


class Listing:
    def __init__(self, path: Path) -> None:
        self._path, self._folder = path, path.parent

    def untouched(self, files: Mapping[str, str | bytes]) -> set[str]:
        """Return the names that hold what the listing says, or what `files` would put there."""
        digests = [*self._read().items(), *((name, _digest(files[name])) for name in files)]
        return {name for name, digest in digests if self._holds(name, digest)}

    def replace(self, files: Mapping[str, str | bytes]) -> list[str]:
        """Put these files in place of the untouched ones. Return the names that others occupy."""
        listed = self._read()
        if not files and not listed:
            return []
        check_output(self._path, _MARK)
        remove_files(self.untouched(files), self._folder)
        if not files:
            self._path.unlink()
            return []
        taken = {name for name in files if os.path.lexists(self._folder / name)}
        self._folder.mkdir(parents=True, exist_ok=True)
        # The listing comes first, so that a run that is killed leaves no file unaccounted for.
        write_atomically(self._path, json.dumps({name: _digest(files[name]) for name in files}))
        for name in files.keys() - taken:
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._folder / name, files[name])
        return sorted(taken)

    def _read(self) -> dict[str, object]:
        try:
            listed = json.loads(self._path.read_bytes()) if self._path.is_file() else {}
        except (ValueError, RecursionError):
            return {}
        return listed if isinstance(listed, dict) else {}

    def _holds(self, name: str, digest: object) -> bool:
        folder = self._folder.resolve()
        path = folder / name
        # We write no links, and nothing outside the folder.
        if not (os.path.isfile(path) and path.resolve() == path and folder in path.parents):  # noqa: PTH113
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == digest


def _digest(content: str | bytes) -> str:
    return hashlib.sha256(content.encode() if isinstance(content, str) else content).hexdigest()
