"""The service's objects, as the runner reads and edits them.

A read waits, for a bounded time, until it shows every write that the ledger knows of.
"""

import contextlib
import io
import json
import time
import zipfile
from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import NotFound, RemoteError, UsageError
from conformance._base.http import Handler
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.skill_files import MANIFEST, Files, as_bytes
from conformance._families.reconcile.client.ledger import Json, Ledger, is_gone, json_of
from conformance._families.reconcile.client.requests import Client

LAG_SECONDS = 10.0
"""This is twice the longest that anyone is known to wait for a read to show a write."""
_OLD_SKILLS = "skills-2025-10-02"


class Objects:
    def __init__(
        self, send: Handler, lag_seconds: float = LAG_SECONDS, ledger: Ledger | None = None
    ) -> None:
        self.ledger = ledger or Ledger()
        self.client = Client(send, self.ledger)
        self._lag_seconds = lag_seconds

    def find(self, kind: str, id: str) -> Json | None:
        """Return the object, archived or not, or None if there is none."""
        for _ in self._polls():
            found, changed = self._read(kind, id)
            if self.ledger.is_current(kind, id, found, changed):
                break
        return found

    def get(self, kind: str, id: str) -> Json:
        found = self.find(kind, id)
        if found is None:
            raise NotFound(f"{kind} {id} does not exist", 404)
        return found

    def create(self, kind: str, body: Mapping[str, Any]) -> str:
        """Create an object that is no skill, and return its id."""
        traits = KINDS[kind]
        apart = (traits.parent_field, *traits.switches)
        sent = {key: value for key, value in body.items() if key not in apart and value is not None}
        reply = self.client.request(
            "POST",
            kind,
            parent_id=body.get(traits.parent_field or ""),
            content_type="application/json",
            body=json.dumps(sent).encode(),
        )
        id = str(json_of(reply, "id")["id"])
        self.update(kind, id, {key: body[key] for key in traits.switches if body.get(key)}, {})
        return id

    def update(self, kind: str, id: str, body: Mapping[str, Any], files: Files) -> None:
        """Send an update body; for a skill, publish `files` as a whole new version."""
        if kind == "skill":
            self._publish(id, files)
        else:
            switches = KINDS[kind].switches
            if patch := {key: body[key] for key in body if key not in switches}:
                if field := KINDS[kind].version_field:
                    patch[field] = self.get(kind, id)[field]
                encoded = json.dumps(patch).encode()
                self.client.request("POST", kind, id, content_type="application/json", body=encoded)
            for key in switches.keys() & body.keys():
                self.client.request("POST", kind, id, switches[key][body[key]], repeat=True)
        self.find(kind, id)

    def destroy(self, kind: str, id: str, *, purge: bool = False) -> None:
        """Archive the object, or delete it, and wait until that shows."""
        self.remove(kind, id, delete=purge or not KINDS[kind].archives)
        self.find(kind, id)

    def remove(self, kind: str, id: str, *, delete: bool) -> None:
        """Remove an object. One that is gone already is no error, whatever the service says."""
        try:
            if delete:
                self.client.request("DELETE", kind, id, repeat=True)
            else:
                self.client.request("POST", kind, id, "archive", repeat=True)
        except NotFound:
            self.ledger.deleted.add(id)
        except RemoteError as error:
            if delete or error.status not in (400, 409) or self.still_active({id: kind}):
                raise

    def still_active(self, kinds: Mapping[str, str]) -> dict[str, str]:
        """Return those of these ids that are still active, once archives could cascade."""
        # What lies in an archived object is out of use, though a memory cannot show that.
        parents, archived = self.ledger.parents, self.ledger.archived
        active = {
            id: kind
            for id, kind in kinds.items()
            if KINDS[kind].archives or parents.get(id) not in archived
        }
        for _ in self._polls():
            active = {id: kind for id, kind in active.items() if not is_gone(self.find(kind, id))}
            if not active:
                break
        return active

    def skills(self) -> list[Json]:
        """List the custom skills in both shapes, since the new one omits those with no version."""
        query = {"source": "custom"}
        skills = {skill["id"]: skill for skill in self.client.list("skill", query)}
        with _unless_retired():
            for skill in self.client.list("skill", query, beta=_OLD_SKILLS):
                skills.setdefault(skill["id"], _in_new_shape(skill))
        return list(skills.values())

    def old_version_number(self, skill_id: str) -> str | None:
        """Return the number that a skill's newest version has in the old shape."""
        with _unless_retired(), contextlib.suppress(NotFound):
            number: str | None = self.client.read("skill", skill_id, beta=_OLD_SKILLS)[
                "latest_version"
            ]
            return number
        return None

    def old_version_names(self, skill_id: str) -> list[str]:
        """Return that number, and the id that the version has there."""
        with _unless_retired(), contextlib.suppress(NotFound):
            if number := self.old_version_number(skill_id):
                version = self.client.read("skill", skill_id, "versions", number, beta=_OLD_SKILLS)
                return [number, version["id"]]
        return []

    def files(self, skill_id: str) -> dict[str, bytes]:
        """Return the content of a skill's newest version, by path from the skill's root."""
        version = self.get("skill", skill_id)["latest_version_id"]
        if version is None:
            return {}
        path = (skill_id, "versions", version, "content")
        reply = self.client.request("GET", "skill", *path, repeat=True)
        try:
            with zipfile.ZipFile(io.BytesIO(reply.body)) as archive:
                names = [name for name in archive.namelist() if not name.endswith("/")]
                files = {name: archive.read(name) for name in names}
        except zipfile.BadZipFile as error:
            raise RemoteError(f"the content of skill {skill_id} is not a zip file") from error
        if MANIFEST in files:
            return files
        return {name.partition("/")[2]: content for name, content in files.items()}

    def _polls(self) -> Iterator[None]:
        deadline, delay = time.monotonic() + self._lag_seconds, 0.1
        yield
        while time.monotonic() < deadline:
            time.sleep(delay)
            delay = min(delay * 2, 1.0)
            yield

    def _read(self, kind: str, id: str) -> tuple[Json | None, str]:
        """Return the object, and the time of the last update that it shows."""
        try:
            if kind == "skill":
                return self._read_skill(id)
            found = self.client.read(kind, id)
        except NotFound:
            return None, ""
        return found, found["updated_at"]

    def _read_skill(self, id: str) -> tuple[Json, str]:
        try:
            skill = self.client.read("skill", id)
        except RemoteError as error:
            if error.status != 400:
                raise
            # A skill whose last version was deleted exists in the old shape only.
            return _in_new_shape(self.client.read("skill", id, beta=_OLD_SKILLS)), ""
        with contextlib.suppress(NotFound):
            version = self.client.read("skill", id, "versions", skill["latest_version_id"])
            return {**skill, "name": version["name"]}, version["created_at"]
        return skill, ""

    def _publish(self, id: str, files: Files) -> None:
        import httpx

        if not files:
            raise UsageError("a skill is updated by `files`, the content of a new version")
        folder = self.get("skill", id).get("name", "skill")
        parts = [("files[]", (f"{folder}/{path}", as_bytes(files[path]))) for path in files]
        form = httpx.Request("POST", "/", files=parts)
        content_type = form.headers["content-type"]
        self.client.request(
            "POST", "skill", id, "versions", content_type=content_type, body=form.read()
        )


@contextlib.contextmanager
def _unless_retired() -> Iterator[None]:
    """Pass over the 400 with which the service answers a beta that it has retired."""
    try:
        yield
    except RemoteError as error:
        if error.status != 400:
            raise


def _in_new_shape(skill: Json) -> Json:
    names = {"display_title": "display_name", "latest_version": "latest_version_id"}
    return {names.get(key, key): value for key, value in skill.items()}
