"""Puts files and replies into one normal form, and builds the bodies of requests.

A secret is a field of its own, named by its path, since no reply can be compared with it.
"""

import copy
import hashlib
import json
from collections.abc import Iterable
from typing import Any

from conformance_adapters.reference.files import Json
from conformance_adapters.reference.kinds import KINDS
from conformance_adapters.reference.normal_forms import as_is, given
from conformance_adapters.reference.slots import places, values_at


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def top_level(fields: Iterable[str]) -> tuple[str, ...]:
    """Return the fields of the body that hold these, each once."""
    return tuple(dict.fromkeys(field.partition(".")[0] for field in fields))


def _without(body: Json, paths: Iterable[str]) -> Json:
    for path in paths:
        if any(places(body, path)):
            body = copy.deepcopy(body)
            for parent, key in list(places(body, path)):
                del parent[key]
    return body


class Shapes:
    """This serves every kind whose content is a JSON body."""

    def normal(self, kind: str, field: str, value: Any) -> Any:
        try:
            return KINDS[kind].fields.get(field, as_is)(value)
        except (AttributeError, KeyError, TypeError, ValueError):
            # Malformed. It goes out as written, and the server says what is wrong with it.
            return value

    def wanted(self, kind: str, body: Json, earlier: Iterable[str] = ()) -> Json:
        """Return every field in normal form. `earlier` names fields that the files once had."""
        secrets = {path: values_at(body, path) or None for path in KINDS[kind].secrets}
        public = _without(body, secrets)
        fields = dict.fromkeys([*KINDS[kind].fields, *body, *earlier])
        return {field: self.normal(kind, field, public.get(field)) for field in fields} | secrets

    def held(self, kind: str, remote: Json, fields: Iterable[str]) -> Json:
        """Return the server's object in the same form."""
        remote = {**remote, "multiagent": _name_self(remote.get("multiagent"), remote["id"])}
        return {field: self.normal(kind, field, remote.get(field)) for field in fields}

    def create_body(self, kind: str, body: Json) -> Json:
        request = _without(given(body), KINDS[kind].switches)
        if "metadata" in request:
            request["metadata"] = self.normal(kind, "metadata", request["metadata"])
        return request

    def update_body(self, kind: str, body: Json, remote: Json, changed: Iterable[str]) -> Json:
        """Return what is declared, with a value wherever omission would keep the old one."""
        changed = list(changed)
        request = self.create_body(kind, body)
        # A secret travels only when it has to.
        for path in KINDS[kind].secrets:
            if values_at(body, path):
                request.pop(path.partition(".")[0], None)
        for field in top_level(changed):
            request[field] = self.update_value(kind, field, body.get(field), remote)
        if parent := KINDS[kind].parent:
            request.pop(parent.field, None)
        if kind == "vault_credential":
            request = _credential_update(request, remote, changed)
        if kind == "agent":
            request["version"] = remote["version"]
        return request

    def update_value(self, kind: str, field: str, value: Any, remote: Json) -> Any:
        normal = self.normal(kind, field, value)
        if field == "metadata" and isinstance(normal, dict):
            return {**dict.fromkeys(remote["metadata"]), **normal}
        if field == "model" and isinstance(normal, dict):
            # A new model starts from its own default effort; the same model keeps the old one.
            return normal if normal.get("id") == remote["model"]["id"] else value
        merged = field in ("auth", "config", "multiagent")
        return normal if merged or value is None else value


def _credential_update(request: Json, remote: Json, changed: list[str]) -> Json:
    """Leave out what cannot change and the secrets that have not, and clear what is gone."""
    kind = KINDS["vault_credential"]
    fixed = [path for path in kind.immutable if not path.endswith(".type")]
    request = _without(request, [*fixed, *(path for path in kind.secrets if path not in changed)])
    if auth := request.get("auth"):
        if "expires_at" in remote["auth"]:
            auth.setdefault("expires_at", None)
        if refresh := auth.get("refresh"):
            auth["refresh"] = refresh = {**refresh, "scope": refresh.get("scope", "")}
            if "client_secret" not in refresh["token_endpoint_auth"]:
                del refresh["token_endpoint_auth"]
    return request


def _name_self(value: Any, own_id: str) -> Any:
    """Undo how a `self` roster entry reads back, as a reference to its owner."""
    if isinstance(value, list):
        return [_name_self(item, own_id) for item in value]
    if not isinstance(value, dict):
        return value
    if value.get("id") == own_id:
        return {"type": "self"}
    return {key: _name_self(item, own_id) for key, item in value.items()}
