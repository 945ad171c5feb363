"""Matches a provider's resources to kinds, and drafts what a kind has beside its fields."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from conformance_adapters.terraform.drafting.declarations import (
    kept_when_omitted,
    replaced_when,
    unordered,
)
from conformance_adapters.terraform.drafting.fields import FORMS, Scope, draft_keys, pausing
from conformance_adapters.terraform.drafting.samples import PARENT_FIELDS
from conformance_adapters.terraform.provider_schema import Attribute, ProviderSchema
from conformance_adapters.terraform.tables.body_shape import Shape
from conformance_adapters.terraform.tables.rules import Hook, KindRule, Pointer, read_kind
from conformance_adapters.terraform.tables.service_defaults import same_as_none
from conformance_adapters.terraform.tables.table import SCHEMA

_OTHER_ENDINGS = {
    "vault_credential": ("_credential",),
    "memory_store": ("_memorystore",),
    "memory": ("_memory_entry", "_memory_file", "_memory_store_entry", "_memory_store_file"),
}
_VERSIONS = {"agent": ("version",), "skill": ("latest_version_id", "latest_version", "version")}
_SKILL_ATTRIBUTES = {
    "source_dir": ("source_dir", "source_directory", "source_path", "directory", "dir", "path"),
    "skill_name": ("skill_name", "name"),
    "content_hash": ("source_hash", "content_hash", "files_hash"),
}
_FILE_PARTS = {
    "path": ("path", "relative_path", "filename", "file_name", "name"),
    "source": ("source", "source_path", "local_path"),
    "base64": ("content_base64", "base64"),
    "text": ("content", "contents"),
    "sha256": ("sha256", "content_sha256", "source_hash"),
}
_SECRET_VERSIONS = ("secret_version", "secrets_version", "secret_wo_version", "secrets_wo_version")
# Without these, the teardown of a case would be refused by design.
_CONSTANTS = {"deletion_protection": False, "force_destroy": True}


@dataclass(eq=False)
class KindDraft:
    name: str
    rules: dict[str, Any] = field(default_factory=dict)
    obstacles: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    settings: dict[str, Attribute] = field(default_factory=dict)
    """The resource's attributes that no rule sets."""
    cleared_when_omitted: set[str] = field(default_factory=set)
    """The fields that were seen to be, although their attributes are computed."""

    @property
    def parent_field(self) -> str | None:
        return PARENT_FIELDS.get(self.name)

    @property
    def parent_attribute(self) -> str | None:
        name = self.parent_field
        return name and self.rules["fields"][name].get("to", name)

    @property
    def usable(self) -> bool:
        return bool(self.rules) and not self.all_obstacles()

    def all_obstacles(self) -> list[str]:
        body, fields = Shape.of_kind(self.name), self.rules["fields"]
        lacking = (n for n in self.declined if body.requires(n) or fields[n].get("required"))
        return [*self.obstacles, *(f"every block needs {name}; write its rule" for name in lacking)]

    def written(self) -> dict[str, Any]:
        return dict(_without_forms(self.rules))

    def typed(self) -> KindRule:
        return read_kind(self.name, self.written(), _no_hook)

    @property
    def declined(self) -> list[str]:
        return [name for name, rule in self.rules["fields"].items() if "unsupported" in rule]


def draft_kinds(schema: ProviderSchema) -> list[KindDraft]:
    kinds = json.loads(SCHEMA.read_bytes())["properties"]["kinds"]["properties"]
    return [_kind(kind, schema.resources) for kind in kinds]


def endings(kind: str) -> tuple[str, ...]:
    """Return how the type of a kind's resource or data source may end."""
    return (f"_{kind}", *_OTHER_ENDINGS.get(kind, ()))


def _kind(kind: str, resources: Mapping[str, Attribute]) -> KindDraft:
    names = sorted((name for name in resources if name.endswith(endings(kind))), key=len)
    if not names:
        note = (
            f"No resource is named like {kind}. If there is one, add the kind with its `resource`."
        )
        return KindDraft(kind, notes=[note])
    drafts = [_resource(kind, name, resources[name]) for name in names]
    best = min(drafts, key=lambda draft: (not draft.usable, len(draft.declined)))
    if others := [name for name in names if name != best.rules["resource"]]:
        best.notes.insert(0, f"These resources are also named like {kind}: {', '.join(others)}.")
    return best


