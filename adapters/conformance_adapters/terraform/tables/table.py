"""A provider's table: how the provider is launched, and which attribute each body field becomes."""

import pkgutil
import runpy
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, partial, reduce
from operator import getitem
from pathlib import Path
from typing import Any, Self

from conformance import Document, InvalidInput, UsageError, read_yaml
from conformance_adapters.terraform.tables.hints import nearest
from conformance_adapters.terraform.tables.rules import Hook, KindRule, Pointer, read_kind

SCHEMA = Path(__file__).with_name("table.schema.json")
SUFFIX = ".provider.yaml"
_SHIPPED = Path(__file__).parents[1] / "providers"
_NO_BASE_URL = (
    "say how the provider takes the service's URL: the name of an attribute of its provider block, "
    "or {env: NAME}. Without that it may call the real service"
)


@dataclass(frozen=True)
class Setting:
    """Where the provider takes one of the run's values."""

    attribute: str | None = None
    env: str | None = None
    suffix: str = ""

    @classmethod
    def read(cls, place: str | Mapping[str, str] | None) -> Self:
        return cls(**place) if isinstance(place, Mapping) else cls(place)


@dataclass(frozen=True, kw_only=True)
class Table:
    document: Document
    title: str
    source: str
    program: str
    reattach: list[str] | None
    endpoint: Mapping[str, list[Setting]]
    """By `base_url`, `api_key` and `organization_id`. Only a key may go to several places."""
    settings: Mapping[str, Any]
    capabilities: frozenset[str]
    known_failures: Path | None
    kinds: Mapping[str, KindRule]
    variants: Mapping[str, Mapping[str, Any]]
    """As the file has them."""

    @classmethod
    def load(cls, provider: str | Path) -> Self:
        """Read a shipped table by its name, or a file by its path."""
        path = shipped_tables().get(str(provider), Path(provider))
        if not path.is_file():
            hint = nearest(str(provider), shipped_tables())
            raise UsageError(f"provider {str(provider)!r} is no table file or shipped name; {hint}")
        document = read_yaml(path, schema=SCHEMA)
        data = document.data
        if "base_url" not in data["endpoint"]:
            raise InvalidInput([document.problem(("endpoint",), _NO_BASE_URL, key=True)])
        listed = data.get("known_failures")
        find_hook = partial(_hook, document)
        return cls(
            document=document,
            title=data["title"],
            source=data["source"],
            program=data["program"],
            reattach=data.get("reattach"),
            endpoint={
                name: [*map(Setting.read, places if isinstance(places, list) else [places])]
                for name, places in data["endpoint"].items()
            },
            settings=data.get("settings", {}),
            capabilities=frozenset(data.get("capabilities", ())),
            known_failures=path.absolute().parent / listed if listed else None,
            kinds={kind: read_kind(kind, rule, find_hook) for kind, rule in data["kinds"].items()},
            variants=data.get("variants", {}),
        )

    def under(self, variant: str) -> Self:
        """Return the table with the settings of one of its variants."""
        changes, kinds = self.variants[variant], dict(self.kinds)
        for kind, own in changes.get("kinds", {}).items():
            kinds[kind] = replace(
                kinds[kind],
                constants={**kinds[kind].constants, **own.get("constants", {})},
                removal=own.get("removal", kinds[kind].removal),
            )
        return replace(self, settings={**self.settings, **changes.get("settings", {})}, kinds=kinds)

    @property
    def local_name(self) -> str:
        """Terraform finds a resource's provider by the first word of its type."""
        return next(iter(self.kinds.values())).resource.partition("_")[0]

    def variables(self, values: Mapping[str, str]) -> dict[str, str]:
        """Return the environment that gives the provider its base URL, keys and organization."""
        env = {}
        for name, places in self.endpoint.items():
            env[f"TF_VAR_{name}"] = values[name] + places[0].suffix
            env |= {place.env: values[name] + place.suffix for place in places if place.env}
        return env

    def kind_of(self, resource_type: str) -> KindRule:
        return {rule.resource: rule for rule in self.kinds.values()}[resource_type]


@cache
def shipped_tables() -> Mapping[str, Path]:
    return {path.name.removesuffix(SUFFIX): path for path in sorted(_SHIPPED.glob(f"*{SUFFIX}"))}


def _hook(document: Document, at: Pointer) -> Hook:
    """Load `FILE.py:function` from beside the table, or an importable `module:function`."""
    name: str = reduce(getitem, at, document.data)
    home, _, function = name.rpartition(":")
    try:
        if home.endswith(".py"):
            hook: Hook = runpy.run_path(str(Path(document.path).parent / home))[function]
        else:
            hook = pkgutil.resolve_name(name)
    except Exception as error:
        message = f"cannot load the hook {name}: {type(error).__name__}: {error}"
        raise InvalidInput([document.problem(at, message)]) from error
    if not callable(hook):
        raise InvalidInput([document.problem(at, f"the hook {name} is not a function")])
    return hook
