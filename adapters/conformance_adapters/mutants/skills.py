"""A skill's files are uploaded, compared or deleted wrongly."""

from pathlib import PurePosixPath
from typing import Any

from conformance_adapters.mutants.mutant import FaultClass, mutant
from conformance_adapters.reference.api import Api
from conformance_adapters.reference.files import Declared, Json
from conformance_adapters.reference.planner import Planner

_Parts = list[tuple[str, tuple[str, bytes]]]


class _OlderShape(Api):
    """Makes one kind of write in the older API shape, whose rules are stricter."""

    method: str
    _older = False

    def send(self, method: str, kind: str, path: str = "", **content: Any) -> Json:
        self._older = (method, kind) == (self.method, "skill")
        return super().send(method, kind, path, **content)

    def headers(self, kind: str) -> dict[str, str]:
        return {"anthropic-beta": "skills-2025-10-02"} if self._older else super().headers(kind)


@mutant(FaultClass.SKILL_LIFECYCLE, "skill")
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


@mutant(FaultClass.SKILL_LIFECYCLE, "skill")
class DeletesSkillBeforeVersions(_OlderShape):
    """In the older API shape, a skill is deleted while it has versions."""

    method = "DELETE"


@mutant(FaultClass.SKILL_LIFECYCLE, "skill")
class FlattensFolders(Api):
    """Files in subfolders are uploaded beside `SKILL.md`."""

    def parts(self, skill: Declared) -> _Parts:
        flat = {PurePosixPath(path).name: data for path, data in skill.files.items()}
        return super().parts(Declared(skill.name, skill.kind, skill.body, flat))


@mutant(FaultClass.SKILL_LIFECYCLE, "skill")
class RewritesLineEnds(Api):
    """Files are read as text, which turns CRLF into LF."""

    def parts(self, skill: Declared) -> _Parts:
        text = {path: data.replace(b"\r\n", b"\n") for path, data in skill.files.items()}
        return super().parts(Declared(skill.name, skill.kind, skill.body, text))


@mutant(FaultClass.SKILL_LIFECYCLE, "skill")
class MissesContentEdit(Planner):
    """Only the list of paths is compared, so an edit to a file goes unnoticed."""

    def content(self, skill: Declared) -> object:
        return sorted(skill.files)


@mutant(FaultClass.SKILL_LIFECYCLE, "skill")
class MissesMovedFile(Planner):
    """Only contents are compared, so a file that moved goes unnoticed."""

    def content(self, skill: Declared) -> object:
        return sorted(data.decode() for data in skill.files.values())
