"""A provider's table: how it is launched, and which attribute each body field becomes."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from conformance import UsageError
from conformance._base.programs import locate
from conformance._format.schema import Schema
from conformance._format.values import choose_from

SCHEMA = Schema(Path(__file__).with_name("table.schema.json"))
_SHIPPED = Path(__file__).with_name("providers")
_SUFFIX = ".provider.yaml"
# No wheel holds the test-only provider; a checkout does.
_IN_CHECKOUT = {
    "terraform-provider-testing": Path(__file__).parents[3] / "tools/testing_provider/main.py"
}

Rule = Mapping[str, Any]
"""A `field` of the schema."""


@dataclass(frozen=True, kw_only=True)
class KindRule:
    resource: str
    fields: Mapping[str, Rule]
    version: str | None = None
    source_dir: str | None = None
    constants: Mapping[str, Any] = field(default_factory=dict)
    create_before_destroy: bool = False

    def attribute(self, body_field: str) -> str:
        return str(self.fields[body_field].get("to", body_field))


@dataclass(frozen=True, kw_only=True)
class Table:
    title: str
    source: str
    program: str
    reattach: list[str] | None
    endpoint: Mapping[str, str]
    settings: Mapping[str, Any]
    capabilities: frozenset[str]
    known_failures: Path | None
    kinds: Mapping[str, KindRule]

    @classmethod
    def load(cls, provider: str | Path) -> Self:
        shipped = {path.name.removesuffix(_SUFFIX): path for path in _SHIPPED.glob(f"*{_SUFFIX}")}
        path = shipped.get(str(provider), Path(provider))
        if not path.is_file():
            hint = choose_from(provider, shipped)
            raise UsageError(f"provider {str(provider)!r} is no table file or shipped name; {hint}")
        data = SCHEMA.read(path).data
        listed = data.get("known_failures")
        return cls(
            title=data["title"],
            source=data["source"],
            program=data["program"],
            reattach=data.get("reattach"),
            endpoint=data["endpoint"],
            settings=data.get("settings", {}),
            capabilities=frozenset(data.get("capabilities", ())),
            known_failures=path.absolute().parent / listed if listed else None,
            kinds={kind: KindRule(**rule) for kind, rule in data["kinds"].items()},
        )

    @property
    def local_name(self) -> str:
        """Terraform finds a resource's provider by the first word of its type."""
        return next(iter(self.kinds.values())).resource.partition("_")[0]

    def provider_command(self, given: str | Path | None) -> list[str]:
        script = Path(given or _IN_CHECKOUT.get(self.program, self.program))
        if script.suffix == ".py" and script.is_file():
            return [sys.executable, str(script.absolute())]
        return [locate(given or self.program, "set the option `provider_binary`")]
