"""Skills and their versions: one store, shown in the shape that each request's header selects."""

import io
from typing import TYPE_CHECKING

from conformance._base.http import Request, Response
from conformance._service.simulator.headers import SKILLS_BETA
from conformance._service.simulator.query import Query, choice, page
from conformance._service.simulator.refusals import Refusal
from conformance._service.simulator.shapes import Json, Place, Text
from conformance._service.simulator.store import Store, microseconds, new_id, require_id

if TYPE_CHECKING:
    from conformance._service.simulator.uploads import Upload

_LABELS = ("display_name", "display_title")
_SOURCES = ("custom", "anthropic", "anthropic_example", "plugin")


def version_ids(skill: Json) -> list[str]:
    """Return every name by which an agent may pin a version of this skill, in both shapes."""
    return [version[key] for version in skill["versions"] for key in ("id", "old_id", "number")]


class Skills:
    def __init__(self, store: Store, new_fields: frozenset[str]) -> None:
        self._store = store
        self._new_fields = new_fields

    def snapshot(self) -> list[Json]:
        return [_snapshot(skill) for skill in self._store.all("skill")]

    def route(
        self, request: Request, path: list[str], betas: frozenset[str]
    ) -> Json | Response | None:
        """The reply, or None if there is no such route."""
        old = SKILLS_BETA in betas
        match request.method, path:
            case "POST", []:
                return _show(self._create(request, old), old)
            case "GET", []:
                return self._list(request.query, old)
            case "GET", [skill_id]:
                skill = self._find(skill_id, lagging=True)
                if not (old or skill["versions"]):
                    raise Refusal(f"Skill {skill_id} has no versions.")
                return _show(skill, old)
            case "DELETE", [skill_id]:
                return self._delete(self._find(skill_id), old)
            case "POST", [skill_id, "versions"]:
                return _show_version(self._publish(self._find(skill_id), request, old), old)
            case "GET", [skill_id, "versions"]:
                versions = self._find(skill_id, lagging=True)["versions"]
                shown = [_show_version(version, old) for version in versions]
                return _page(shown, request.query, old, scope=skill_id, newest_first=not old)
            case method, [skill_id, "versions", name, *rest]:
                return self._route_version([method, *rest], skill_id, name, old)
        return None

    def _route_version(
        self, action: list[str], skill_id: str, name: str, old: bool
    ) -> Json | Response | None:
        match action:
            case ["GET"]:
                skill = self._find(skill_id, lagging=True)
                if name == "latest" and not old and skill["versions"]:
                    return _show_version(skill["versions"][-1], old)
                return _show_version(self._read_version(skill, name, old), old)
            case ["GET", "content"]:
                return _zipped(self._read_version(self._find(skill_id, lagging=True), name, old))
            case ["DELETE"]:
                return self._delete_version(self._find(skill_id), name, old)
        return None

    def _find(self, skill_id: str, *, lagging: bool = False) -> Json:
        require_id(skill_id, "skill_", "skill")
        if skill := self._store.get("skill", skill_id, lagging=lagging):
            return skill
        raise Refusal(f"Skill {skill_id} not found.", 404)

    def _read_version(self, lagging: Json, name: str, old: bool) -> Json:
        # A new version is a create, so it can be read at once.
        current = self._store.get("skill", lagging["id"]) or lagging
        return _pick(lagging["versions"] + current["versions"], name, old)

    def _list(self, query: Query, old: bool) -> Json:
        wanted = choice(query, "source", *_SOURCES) in (None, "custom")
        skills = self._store.all("skill", lagging=True)
        shown = [_show(skill, old) for skill in skills if wanted and (old or skill["versions"])]
        return _page(shown, query, old, scope="skill", newest_first=True)

    def _read_upload(self, request: Request, old: bool, allowed: tuple[str, ...]) -> "Upload":
        from conformance._service.simulator.uploads import read_upload

        upload = read_upload(request)
        if unknown := upload.texts.keys() - {*allowed, *self._new_fields}:
            raise Refusal(f"{min(unknown)}: Extra inputs are not permitted")
        if old and upload.folder is None:
            raise Refusal("SKILL.md must be inside one top-level folder.")
        if old and upload.folder != upload.name:
            raise Refusal(
                f"The folder name '{upload.folder}' must match the skill name '{upload.name}' "
                "in SKILL.md."
            )
        return upload

    def _create(self, request: Request, old: bool) -> Json:
        # The other shape's label is ignored, not refused, as observed.
        upload = self._read_upload(request, old, _LABELS)
        key, longest = ("display_title", 64) if old else ("display_name", 255)
        label = upload.texts.get(key) or upload.name
        Text(1, longest).check(label, Place(frozenset(), key))
        if old and any(skill["label"] == label for skill in self._store.all("skill")):
            raise Refusal(f"Skill cannot reuse an existing display_title: {label}")
        skill_id = new_id("skill_")
        version = self._new_version(skill_id, upload)
        skill = {
            "id": skill_id,
            "type": "skill",
            "label": label,
            "name": upload.name,
            "created_at": version["created_at"],
            "updated_at": version["created_at"],
            "versions": [version],
            "echoed": {name: text for name, text in upload.texts.items() if name not in _LABELS},
        }
        self._store.put(skill)
        return skill

    def _publish(self, skill: Json, request: Request, old: bool) -> Json:
        upload = self._read_upload(request, old, ())
        if upload.name != skill["name"]:
            raise Refusal(
                f"The skill name '{upload.name}' in SKILL.md must be consistent across all "
                f"versions: expected '{skill['name']}'."
            )
        version = self._new_version(skill["id"], upload)
        versions = [*skill["versions"], version]
        self._store.put({**skill, "versions": versions, "updated_at": version["created_at"]})
        return version

    def _new_version(self, skill_id: str, upload: "Upload") -> Json:
        now, suffix = self._store.stamp(), new_id("")
        return {
            "id": f"skver_{suffix}",
            "old_id": f"skill_version_{suffix}",
            "number": str(microseconds(now)),
            "skill_id": skill_id,
            "name": upload.name,
            "description": upload.description,
            "directory": upload.folder or upload.name,
            "created_at": now,
            "files": upload.files,
        }

    def _delete(self, skill: Json, old: bool) -> Json:
        if old and skill["versions"]:
            raise Refusal("Cannot delete skill with existing versions. Delete all versions first.")
        self._store.delete(skill)
        twin = {} if old else {"skill_id": skill["id"]}
        return {"id": skill["id"], "type": "skill_deleted", **twin}

    def _delete_version(self, skill: Json, name: str, old: bool) -> Json:
        version = _pick(skill["versions"], name, old)
        rest = [other for other in skill["versions"] if other is not version]
        if not (rest or old):
            raise Refusal("Cannot delete the only version of a skill. Delete the skill instead.")
        self._store.put({**skill, "versions": rest, "updated_at": self._store.stamp()})
        twin = {} if old else {"skill_version_id": name}
        return {"id": name, "type": "skill_version_deleted", **twin}


