"""Derives conformance/_families/reconcile/cases/schemas/ from the installed `anthropic` SDK.

It also writes the list of kinds into the case schema and the stdio protocol's.

Usage: .venv/bin/python tools/refresh_schemas.py [OUT_DIR]
"""

import importlib
import json
import shutil
import sys
from pathlib import Path
from typing import Any

import anthropic
from pydantic import TypeAdapter

from conformance._families.reconcile.cases.kinds import KINDS, SCHEMAS

WRITTEN_SCHEMAS = (
    SCHEMAS.parent / "case.schema.json",
    SCHEMAS.parents[1] / "adapters/stdio/protocol.schema.json",
)

# This holds the user's own JSON Schema.
_FREE_FORM = ("input_schema",)
# The service sends `state` without the SDK typing it; a skill is read back with its version's name.
_UNTYPED_FIELDS = {"environment": ["state"], "skill": ["name"]}
_COMMON_FIELDS = ("id", "type", "created_at", "updated_at", "archived_at")
_OUTSIDE_THE_BODY = ("betas", "workspace_id", "view")

# The SDK states limits only in prose.
_METADATA = {"maxProperties": 16, "propertyNames": {"maxLength": 64}}
_LIMITS: dict[str, dict[str, dict[str, Any]]] = {
    "agent": {
        "name": {"minLength": 1, "maxLength": 256},
        "description": {"maxLength": 2048},
        "system": {"maxLength": 100_000},
        "mcp_servers": {"maxItems": 20},
        "metadata": _METADATA,
    },
    "deployment": {
        "initial_events": {"minItems": 1, "maxItems": 50},
        "resources": {"maxItems": 500},
        "vault_ids": {"maxItems": 50},
        "metadata": _METADATA,
    },
    "memory": {
        "path": {"minLength": 2, "maxLength": 1024, "pattern": "^/"},
        "content": {"maxLength": 102_400},
    },
    "memory_store": {
        "name": {"minLength": 1, "maxLength": 255},
        "description": {"maxLength": 1024},
        "metadata": _METADATA,
    },
    "vault": {"display_name": {"minLength": 1, "maxLength": 255}, "metadata": _METADATA},
    "vault_credential": {"display_name": {"maxLength": 255}, "metadata": _METADATA},
}
# The upload types hold file objects, which pydantic cannot describe. A case keeps them in `files`.
_SKILL = {
    "type": "object",
    "properties": {"display_name": {"type": "string", "maxLength": 255}},
    "additionalProperties": False,
}


def _sdk_schema(dotted: str) -> dict[str, Any]:
    module, _, name = f"anthropic.types.{dotted}".rpartition(".")
    return TypeAdapter(getattr(importlib.import_module(module), name)).json_schema()


def _tighten(node: Any) -> Any:
    """Drop prose, close objects to unknown keys, and let open enums be plain strings."""
    if isinstance(node, list):
        return [_tighten(item) for item in node]
    if not isinstance(node, dict):
        return node
    schema = {
        key: {name: _tighten(child) for name, child in value.items()}
        if key in ("properties", "$defs")
        else _tighten(value)
        for key, value in node.items()
        if key not in ("title", "description")
    }
    if "properties" in schema:
        schema.setdefault("additionalProperties", False)
    if "anyOf" in schema:
        branches = [b for branch in schema["anyOf"] for b in branch.get("anyOf", [branch])]
        if {"type": "string"} in branches:
            branches = [branch for branch in branches if "enum" not in branch]
        schema["anyOf"] = branches
        if len(branches) == 1:
            schema |= schema.pop("anyOf")[0]
    return schema


def _request(kind: str, modules: str, verb: str) -> dict[str, Any]:
    name = f"{modules.rpartition('.')[2].title().replace('_', '')}{verb.title()}Params"
    schema: dict[str, Any] = _tighten(_sdk_schema(f"{modules}_{verb}_params.{name}"))
    for parameter in _OUTSIDE_THE_BODY:
        schema["properties"].pop(parameter, None)
    for field, values in KINDS[kind].switches.items():
        schema["properties"][field] = {"enum": [*values], "type": "string"}
    # A parent's id is in the URL. A case names it in the body, and an update cannot change it.
    if parent_field := KINDS[kind].parent_field:
        schema["properties"].pop(parent_field, None)
        schema["required"] = [key for key in schema.get("required", []) if key != parent_field]
        if verb == "create":
            schema["properties"][parent_field] = {"type": "string"}
            schema["required"].append(parent_field)
    if verb == "create":
        for field, limits in _LIMITS.get(kind, {}).items():
            schema["properties"][field] |= limits
    return schema


