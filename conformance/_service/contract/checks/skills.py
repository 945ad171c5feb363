"""Skills and their versions, in the GA shape and the old one."""

import io
import zipfile

from conformance._service.contract.behaviour import Topic
from conformance._service.contract.comparing import ABSENT, Different, Json, has, holds, same
from conformance._service.contract.probe import OLD_SKILLS, Probe, path

topic = Topic("skills")
_Parts = list[tuple[str, tuple[str, bytes]]]


def manifest(name: str, description: str = "Checks a contract.") -> str:
    return f"---\nname: {name}\ndescription: {description}\n---\nDo nothing.\n"


def parts(files: dict[str, str]) -> _Parts:
    return [("files[]", (name, text.encode())) for name, text in files.items()]


def folder(name: str, more: dict[str, str] | None = None) -> _Parts:
    files = {"SKILL.md": manifest(name), **(more or {})}
    return parts({f"{name}/{file}": text for file, text in files.items()})


def create_skill(api: Probe, more: dict[str, str] | None = None) -> Json:
    return api.ok("POST", "skills", files=folder(api.name(), more))


def publish(api: Probe, skill: Json, more: dict[str, str] | None = None) -> Json:
    return api.ok("POST", path(skill, "/versions"), files=folder(skill["display_name"], more))


def _download(api: Probe, skill: Json, version_id: str) -> dict[str, str]:
    reply = api.send("GET", path(skill, f"/versions/{version_id}/content"))
    same("status of the download", reply.status_code, 200)
    try:
        with zipfile.ZipFile(io.BytesIO(reply.content)) as archive:
            files = [name for name in archive.namelist() if not name.endswith("/")]
            return {name: archive.read(name).decode() for name in files}
    except zipfile.BadZipFile:
        raise Different("expected the download to be a zip file") from None


def _content(api: Probe, skill: Json, version_id: str) -> dict[str, str]:
    """Return a version's files by their paths from its root, with or without a top folder."""
    top = f"{skill['display_name']}/"
    return {
        name.removeprefix(top): text for name, text in _download(api, skill, version_id).items()
    }


@topic.behaviour
def two_shapes(api: Probe) -> None:
    """`skills-2025-10-02` alone selects the old shape of the same skill, request by request."""
    name = api.name()
    skill = api.ok("POST", "skills", files=folder(name))
    has(skill, type="skill", display_name=name, source={"type": "custom"}, display_title=ABSENT)
    same("latest_version_id", skill["latest_version_id"][:6], "skver_")
    old = api.ok("GET", path(skill), headers=OLD_SKILLS)
    has(old, display_title=name, source="custom", display_name=ABSENT, latest_version_id=ABSENT)
    holds("latest_version is a number in a string", old["latest_version"].isdecimal())


@topic.behaviour
def version_shapes(api: Probe) -> None:
    """A GA path takes a version's id or `latest`, and an old one only its number."""
    skill = create_skill(api)
    name, version_id = skill["display_name"], skill["latest_version_id"]
    number = api.ok("GET", path(skill), headers=OLD_SKILLS)["latest_version"]
    versions = path(skill, "/versions")
    for each in (version_id, "latest"):
        api.reads(f"{versions}/{each}", id=version_id, name=name, version=ABSENT)
    old = api.ok("GET", f"{versions}/{number}", headers=OLD_SKILLS)
    has(old, type="skill_version", skill_id=skill["id"], version=number, directory=name)
    same("old id", old["id"][:14], "skill_version_")
    api.refused(400, "GET", f"{versions}/{number}")
    api.refused(400, "GET", f"{versions}/latest/content")
    api.refused(400, "GET", f"{versions}/{version_id}", headers=OLD_SKILLS)


@topic.behaviour
def version_lists(api: Probe) -> None:
    """GA lists versions newest first. The old shape lists them oldest first, with `has_more`."""
    skill = create_skill(api)
    newest, versions = publish(api, skill, {"a.md": "A"}), path(skill, "/versions")
    expected = [newest["id"], skill["latest_version_id"]]
    api.soon(lambda: same("versions", api.ids(versions, limit=1), expected))
    api.reads(versions, has_more=ABSENT, next_page=None)
    api.reads(f"{versions}?limit=1", OLD_SKILLS, has_more=True)
    numbers = [int(each["version"]) for each in api.listed(versions, OLD_SKILLS, limit=1)]
    holds(f"{numbers} are two rising numbers", len(numbers) == 2 and numbers[0] < numbers[1])


@topic.behaviour
def each_upload_is_complete(api: Probe) -> None:
    """An upload is a whole file set that becomes the latest version. Each version downloads as a
    zip."""
    skill = create_skill(api, {"ref/old.md": "Old"})
    name, newest = skill["display_name"], publish(api, skill, {"new.md": "New"})
    api.reads(path(skill), latest_version_id=newest["id"])
    entry = {"SKILL.md": manifest(name)}
    first = _content(api, skill, skill["latest_version_id"])
    same("first version", first, {**entry, "ref/old.md": "Old"})
    same("second version", _content(api, skill, newest["id"]), {**entry, "new.md": "New"})


