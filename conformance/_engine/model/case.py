"""What every case has, whatever its family."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from conformance._base.errors import Problem
from conformance._engine.model.implementation import Implementation
from conformance._format.document import Document
from conformance._format.pointers import Pointer


@dataclass(frozen=True, eq=False)
class Case:
    """One validated case file, with `{run}` still in it."""

    id: str
    """The path from the workspace root, without the extension: `cases/skills/foo`."""
    document: Document = field(repr=False)
    """The file, which knows the line of each value."""
    origin: str = ""
    """`shipped` for a shipped case that is loaded beside the user's own."""
    models_in_text: ClassVar[bool] = False
    """Whether a model's name may stand in any text, and not only as the value of `model`."""

    @property
    def data(self) -> Mapping[str, Any]:
        data: Mapping[str, Any] = self.document.data
        return data

    def with_data(self, data: Mapping[str, Any]) -> Self:
        """Return the same case with other values, such as a run id, at the same lines."""
        return replace(self, document=replace(self.document, data=data))

    def line(self, at: Pointer) -> int:
        """Return the line of the key at which a part of the case stands."""
        return self.document.position(at, key=True)[0]

    @property
    def path(self) -> str:
        return self.document.path

    @property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def family(self) -> str:
        return str(self.data.get("family", "reconcile"))

    @property
    def skip(self) -> Mapping[str, str]:
        """Return the reason why the case does not apply, by adapter name."""
        return dict(self.data.get("skip", {}))

    @property
    def only(self) -> tuple[str, ...]:
        return tuple(self.data.get("only", ()))

    @property
    def requires(self) -> tuple[str, ...]:
        return tuple(self.data.get("requires", ()))

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(self.data.get("tags", ()))

    @property
    def tier(self) -> str | None:
        return self.data.get("tier")

    @property
    def finds(self) -> str:
        """Return `bug` if the case tests a promise, and `hardening` if it tests a defence."""
        return str(self.data.get("finds", "bug"))

    @property
    def live(self) -> bool:
        """Tell whether the case can run against a real service."""
        return False

    @property
    def effort(self) -> int:
        """Return a rough measure of how long the case takes, so that the longest can go first."""
        return len(self.descriptions)

    @property
    def waits(self) -> bool:
        """Tell whether a tool spends much of the case on waiting, and so leaves a core idle."""
        return False

    def unused_variants(self, adapters: Iterable[Implementation]) -> list[Problem]:
        """Return the parts that are meant for none of these adapters, and so check nothing."""
        return []

    @property
    def folders(self) -> tuple[str, ...]:
        """Return the folders beside the case file from which it takes files."""
        return ()

    @property
    def resource_kinds(self) -> Mapping[str, str]:
        """Return the kind of each logical name that any step declares."""
        changes = (step.get("change", {}) for step in self.data.get("steps", ()))
        return {
            name: resource["kind"]
            for declared in (self.data.get("resources", {}), *changes)
            for name, resource in declared.items()
            if resource and "kind" in resource
        }

    @property
    def descriptions(self) -> tuple[str, ...]:
        """Return each step's description, which is empty where it has none."""
        return tuple(step.get("description", "") for step in self.data.get("steps", ()))

    @property
    def triggers(self) -> tuple[str, ...]:
        """Return what each step does to the tool, as a sentence on each line."""
        return ()

    @property
    def digest(self) -> str:
        """Return a digest of the case's data. Layout, key order and comments do not count."""
        return hashlib.sha256(json.dumps(self.data, sort_keys=True).encode()).hexdigest()