def _resource(kind: str, name: str, resource: Attribute) -> KindDraft:
    draft = KindDraft(kind, {"resource": name})
    scope = Scope(resource.inputs())
    if version := _first(_VERSIONS.get(kind, ()), resource.children):
        draft.rules["version"] = version
    if kind == "skill":
        draft.rules |= _skill(scope)
    if draft.parent_field:
        draft.rules["import_id"] = False
    if secret_version := _first(_SECRET_VERSIONS, scope.free):
        draft.rules["secret_version"] = scope.take(secret_version)
    if constants := {scope.take(n): value for n, value in _CONSTANTS.items() if n in scope.free}:
        draft.rules["constants"] = constants
    draft.rules["fields"] = draft_keys(Shape.of_kind(kind), scope)
    if kind == "deployment" and "status" in draft.declined:
        _add_pausing(draft, scope)
    draft.settings = scope.free
    draft.obstacles = _obstacles(draft, scope, resource)
    return draft


def _add_pausing(draft: KindDraft, scope: Scope) -> None:
    for name, attribute in scope.free.items():
        if (rule := pausing(name, attribute)) is not None:
            draft.rules["fields"]["status"] = rule | (
                {"required": True} if attribute.required else {}
            )
            scope.take(name)
            return


def complete(draft: KindDraft, schema: ProviderSchema) -> None:
    """Add the declarations and the notes, which follow from the rules once those are settled."""
    rules, resource = draft.typed(), schema.resources[draft.rules["resource"]]
    kept = kept_when_omitted(draft.name, rules, resource)
    declared = {
        "replaced_when": replaced_when(draft.name, rules, resource),
        "kept_when_omitted": [name for name in kept if name not in draft.cleared_when_omitted],
        "unordered": unordered(draft.name, rules, [schema]),
    }
    draft.rules |= {word: fields for word, fields in declared.items() if fields}
    draft.rules["fields"] = draft.rules.pop("fields")
    draft.notes += [f"The kind {draft.name} is left out: {why}." for why in draft.all_obstacles()]
    if draft.rules.get("import_id") is False:
        form = f"{{{draft.parent_attribute}}}/{{id}}"
        draft.notes.append(f'If it has an import, give the form of its id: `import_id: "{form}"`.')
    draft.notes += _required_notes(draft)


def _without_forms(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_forms(item) for key, item in value.items() if key != FORMS}
    return value


def _no_hook(at: Pointer) -> Hook:
    raise AssertionError(f"a draft has no hooks, but one is at {at}")


def _skill(scope: Scope) -> dict[str, Any]:
    # The format of skills asks for this name, so no provider can mind it.
    rules: dict[str, Any] = {"named_folder": True}
    for key, names in _SKILL_ATTRIBUTES.items():
        if name := _first(names, [name for name in scope.free if scope.free[name].is_string]):
            rules[key] = scope.take(name)
    files = scope.free.get("files")
    if files and "source_dir" not in rules and (rule := _files(files)):
        rules["files"] = {"to": scope.take("files"), **rule}
    return rules


def _files(files: Attribute) -> dict[str, Any] | None:
    if files.type == "string" and files.is_list:
        return {"each": "source"}
    each = {
        name: part for part, names in _FILE_PARTS.items() if (name := _first(names, files.inputs()))
    }
    contents = [name for name, part in each.items() if part in ("source", "base64", "text")]
    contents.sort(key=lambda name: not files.children[name].required)
    each = {name: part for name, part in each.items() if name not in contents[1:]}
    unset = [name for name, child in files.inputs().items() if child.required and name not in each]
    if not contents or unset:
        return None
    rule: dict[str, Any] = {"each": each}
    if files.is_block:
        rule["block"] = True
    elif files.collection == "map":
        rule["keyed_by"] = "path"
    return rule


def _obstacles(draft: KindDraft, scope: Scope, resource: Attribute) -> list[str]:
    obstacles = [
        f"the provider requires `{name}`; name it in a rule's `to`, or add it to `constants`"
        for name in scope.unmet()
    ]
    if draft.name == "skill" and not draft.rules.keys() & {"source_dir", "files"}:
        obstacles.append("say which attribute takes its files, with `source_dir` or `files`")
    if "id" not in resource.children:
        obstacles.append("its resource has no `id`")
    return obstacles


def _required_notes(draft: KindDraft) -> list[str]:
    # A skill that has no `display_name` gets the one in its frontmatter.
    fields = {} if draft.name == "skill" else draft.rules["fields"]
    return [
        f"The provider requires {name}, and the API does not. Each case without it is unsupported, "
        "unless you replace its `required` with a `default`."
        for name, rule in fields.items()
        if rule.get("required") and not same_as_none(draft.name, (name,))
    ]


def _first(names: Iterable[str], among: Iterable[str]) -> str | None:
    return next((name for name in names if name in among), None)
