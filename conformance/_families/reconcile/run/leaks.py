"""Looks for the case's secrets in what the tool prints, and in the files that it keeps."""

import base64
import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from conformance._engine.family.families import Inputs
from conformance._engine.family.trial import Trial
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._families.reconcile.cases.kinds import dotted
from conformance._families.reconcile.cases.skill_files import as_bytes
from conformance._families.reconcile.cases.write_only import secrets_in
from conformance._families.reconcile.checks.secrets import PRINTED
from conformance._families.reconcile.checks.seen import Leak
from conformance._live.spellings import Plain

# A shorter text turns up by chance.
_SHORTEST = 8
_LARGEST_FILE = 16 << 20


class _Secret(NamedTuple):
    resource: str
    path: str
    value: str
    is_write_only: bool


class LeakSearch:
    def __init__(
        self,
        case: ReconcileCase,
        write_only: Mapping[str, frozenset[str]],
        inputs: Inputs,
        trial: Trial,
    ) -> None:
        self._trial = trial
        self._secrets = {
            _Secret(name, dotted(at), value, dotted(at) in write_only.get(resource.kind, ()))
            for step in case.steps
            for name, resource in step.desired.items()
            for at, value in secrets_in(resource.kind, resource.body).items()
            if len(value) >= _SHORTEST
        }
        # Where one text is two secrets, the tool may keep it for the one that is not write-only.
        self._kept = {each.value for each in self._secrets if not each.is_write_only}
        rendered = (as_bytes(content) for files in inputs for content in files.values())
        self._read = set(map(hash, rendered)) if self._secrets else set()

    @property
    def has_secrets(self) -> bool:
        return bool(self._secrets)

    def leaks(self, printed: Iterable[str]) -> list[Leak]:
        found = [(each, PRINTED) for each in _within("\n".join(printed), self._secrets)]
        guarded = [e for e in self._secrets if not any(e.value in kept for kept in self._kept)]
        for name, content in self._new_files() if guarded else ():
            found += ((each, name) for each in _within(content.decode(errors="replace"), guarded))
        # What the service itself gives back is no secret of the tool's to keep.
        replies = "\n".join(each.response for each in list(self._trial.requests)) if found else ""
        public = set(_within(replies, self._secrets))
        return sorted({Leak(e.resource, e.path, place) for e, place in found if e not in public})

    def _new_files(self) -> Iterator[tuple[str, bytes]]:
        """Yield each file that has not been searched, but for copies of the rendered ones."""
        for folder in (self._trial.workdir, self._trial.home):
            for path in sorted(folder.rglob("*")):
                if path.is_file() and path.stat().st_size <= _LARGEST_FILE:
                    for content in self._parts(path.read_bytes()):
                        yield path.relative_to(folder).as_posix(), content

    def _parts(self, content: bytes) -> Iterator[bytes]:
        if hash(content) in self._read:
            return
        self._read.add(hash(content))
        if not zipfile.is_zipfile(io.BytesIO(content)):
            yield content
            return
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for member in archive.infolist():
                if member.file_size <= _LARGEST_FILE:
                    yield from self._parts(archive.read(member))


def _within(text: str, secrets: Iterable[_Secret]) -> list[_Secret]:
    plain = Plain(text).text
    return [
        each
        for each in secrets
        if Plain(each.value).text in plain or any(part in text for part in _in_base64(each.value))
    ]


def _in_base64(secret: str) -> Iterator[str]:
    """Yield what base64 makes of the secret at each offset, less the ends that neighbours share."""
    data = secret.encode()
    for skipped in range(3):
        whole_groups = (len(data) - skipped) // 3 * 3
        yield base64.b64encode(data[skipped : skipped + whole_groups]).decode()