def _pick(versions: list[Json], name: str, old: bool) -> Json:
    if not old:
        require_id(name, "skver_", "skill version")
    elif not name.isdecimal():
        raise Refusal("Invalid skill version: expected its number.")
    for version in versions:
        if version["number" if old else "id"] == name:
            return version
    raise Refusal(f"Skill version {name} not found.", 404)


def _show(skill: Json, old: bool) -> Json:
    newest = skill["versions"][-1] if skill["versions"] else {}
    shown = {**skill["echoed"], **{k: skill[k] for k in ("id", "type", "created_at", "updated_at")}}
    if old:
        latest = {"latest_version": newest.get("number")}
        return {**shown, "display_title": skill["label"], **latest, "source": "custom"}
    latest = {"latest_version_id": newest.get("id")}
    return {**shown, "display_name": skill["label"], **latest, "source": {"type": "custom"}}


def _show_version(version: Json, old: bool) -> Json:
    keys = ("id", "skill_id", "name", "description", "created_at")
    shown = {"type": "skill_version", **{key: version[key] for key in keys}}
    if old:
        shown.update(id=version["old_id"], version=version["number"])
        shown.update(directory=version["directory"])
    return shown


def _snapshot(skill: Json) -> Json:
    files = skill["versions"][-1]["files"] if skill["versions"] else {}
    return {
        **_show(skill, old=False),
        "name": skill["name"],
        "files": {path: content.decode(errors="replace") for path, content in files.items()},
        "versions": len(skill["versions"]),
    }


def _page(found: list[Json], query: Query, old: bool, *, scope: str, newest_first: bool) -> Json:
    shown, cursor = page(found, query, scope=scope, most=1000, newest_first=newest_first)
    return {"data": shown, "next_page": cursor, **({"has_more": bool(cursor)} if old else {})}


def _zipped(version: Json) -> Response:
    import zipfile

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in version["files"].items():
            archive.writestr(zipfile.ZipInfo(f"{version['directory']}/{path}"), content)
    return Response(200, {"content-type": "application/zip"}, buffer.getvalue())
