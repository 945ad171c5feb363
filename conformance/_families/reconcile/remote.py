"""The runner's own client, for out-of-band edits and for reading back what a tool did.

It shares nothing with the simulator or any tool, so that their mistakes cannot hide from it.
"""

import contextlib
import io
import json
import time
import zipfile
from collections.abc import Iterator, Mapping
from typing import Any, Self
from urllib.parse import quote, urlencode

from conformance._base.errors import NotFound, RemoteError, UsageError
from conformance._base.http import Handler, Request, Response
from conformance._families.reconcile.calls import classify
from conformance._families.reconcile.kinds import KINDS
from conformance._families.reconcile.ledger import Ledger, is_gone
from conformance._format.values import choose_from

Json = dict[str, Any]

LAG_SECONDS = 10.0
"""Twice the longest that anyone is known to wait for a read to show a write."""
_BACKOFF_SECONDS = (0.2, 0.5, 1.5, None)
_MAX_WAIT_SECONDS = 60
_OLD_SKILLS = "skills-2025-10-02"


class Remote:
    """Reads wait, for a bounded time, until they show this client's own writes."""

    def __init__(self, base_url: str, api_key: str) -> None:
        from conformance._live.transport import Transport

        transport = Transport(base_url, api_key)
        self._connect(transport.send, Ledger(), LAG_SECONDS)
        self._resources.callback(transport.close)

    @classmethod
    def _over(cls, send: Handler, ledger: Ledger, lag_seconds: float) -> Self:
        remote = cls.__new__(cls)
        remote._connect(send, ledger, lag_seconds)
        return remote

    def _connect(self, send: Handler, ledger: Ledger, lag_seconds: float) -> None:
        self._send, self._ledger, self._lag_seconds = send, ledger, lag_seconds
        self._resources = contextlib.ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def get(self, kind: str, id: str) -> Json:
        """The object, archived or not; a skill gains its `name`. Raises `NotFound`."""
        found = self._find(kind, id)
        if found is None:
            raise NotFound(f"{kind} {id} does not exist", 404)
        return found

    def update(
        self,
        kind: str,
        id: str,
        body: Mapping[str, Any] | None = None,
        files: Mapping[str, str] | None = None,
    ) -> None:
        """Send an update body; for a skill, publish `files` as a whole new version."""
        if kind == "skill":
            self._publish(id, files or {})
        else:
            patch = dict(body or {})
            if field := KINDS[_known(kind)].version_field:
                patch[field] = self.get(kind, id)[field]
            headers = {"content-type": "application/json"}
            self._request("POST", kind, id, headers=headers, body=json.dumps(patch).encode())
        self._find(kind, id)

    def destroy(self, kind: str, id: str) -> None:
        """Archive the object, or delete it where the kind has no archive."""
        self._remove(kind, id, delete=not KINDS[_known(kind)].archives)
        self._find(kind, id)

    def _remove(self, kind: str, id: str, *, delete: bool) -> None:
        """Harmless on what is gone already, whatever the service says to a second attempt."""
        try:
            if delete:
                self._request("DELETE", kind, id, repeat=True)
            else:
                self._request("POST", kind, id, "archive", repeat=True)
        except NotFound:
            self._ledger.deleted.add(id)
        except RemoteError as error:
            if delete or error.status != 400 or self._still_active({id: kind}):
                raise

    def _find(self, kind: str, id: str) -> Json | None:
        for _ in self._polls():
            found, changed = self._read(kind, id)
            if self._ledger.is_current(id, found, changed):
                break
        return found

    def _still_active(self, kinds: Mapping[str, str]) -> dict[str, str]:
        """Of these ids. An archive's cascade is in no reply, so all get the time to show."""
        active = dict(kinds)
        for _ in self._polls():
            active = {id: kind for id, kind in active.items() if not is_gone(self._find(kind, id))}
            if not active:
                break
        return active

    def _polls(self) -> Iterator[None]:
        deadline, delay = time.monotonic() + self._lag_seconds, 0.1
        yield
        while time.monotonic() < deadline:
            time.sleep(delay)
            delay = min(delay * 2, 1.0)
            yield

    def _read(self, kind: str, id: str) -> tuple[Json | None, str]:
        """The object, and the time of the last update that it shows."""
        try:
            if kind == "skill":
                return self._read_skill(id)
            found = self._json(kind, id)
        except NotFound:
            return None, ""
        return found, found["updated_at"]

    def _read_skill(self, id: str) -> tuple[Json, str]:
        try:
            skill = self._json("skill", id)
        except RemoteError as error:
            if error.status != 400:
                raise
            # A skill whose last version was deleted exists in the old shape only.
            return _in_new_shape(self._json("skill", id, beta=_OLD_SKILLS)), ""
        with contextlib.suppress(NotFound):
            version = self._json("skill", id, "versions", skill["latest_version_id"])
            return {**skill, "name": version["name"]}, version["created_at"]
        return skill, ""

    def _list(self, kind: str, query: Mapping[str, str], beta: str | None = None) -> Iterator[Json]:
        page: dict[str, str] = {}
        while True:
            found = self._json(kind, query={"limit": "100", **query, **page}, beta=beta)
            yield from found["data"]
            if not found.get("next_page"):
                return
            page = {"page": found["next_page"]}

    def _list_skills(self) -> Iterator[Json]:
        """Both shapes, since the new one leaves out a skill with no version."""
        query = {"source": "custom"}
        skills = {skill["id"]: skill for skill in self._list("skill", query)}
        try:
            for skill in self._list("skill", query, _OLD_SKILLS):
                skills.setdefault(skill["id"], _in_new_shape(skill))
        except RemoteError as error:
            # A beta that has been retired is a 400.
            if error.status != 400:
                raise
        return iter(skills.values())

    def _files(self, id: str) -> dict[str, str]:
        """The content of a skill's newest version, by path from the skill's root."""
        version = self.get("skill", id)["latest_version_id"]
        if version is None:
            return {}
        reply = self._request("GET", "skill", id, "versions", version, "content", repeat=True)
        with zipfile.ZipFile(io.BytesIO(reply.body)) as archive:
            names = [name for name in archive.namelist() if not name.endswith("/")]
            files = {name: archive.read(name).decode(errors="replace") for name in names}
        if "SKILL.md" in files:
            return files
        return {name.partition("/")[2]: text for name, text in files.items()}

    def _publish(self, id: str, files: Mapping[str, str]) -> None:
        import httpx

        folder = self.get("skill", id).get("name", "skill")
        parts = [("files[]", (f"{folder}/{path}", text.encode())) for path, text in files.items()]
        if not parts:
            raise UsageError("a skill is updated by `files`, the content of a new version")
        form = httpx.Request("POST", "/", files=parts)
        headers = {"content-type": form.headers["content-type"]}
        self._request("POST", "skill", id, "versions", headers=headers, body=form.read())

    def _json(
        self, kind: str, *path: str, query: Mapping[str, str] | None = None, beta: str | None = None
    ) -> Json:
        headers = {"anthropic-beta": beta} if beta else {}
        reply = self._request("GET", kind, *path, query=query, headers=headers, repeat=True)
        return dict(json.loads(reply.body))

    def _request(
        self,
        method: str,
        kind: str,
        *path: str,
        query: Mapping[str, str] | None = None,
        headers: Mapping[str, str] | None = None,
        body: bytes = b"",
        repeat: bool = False,
    ) -> Response:
        """Only with `repeat` does a request go again when it may have taken effect."""
        traits = KINDS[_known(kind)]
        target = "/".join(["/v1", traits.collection, *(quote(part, safe="") for part in path)])
        beta = {"anthropic-beta": traits.beta} if traits.beta else {}
        request = Request(
            method,
            f"{target}?{urlencode(query)}" if query else target,
            {"anthropic-version": "2023-06-01", **beta, **(headers or {})},
            body,
        )
        reply = self._send_patiently(request, repeat)
        if reply.status < 300:
            self._ledger.note(classify(request), reply)
            return reply
        from conformance._live.replies import refusal

        error = NotFound if reply.status == 404 else RemoteError
        raise error(f"{method} {target}: {refusal(reply)}", reply.status)

    def _send_patiently(self, request: Request, repeat: bool) -> Response:
        for delay in _BACKOFF_SECONDS:
            try:
                reply = self._send(request)
            except RemoteError:
                if not repeat or delay is None:
                    raise
            else:
                if delay is None or not (reply.status == 429 or (repeat and reply.status >= 500)):
                    break
                from conformance._live.replies import retry_after

                delay = retry_after(reply) or delay
                if delay > _MAX_WAIT_SECONDS:
                    break
            time.sleep(delay)
        return reply


def _known(kind: str) -> str:
    if kind not in KINDS:
        raise UsageError(f"unknown kind {kind!r}; {choose_from(kind, KINDS)}")
    return kind


def _in_new_shape(skill: Json) -> Json:
    names = {"display_title": "display_name", "latest_version": "latest_version_id"}
    return {names.get(key, key): value for key, value in skill.items()}
