"""A stored skill as replies show it, in the GA shape or in the old one."""

import io

from conformance._base.http import Response
from conformance._service.simulator.wire.guesses import note
from conformance._service.simulator.wire.shapes import Json


def show_skill(skill: Json, *, old: bool) -> Json:
    newest = skill["versions"][-1] if skill["versions"] else {}
    shown = {**skill["echoed"], **{k: skill[k] for k in ("id", "type", "created_at", "updated_at")}}
    if old:
        latest = {"latest_version": newest.get("number")}
        return {**shown, "display_title": skill["label"], **latest, "source": skill["source"]}
    latest = {"latest_version_id": newest.get("id")}
    return {**shown, "display_name": skill["label"], **latest, "source": {"type": skill["source"]}}


def show_version(version: Json, *, old: bool) -> Json:
    keys = ("id", "skill_id", "name", "description", "created_at")
    shown = {"type": "skill_version", **{key: version[key] for key in keys}}
    if old:
        shown.update(id=version["old_id"], version=version["number"])
        shown.update(directory=version["directory"])
    return shown


def show_with_files(skill: Json) -> Json:
    files = skill["versions"][-1]["files"] if skill["versions"] else {}
    return {
        **show_skill(skill, old=False),
        "name": skill["name"],
        "files": {path: content.decode(errors="replace") for path, content in files.items()},
        "versions": len(skill["versions"]),
    }


def download(version: Json) -> Response:
    import zipfile

    note("skills/download-folder")
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in version["files"].items():
            archive.writestr(zipfile.ZipInfo(f"{version['directory']}/{path}"), content)
    return Response(200, {"content-type": "application/zip"}, buffer.getvalue())
