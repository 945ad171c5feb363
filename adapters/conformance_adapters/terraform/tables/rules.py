"""The rules of a table, as typed records. `table.schema.json` says what each key means."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from conformance import Resource

Hook = Callable[[Any, Resource], Mapping[str, Any]]
Pointer = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""
AttributePath = tuple[str, ...]
DECLARATIONS = ("replaced_when", "kept_when_omitted", "unordered")


@dataclass(frozen=True, kw_only=True)
class Rule:
    """How one value of a body becomes attributes."""

    at: Pointer = ()
    """Where the table has this rule."""
    to: tuple[AttributePath, ...] = ()
    """The attribute that takes the value. Only a hook has several."""
    json: bool = False
    text: bool = False
    block: bool = False
    flatten: bool = False
    omit_empty: bool = False
    required: bool = False
    default: Any = None
    implied: Any = None
    values: Mapping[str, Any] | None = None
    unsupported: str | None = None
    wrap: str | None = None
    unwrap: str | None = None
    keys: Mapping[str, "Rule"] | None = None
    tag: str = "type"
    variants: Mapping[str, "Rule"] | None = None
    split: Mapping[str, "Rule"] | None = None
    single: bool = False
    any_order: bool = False
    secret: bool = False
    wo_version: str | None = None
    new_field: bool = False
    hook: Hook | None = None

    @property
    def children(self) -> Mapping[str, "Rule"]:
        return self.keys or self.variants or self.split or {}

    def attributes(self) -> Iterator[AttributePath]:
        """Yield the attributes that this rule sets in the object that encloses it."""
        # A required attribute that is declined is accounted for: no block that needs it is written.
        if (self.unsupported and not self.required) or self.implied is not None:
            return
        if self.flatten or self.split:
            for child in self.children.values():
                yield from child.attributes()
            return
        yield from self.to
        if self.wo_version:
            yield (*self.to[0][:-1], self.wo_version)

    def below(self, *at: str) -> Iterator[tuple[tuple[str, ...], "Rule"]]:
        """Yield this rule, which is for the body path `at`, and each within it."""
        yield at, self
        for name, child in self.children.items():
            # A variant's name is no part of a body's path.
            yield from child.below(*at, name) if self.keys else child.below(*at)

    def holds_secret(self) -> bool:
        return self.secret or any(child.holds_secret() for child in self.children.values())


@dataclass(frozen=True, kw_only=True)
class FilesRule:
    """How a skill's files become an attribute, for a provider that takes no folder."""

    at: Pointer
    to: tuple[AttributePath, ...]
    each: str | Mapping[str, str] = "source"
    keyed_by: str | None = None
    block: bool = False
    hook: Hook | None = None


@dataclass(frozen=True, kw_only=True)
class OutputRule:
    """Which part of the API's object an attribute shows."""

    at: Pointer
    attribute: AttributePath
    path: str
    values: Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class DataSourceRule:
    """How a data source is asked for one object, and what it shows of it."""

    at: Pointer
    type: str
    by: Mapping[str, str]
    list: str | None
    outputs: tuple[OutputRule, ...]


@dataclass(frozen=True, kw_only=True)
class KindRule:
    """How one kind becomes a resource block."""

    resource: str
    fields: Mapping[str, Rule]
    version: str | None = None
    source_dir: str | None = None
    files: FilesRule | None = None
    named_folder: bool = False
    skill_name: str | None = None
    content_hash: str | None = None
    secret_version: str | None = None
    constants: Mapping[str, Any] = field(default_factory=dict)
    create_before_destroy: bool | None = None
    replaced_when: tuple[str, ...] = ()
    kept_when_omitted: tuple[str, ...] = ()
    unordered: tuple[str, ...] = ()
    import_id: str | bool = "{id}"
    removal: str | None = None
    outputs: tuple[OutputRule, ...] = ()
    data_sources: tuple[DataSourceRule, ...] = ()

    def rules(self) -> Iterator[tuple[tuple[str, ...], Rule]]:
        """Yield every rule with its body path."""
        for name, rule in self.fields.items():
            yield from rule.below(name)

    def attributes(self, body_field: str) -> Iterator[AttributePath]:
        """Yield the attributes whose change is a change of this body field."""
        rule = self.fields[body_field]
        yield from rule.attributes()
        if self.secret_version and rule.holds_secret():
            yield (self.secret_version,)


def read_kind(kind: str, data: Mapping[str, Any], find_hook: Callable[[Pointer], Hook]) -> KindRule:
    """Build a kind's rules from data that conforms to the schema."""

    def common(name: str, data: Mapping[str, Any], at: Pointer) -> dict[str, Any]:
        to = data.get("to", name)
        paths = tuple(tuple(path.split(".")) for path in ([to] if isinstance(to, str) else to))
        hook = find_hook((*at, "hook")) if "hook" in data else None
        return {**data, "at": at, "to": paths, "hook": hook}

    def rules(data: Mapping[str, Any], at: Pointer) -> dict[str, Rule]:
        return {name: rule(name, child, (*at, name)) for name, child in data.items()}

    def rule(name: str, data: Mapping[str, Any], at: Pointer) -> Rule:
        nested: dict[str, Any] = {
            key: rules(data[key], (*at, key))
            for key in ("keys", "variants", "split")
            if key in data
        }
        if "unwrap" in data and "keys" not in data:
            nested["keys"] = {data["unwrap"]: Rule(at=at, to=((data["unwrap"],),))}
        # An attribute's name cannot hold the dot of a variant such as `user.message`.
        return Rule(**common(name.replace(".", "_"), data, at) | nested)

    at = ("kinds", kind)
    built: dict[str, Any] = {
        "fields": rules(data["fields"], (*at, "fields")),
        "outputs": _outputs(data, at),
        "data_sources": tuple(
            _data_source(name, source, (*at, "data_sources", name))
            for name, source in data.get("data_sources", {}).items()
        ),
        **{key: tuple(data.get(key, ())) for key in DECLARATIONS},
    }
    if "files" in data:
        built["files"] = FilesRule(**common("files", data["files"], (*at, "files")))
    return KindRule(**{**data, **built})


def _outputs(data: Mapping[str, Any], at: Pointer) -> tuple[OutputRule, ...]:
    return tuple(
        OutputRule(
            at=(*at, "outputs", name),
            attribute=tuple(name.split(".")),
            path=output.get("from", name),
            values=output.get("values", {}),
        )
        for name, output in data.get("outputs", {}).items()
    )


def _data_source(name: str, data: Mapping[str, Any], at: Pointer) -> DataSourceRule:
    by = data.get("by", {} if "list" in data else {"id": "id"})
    return DataSourceRule(
        at=at, type=name, by=by, list=data.get("list"), outputs=_outputs(data, at)
    )
