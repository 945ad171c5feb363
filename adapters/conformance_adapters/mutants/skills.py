"""A skill's files are uploaded, compared or deleted wrongly."""

from pathlib import PurePosixPath
from typing import Any

from conformance_adapters.mutants.mutant import BugClass, mutant
from conformance_adapters.reference.api import Api
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.planner import Planner

_Parts = list[tuple[str, tuple[str, bytes]]]
_OLDER_SHAPE = {"anthropic-beta": "skills-2025-10-02"}


class _OlderShape(Api):
    """Makes one kind of write in the older API shape, whose rules are stricter."""

    method: str
    _older = False

    def send(self, method: str, kind: str, path: str = "", **content: Any) -> Json:
        self._older = (method, kind) == (self.method, "skill")
        return super().send(method, kind, path, **content)

    def headers(self, kind: str) -> dict[str, str]:
        return _OLDER_SHAPE if self._older else super().headers(kind)


@mutant(BugClass.SKILL_LIFECYCLE, "skill")
class UploadLacksFolder(_OlderShape):
    """An upload in the older API shape lacks the enclosing folder."""

    method = "POST"

    def parts(self, skill: Declared) -> _Parts:
        return [("files[]", file) for file in skill.files.items()]

    def skill_form(self, skill: Declared) -> Json:
        return {"display_title": skill.label}

    def create_skill(self, skill: Declared) -> Json:
        return self.repeat("GET", "skill", f"/{super().create_skill(skill)['id']}")

    def publish(self, skill_id: str, skill: Declared) -> str:
        super().publish(skill_id, skill)
        return str(self.repeat("GET", "skill", f"/{skill_id}")["latest_version_id"])


@mutant(BugClass.SKILL_LIFECYCLE, "skill")
class DeletesSkillBeforeVersions(_OlderShape):
    """In the older API shape, a skill is deleted while it has versions."""

    method = "DELETE"


@mutant(BugClass.SKILL_LIFECYCLE, "skill")
class FlattensFolders(Api):
    """Files in subfolders are uploaded beside `SKILL.md`."""

    def parts(self, skill: Declared) -> _Parts:
        flat = {PurePosixPath(path).name: data for path, data in skill.files.items()}
        return super().parts(Declared(skill.name, skill.kind, skill.body, flat))


@mutant(BugClass.SKILL_LIFECYCLE, "skill")
class RewritesLineEnds(Api):
    """Files are read as text, which turns CRLF into LF."""

    def parts(self, skill: Declared) -> _Parts:
        text = {path: data.replace(b"\r\n", b"\n") for path, data in skill.files.items()}
        return super().parts(Declared(skill.name, skill.kind, skill.body, text))


@mutant(BugClass.SKILL_LIFECYCLE, "skill")
class MissesContentEdit(Planner):
    """Only the list of paths is compared, so an edit to a file goes unnoticed."""

    def content(self, skill: Declared) -> object:
        return sorted(skill.files)


@mutant(BugClass.SKILL_LIFECYCLE, "skill")
class MissesMovedFile(Planner):
    """Only contents are compared, so a file that moved goes unnoticed."""

    def content(self, skill: Declared) -> object:
        return sorted(data.hex() for data in skill.files.values())


@mutant(BugClass.SKILL_LIFECYCLE, "skill")
class DecodesFilesAsText(Api):
    """Files are decoded as UTF-8, which replaces the bytes that are not."""

    def parts(self, skill: Declared) -> _Parts:
        text = {path: data.decode(errors="replace").encode() for path, data in skill.files.items()}
        return super().parts(Declared(skill.name, skill.kind, skill.body, text))


@mutant(BugClass.SKILL_LIFECYCLE, "skill")
class ComparesFilesAsText(Planner):
    """Files are compared as text, so an edit to bytes that are not UTF-8 goes unnoticed."""

    def content(self, skill: Declared) -> object:
        return {path: data.decode(errors="replace") for path, data in skill.files.items()}


@mutant(BugClass.SKILL_LIFECYCLE, "skill")
class TruncatesLargeFile(Api):
    """Only the first 64 KiB of a file are uploaded."""

    def parts(self, skill: Declared) -> _Parts:
        return [(field, (path, data[: 2**16])) for field, (path, data) in super().parts(skill)]


@mutant(BugClass.SKILL_LIFECYCLE, "skill", needs_injection=True)
class DeletesOnePageOfVersions(Api):
    """In the older API shape, only the first page of a skill's versions is deleted before it."""

    _removing = False

    def headers(self, kind: str) -> dict[str, str]:
        return _OLDER_SHAPE if self._removing else super().headers(kind)

    def remove(self, kind: str, object_id: str) -> None:
        self._removing = kind == "skill"
        try:
            if self._removing:
                for each in self.repeat("GET", kind, f"/{object_id}/versions")["data"]:
                    self.repeat("DELETE", kind, f"/{object_id}/versions/{each['version']}")
            super().remove(kind, object_id)
        finally:
            self._removing = False