def _written_by_hand(kind: str) -> dict[str, Any]:
    path = SCHEMAS / f"{kind}.json"
    if not path.exists():
        sys.exit(
            f"the kind {kind} has no `sdk`, so write its body's schema as {path}; see vault.json"
        )
    return dict(json.loads(path.read_bytes()))


def _update_like(create: dict[str, Any], parent_field: str | None) -> dict[str, Any]:
    """Return the schema of an update, which takes the create's fields with any values."""
    fields = (field for field in create["properties"] if field != parent_field)
    return {
        "type": "object",
        "properties": {field: {} for field in fields},
        "additionalProperties": False,
    }


def _add_to_outline(outline: dict[str, Any], node: Any, definitions: dict[str, Any]) -> None:
    """Add the paths that a schema allows, in the form that `outlines.py` reads."""
    if not isinstance(node, dict):
        return
    if "$ref" in node:
        _add_to_outline(outline, definitions[node["$ref"].rpartition("/")[2]], definitions)
    for branch in (*node.get("anyOf", ()), *node.get("oneOf", ())):
        _add_to_outline(outline, branch, definitions)
    if "items" in node:
        _add_to_outline(outline.setdefault("[]", {}), node["items"], definitions)
    for key, child in node.get("properties", {}).items():
        inner = outline.setdefault(key, {"**": {}} if key in _FREE_FORM else {})
        _add_to_outline(inner, child, definitions)
    if "properties" not in node and (values := node.get("additionalProperties")):
        key = "**" if values is True else "*"
        _add_to_outline(outline.setdefault(key, {}), values, definitions)


def _outline(*schemas: dict[str, Any]) -> dict[str, Any]:
    outline: dict[str, Any] = {}
    for schema in schemas:
        _add_to_outline(outline, schema, schema.get("$defs", {}))
    return outline


def derive() -> dict[str, dict[str, Any]]:
    """Return the content of each file of the schemas' folder, by its name."""
    files: dict[str, dict[str, Any]] = {"skill": _SKILL}
    outlines = {}
    for kind, traits in sorted(KINDS.items()):
        if traits.sdk is None:
            create = _written_by_hand(kind)
            files[f"{kind}.update"] = _update_like(create, traits.parent_field)
            response: dict[str, Any] = {"properties": {field: {} for field in _COMMON_FIELDS}}
        else:
            if modules := traits.sdk.requests:
                files[kind] = _request(kind, modules, "create")
                files[f"{kind}.update"] = _request(kind, modules, "update")
            create, response = files[kind], _sdk_schema(traits.sdk.response)
        # A case may check that no reply holds a write-only field, so the body's paths count too.
        found = _outline(response, create)
        found |= {field: {} for field in _UNTYPED_FIELDS.get(kind, [])}
        request = _outline(create, files.get(f"{kind}.update", {}))
        for field in (traits.parent_field or "", *traits.switches):
            request.pop(field, None)
        outlines[kind] = {"object": found, "request": request}
    files["outlines"] = outlines
    origin = f"Generated by tools/refresh_schemas.py from anthropic {anthropic.__version__}."
    return {f"{name}.json": {"$comment": origin, **content} for name, content in files.items()}


def with_kinds(path: Path) -> str:
    """Return the text of a written schema, with its list of kinds brought up to date."""
    schema = json.loads(path.read_bytes())
    schema["$defs"]["kind"]["enum"] = sorted(KINDS)
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    out = Path(sys.argv[1]) if sys.argv[1:] else SCHEMAS
    out.mkdir(parents=True, exist_ok=True)
    for filename, content in derive().items():
        (out / filename).write_text(json.dumps(content, indent=1) + "\n")
    if sys.argv[1:]:
        for kind in (kind for kind in KINDS if KINDS[kind].sdk is None):
            shutil.copy(SCHEMAS / f"{kind}.json", out)
    else:
        for path in WRITTEN_SCHEMAS:
            path.write_text(with_kinds(path))
