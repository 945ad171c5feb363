"""The kinds that are JSON objects.

The service rewrites nested values: it fills in defaults, expands shorthands and withholds secrets.
So the state keeps the user's own form, and beside it in `echo` what the service made of it. A
nested value has drifted when a read differs from that echo.
"""

from collections.abc import Mapping
from typing import Any, ClassVar

from tf.schema import Attribute, Schema
from tf.types import Bool, Number, Unknown

from . import kinds
from .adoption import means_the_same
from .api import Refusal
from .base import Managed, earlier
from .values import Json, JsonText, Text, same

_MOVES_WITH_THE_CLOCK = ("last_run_at", "upcoming_runs_at")


class JsonObject(Managed):
    fields: ClassVar[Mapping[str, kinds.Field]]
    label_field = "name"
    outputs: tuple[str, ...] = ("updated_at",)
    """What every write moves."""

    @classmethod
    def get_name(cls) -> str:
        return cls.collection.removesuffix("s")

    @classmethod
    def get_schema(cls) -> Schema:
        computed = {"id": Text(), "echo": JsonText(), "imported": Bool(), "updated_at": Text()}
        if "version" in cls.outputs:
            computed["version"] = Number()
        return Schema(
            [
                Attribute(
                    name,
                    field.type,
                    required=field.required,
                    optional=not field.required,
                    requires_replace=field.forces_replacement,
                    sensitive=field.holds_secrets,
                )
                for name, field in cls.fields.items()
            ]
            + [Attribute(name, kind, computed=True) for name, kind in computed.items()],
            version=0,
        )

    def home(self, state: Json) -> str:
        """Return the path of the list that the object is in."""
        return self.collection

    def locate(self, import_id: str) -> Json:
        """Return the attributes that an import's id gives."""
        return {"id": import_id}

    def make(self, planned: Json) -> Json:
        body, home = self._body(planned), self.home(planned)
        remote = self.create_once(
            lambda: self.api.post(home, body), home, self.label_field, body.get(self.label_field)
        )
        return planned | self._outputs(remote) | {"echo": self._echo(remote), "imported": False}

    def adopt(self, import_id: str) -> Json | None:
        known = self.locate(import_id)
        remote = self.api.get(f"{self.home(known)}/{known['id']}")
        echo = self._echo(remote)
        stored = {name: echo.get(name, remote.get(name)) for name in self.fields}
        given = {k: None if self._alike(k, value, None) else value for k, value in stored.items()}
        return given | self._outputs(remote) | {"echo": echo, "imported": True}

    def refresh(self, state: Json) -> Json | None:
        remote = self.api.find(self.home(state), state["id"])
        if remote is None or remote.get("archived_at"):
            return None
        if earlier(remote["updated_at"], state["updated_at"]):
            # Reads can lag behind our own last write.
            return state
        echo = self._echo(remote)
        drifted = {name: echo[name] for name in echo if not same(echo[name], state["echo"][name])}
        for name in self.fields.keys() - echo.keys():
            if not self._alike(name, remote.get(name), state[name]):
                drifted[name] = remote.get(name)
        return state | drifted | self._outputs(remote) | {"echo": echo}

    def foresee(self, state: Json, proposed: Json) -> Json:
        if state["imported"]:
            # Terraform lets a provider plan the old value where the new one means the same.
            proposed |= {n: state[n] for n in state["echo"] if self._is_met(n, state, proposed[n])}
        if self._changed(state, proposed):
            return proposed | dict.fromkeys(("echo", *self.outputs), Unknown)
        return proposed

    def change(self, state: Json, planned: Json) -> Json:
        body = {
            name: self.fields[name].write_out(self._or_unset(name, planned[name]), state[name])
            for name in self._changed(state, planned)
        }
        if not body:
            return state | {name: planned[name] for name in self.fields}
        guard = {"version": state["version"]} if "version" in self.outputs else {}
        remote = self.api.post(f"{self.home(state)}/{state['id']}", body | guard)
        # Only what was sent: anything else that moved is drift, for the next refresh to find.
        echo = {name: value for name, value in self._echo(remote).items() if name in body}
        return planned | self._outputs(remote) | {"echo": state["echo"] | echo}

    def remove(self, state: Json) -> None:
        self.api.post(f"{self.home(state)}/{state['id']}/archive")

    def _body(self, planned: Json) -> Json:
        return {name: planned[name] for name in self.fields if planned[name] is not None}

    def _is_met(self, name: str, state: Json, wanted: Any) -> bool:
        """Say whether a value that is still as it was imported is what the configuration asks."""
        stored = state[name]
        if wanted is Unknown or None in (wanted, stored) or not same(stored, state["echo"][name]):
            return False
        return means_the_same(name, wanted, stored)

    def _outputs(self, remote: Json) -> Json:
        return {name: remote[name] for name in ("id", *self.outputs)}

    def _echo(self, remote: Json) -> Json:
        nested = [name for name, field in self.fields.items() if isinstance(field.type, JsonText)]
        return {name: remote.get(name) for name in nested}

    def _changed(self, state: Json, wanted: Json) -> list[str]:
        return [name for name in self.fields if not self._alike(name, state[name], wanted[name])]

    def _alike(self, name: str, a: Any, b: Any) -> bool:
        return same(self._or_unset(name, a), self._or_unset(name, b))

    def _or_unset(self, name: str, value: Any) -> Any:
        field = self.fields[name]
        absent = value is None or (value == "" and not field.keeps_empty_text)
        return field.unset if absent else value


class Agent(JsonObject):
    collection = "agents"
    fields = kinds.AGENT
    outputs = ("updated_at", "version")

    def _echo(self, remote: Json) -> Json:
        roster = _naming_self(remote.get("multiagent"), remote["id"])
        return super()._echo(remote) | {"multiagent": roster}


class Deployment(JsonObject):
    collection = "deployments"
    fields = kinds.DEPLOYMENT

    def _echo(self, remote: Json) -> Json:
        schedule = remote.get("schedule")
        if schedule:
            schedule = {k: v for k, v in schedule.items() if k not in _MOVES_WITH_THE_CLOCK}
        return super()._echo(remote) | {"schedule": schedule}


class Environment(JsonObject):
    collection = "environments"
    fields = kinds.ENVIRONMENT

    def foresee(self, state: Json, proposed: Json) -> Json:
        old, new = (self._or_unset("config", values["config"]) for values in (state, proposed))
        if new is not Unknown and old["type"] != new["type"]:
            raise Refusal("config.type cannot be changed")
        return super().foresee(state, proposed)

    def _or_unset(self, name: str, value: Any) -> Any:
        if name == "metadata" and isinstance(value, dict):
            # Here alone, an empty value deletes its key.
            return {key: text for key, text in value.items() if text != ""}
        return super()._or_unset(name, value)


class MemoryStore(JsonObject):
    collection = "memory_stores"
    fields = kinds.MEMORY_STORE


class Vault(JsonObject):
    collection = "vaults"
    fields = kinds.VAULT
    label_field = "display_name"


def _naming_self(value: Any, own_id: str) -> Any:
    """Put `self` back. It reads as the owner at some version, which moves with no edit of it."""
    if isinstance(value, list):
        return [_naming_self(item, own_id) for item in value]
    if not isinstance(value, dict):
        return value
    if value.get("id") == own_id:
        return {"type": "self"}
    return {key: _naming_self(item, own_id) for key, item in value.items()}