@topic.behaviour
def download_folder(api: Probe) -> None:
    """The files in that zip lie under the upload's top folder."""
    skill = create_skill(api)
    names = list(_download(api, skill, skill["latest_version_id"]))
    same("the zip's files", names, [f"{skill['display_name']}/SKILL.md"])


@topic.behaviour
def identical_upload(api: Probe) -> None:
    """An identical upload still makes a version, and moves the skill's `updated_at`."""
    skill = create_skill(api)
    newest = publish(api, skill)
    holds("the version is new", newest["id"] != skill["latest_version_id"])
    api.reads(path(skill), latest_version_id=newest["id"])
    holds("updated_at moves", api.ok("GET", path(skill))["updated_at"] != skill["updated_at"])


@topic.behaviour
def name_and_label_are_fixed(api: Probe) -> None:
    """A version with another `name` is a 400, and there is no route to update a skill."""
    skill = create_skill(api)
    says = "must be consistent across all versions"
    api.refused(400, "POST", path(skill, "/versions"), says=says, files=folder(api.name()))
    status = api.send("POST", path(skill), {"display_name": api.name()}).status_code
    holds(f"an update is no route, but it gave {status}", status in (404, 405))


@topic.behaviour
def labels(api: Probe) -> None:
    """`display_name` may repeat, and `display_title` may not. Without the header a
    `display_title` is ignored."""
    label = {"display_name": api.name()}
    for _ in range(2):
        has(api.ok("POST", "skills", files=folder(api.name()), data=label), **label)
    old: Json = {"data": {"display_title": api.name()}, "headers": OLD_SKILLS}
    has(api.ok("POST", "skills", files=folder(api.name()), **old), **old["data"])
    says = "cannot reuse an existing display_title"
    api.refused(400, "POST", "skills", says=says, files=folder(api.name()), **old)
    name = api.name()
    has(api.ok("POST", "skills", files=folder(name), data=old["data"]), display_name=name)


@topic.behaviour
def titles_clash_with_names(api: Probe) -> None:
    """A `display_title` may not repeat the label of a skill made in the GA shape either."""
    title = {"display_title": create_skill(api)["display_name"]}
    api.refused(400, "POST", "skills", files=folder(api.name()), data=title, headers=OLD_SKILLS)


@topic.behaviour
def delete(api: Probe) -> None:
    """GA refuses to delete the only version, and deletes a skill with all its versions."""
    skill = create_skill(api)
    first, second = skill["latest_version_id"], publish(api, skill, {"a.md": "A"})["id"]
    deleted = api.ok("DELETE", path(skill, f"/versions/{second}"))
    has(deleted, id=second, skill_version_id=second, type="skill_version_deleted")
    api.reads(path(skill), latest_version_id=first)
    api.refused(400, "DELETE", path(skill, f"/versions/{first}"), says="only version")
    has(api.ok("DELETE", path(skill)), id=skill["id"], skill_id=skill["id"], type="skill_deleted")
    api.is_gone(path(skill))


@topic.behaviour
def delete_in_the_old_shape(api: Probe) -> None:
    """The old shape deletes every version first. GA can neither read nor list a skill without
    versions."""
    skill = create_skill(api)
    api.refused(400, "DELETE", path(skill), says="existing versions", headers=OLD_SKILLS)
    number = api.ok("GET", path(skill), headers=OLD_SKILLS)["latest_version"]
    api.ok("DELETE", path(skill, f"/versions/{number}"), headers=OLD_SKILLS)
    api.reads(path(skill), OLD_SKILLS, latest_version=None)
    api.soon(lambda: api.refused(400, "GET", path(skill)))
    api.soon(lambda: holds("GA does not list it", skill["id"] not in api.ids("skills")))
    has(api.ok("DELETE", path(skill), headers=OLD_SKILLS), type="skill_deleted")


@topic.behaviour
def by_source(api: Probe) -> None:
    """The list filters by `source`."""
    skill_id = create_skill(api)["id"]
    api.soon(lambda: holds("it is custom", skill_id in api.ids("skills", source="custom")))
    holds("it is not prebuilt", skill_id not in api.ids("skills", source="anthropic"))


@topic.behaviour
def prebuilt(api: Probe) -> None:
    """A prebuilt skill is read by its name, and listed with the source `anthropic`."""
    has(api.ok("GET", "skills/xlsx"), id="xlsx", source={"type": "anthropic"})
    old = api.ok("GET", "skills/xlsx", headers=OLD_SKILLS)
    has(old, display_title="xlsx", source="anthropic")
    holds("latest_version is a date", old["latest_version"].isdecimal())
    listed = set(api.ids("skills", source="anthropic"))
    holds("all four are listed", listed >= {"docx", "pdf", "pptx", "xlsx"})
    holds("none is custom", "xlsx" not in api.ids("skills", source="custom"))


@topic.costly
def prebuilt_are_read_only(api: Probe) -> None:
    """Deleting a prebuilt skill is refused."""
    api.is_refused("DELETE", "skills/xlsx")
