"""Skills and their versions. Each request's beta header selects the GA shape or the old one."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from conformance._base.http import Request, Response
from conformance._service.simulator.query import (
    NEWEST_FIRST,
    Page,
    Query,
    choice,
    limit,
    page,
    pick,
)
from conformance._service.simulator.skills.prebuilt import PREBUILT_IDS, prebuilt_skill
from conformance._service.simulator.skills.views import (
    download,
    show_skill,
    show_version,
    show_with_files,
)
from conformance._service.simulator.store import Span, Store, by_age, index, microseconds
from conformance._service.simulator.wire.call import Call
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.headers import SKILLS_BETA
from conformance._service.simulator.wire.ids import new_id, require_id
from conformance._service.simulator.wire.refusals import Refusal, not_found, wrong_method
from conformance._service.simulator.wire.shapes import Json, Place, Text

if TYPE_CHECKING:
    from conformance._service.simulator.skills.uploads import Upload

_LABELS = ("display_name", "display_title")
_SOURCES = ("custom", "anthropic", "anthropic_example", "plugin")


def version_names(skill: Json) -> list[str]:
    """Return every name by which an agent may pin a version of this skill, in both shapes."""
    return [version[key] for version in skill["versions"] for key in ("id", "old_id", "number")]


class Skills:
    def __init__(self, store: Store, new_fields: frozenset[str]) -> None:
        self._store = store
        self._new_fields = new_fields
        for name in PREBUILT_IDS:
            self._put(prebuilt_skill(name))

    def snapshot(self) -> list[Json]:
        return [show_with_files(each) for each in self._store.all(index("skill", source="custom"))]

    def route(self, call: Call) -> Json | Response | None:
        request, old = call.request, SKILLS_BETA in call.betas
        match request.method, call.path:
            case "POST", []:
                return show_skill(self._create(request, old), old=old)
            case "GET", []:
                return self._list(request.query, old)
            case "GET", [skill_id]:
                return show_skill(self._read(skill_id, old), old=old)
            case "DELETE", [skill_id]:
                return self._delete(self._find_own(skill_id), old)
            case _, [] | [_]:
                raise wrong_method()
            case "POST", [skill_id, "versions"]:
                return show_version(self._publish(self._find_own(skill_id), request, old), old=old)
            case "GET", [skill_id, "versions"]:
                return _list_versions(self._find(skill_id, lagging=True), request.query, old)
            case "GET", [skill_id, "versions", name]:
                skill = self._find(skill_id, lagging=True)
                if name == "latest" and not old and skill["versions"]:
                    return show_version(skill["versions"][-1], old=old)
                return show_version(self._read_version(skill, name, old), old=old)
            case "GET", [skill_id, "versions", name, "content"]:
                return download(self._read_version(self._find(skill_id, lagging=True), name, old))
            case "DELETE", [skill_id, "versions", name]:
                return self._delete_version(self._find_own(skill_id), name, old)
        return None

    def _put(self, skill: Json) -> None:
        positions = by_age(
            skill, source=skill["source"], empty="no" if skill["versions"] else "yes"
        )
        if skill["source"] == "custom":
            positions[index("labels", equal=skill["label"])] = skill["created_at"]
        self._store.put(skill, positions)

    def _find(self, skill_id: str, *, lagging: bool = False) -> Json:
        if skill := self._store.get("skill", skill_id, lagging=lagging):
            return skill
        require_id(skill_id, "skill_", "skill")
        raise not_found("skill", skill_id)

    def _find_own(self, skill_id: str) -> Json:
        if skill_id in PREBUILT_IDS:
            raise Refusal("skills/prebuilt-are-read-only", f"Skill {skill_id} is read-only.")
        return self._find(skill_id)

    def _read(self, skill_id: str, old: bool) -> Json:
        skill = self._find(skill_id, lagging=True)
        if not (old or skill["versions"]):
            raise Refusal("skills/delete-in-the-old-shape", f"Skill {skill_id} has no versions.")
        return skill

    def _read_version(self, lagging: Json, name: str, old: bool) -> Json:
        # A new version is a create, so it can be read at once.
        current = self._store.get("skill", lagging["id"]) or lagging
        return _pick_version(lagging["versions"] + current["versions"], name, old)

    def _list(self, query: Query, old: bool) -> Json:
        choice(query, "source", *_SOURCES)
        filters = pick(query, "source") if old else {**pick(query, "source"), "empty": "no"}
        walk = partial(self._store.walk, index("skill", **filters), lagging=True)
        found = page(walk, NEWEST_FIRST, query, size=limit(query, 1000), scope="skill")
        return _list_body(found, partial(show_skill, old=old), old)

    def _read_upload(self, request: Request, old: bool, allowed: tuple[str, ...]) -> "Upload":
        from conformance._service.simulator.skills.uploads import read_upload

        upload = read_upload(request, old=old)
        if unknown := upload.texts.keys() - {*allowed, *self._new_fields}:
            raise Refusal("skills/unknown-part", f"{min(unknown)}: Extra inputs are not permitted")
        return upload

    def _create(self, request: Request, old: bool) -> Json:
        # The other shape's label is ignored, not refused, as observed.
        upload = self._read_upload(request, old, _LABELS)
        key, longest = ("display_title", 64) if old else ("display_name", 255)
        label = upload.texts.get(key) or upload.name
        Text(1, longest).check(label, Place(frozenset(), key, "skills/labels"))
        if old and (holders := self._store.all(index("labels", equal=label))):
            titled = any(holder["made_in_old_shape"] for holder in holders)
            behaviour = "skills/labels" if titled else "skills/titles-clash-with-names"
            raise Refusal(behaviour, f"Skill cannot reuse an existing display_title: {label}")
        skill_id = new_id("skill_")
        version = self._new_version(skill_id, upload)
        skill = {
            "id": skill_id,
            "type": "skill",
            "source": "custom",
            "label": label,
            "name": upload.name,
            "created_at": version["created_at"],
            "updated_at": version["created_at"],
            "versions": [version],
            "made_in_old_shape": old,
            "echoed": {name: text for name, text in upload.texts.items() if name not in _LABELS},
        }
        self._put(skill)
        return skill

    def _publish(self, skill: Json, request: Request, old: bool) -> Json:
        upload = self._read_upload(request, old, ())
        if upload.name != skill["name"]:
            raise Refusal(
                "skills/name-and-label-are-fixed",
                f"The skill name '{upload.name}' in SKILL.md must be consistent across all "
                f"versions: expected '{skill['name']}'.",
            )
        if skill["versions"] and skill["versions"][-1]["files"] == upload.files:
            note("skills/identical-upload")
        version = self._new_version(skill["id"], upload)
        versions = [*skill["versions"], version]
        self._put({**skill, "versions": versions, "updated_at": version["created_at"]})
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
            message = "Cannot delete skill with existing versions. Delete all versions first."
            raise Refusal("skills/delete-in-the-old-shape", message)
        self._store.delete(skill)
        twin = {} if old else {"skill_id": skill["id"]}
        return {"id": skill["id"], "type": "skill_deleted", **twin}

    def _delete_version(self, skill: Json, name: str, old: bool) -> Json:
        version = _pick_version(skill["versions"], name, old)
        rest = [other for other in skill["versions"] if other is not version]
        if not (rest or old):
            message = "Cannot delete the only version of a skill. Delete the skill instead."
            raise Refusal("skills/delete", message)
        self._put({**skill, "versions": rest, "updated_at": self._store.stamp()})
        twin = {} if old else {"skill_version_id": name}
        return {"id": name, "type": "skill_version_deleted", **twin}


def _pick_version(versions: list[Json], name: str, old: bool) -> Json:
    if not (name.isdecimal() if old else name.startswith("skver_")):
        expected = "its number" if old else "its ID"
        raise Refusal("skills/version-shapes", f"Invalid skill version: expected {expected}.")
    if not old:
        require_id(name, "skver_", "skill version")
    for version in versions:
        if version["number" if old else "id"] == name:
            return version
    raise not_found("skill version", name)


def _list_versions(skill: Json, query: Query, old: bool) -> Json:
    def walk(span: Span) -> Iterator[tuple[str, Json]]:
        versions: list[Json] = skill["versions"]
        for version in span.of(versions, key=lambda each: each["created_at"]):
            yield version["created_at"], version

    found = page(walk, Span(descending=not old), query, size=limit(query, 1000), scope=skill["id"])
    return _list_body(found, partial(show_version, old=old), old)


def _list_body(found: Page, show: Callable[[Json], Json], old: bool) -> Json:
    body = {**found.body(show), "next_page": found.cursor}
    return {**body, "has_more": bool(found.cursor)} if old else body
