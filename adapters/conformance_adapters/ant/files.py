"""The files that `ant` reads. Its key for a resource is the path, as in `./agents/a.json`."""

import json
import re
from pathlib import Path
from typing import Any

from conformance import AdapterError, Desired, Ref, Resource, Unsupported
from conformance_adapters.skills import frontmatter_label

_JSON_FOLDERS = ("agents", "deployments", "environments", "memory_stores", "vaults")
_KEY = re.compile(rf"\./(?:(?:{'|'.join(_JSON_FOLDERS)})/([^/]+)\.json|skills/([^/]+))")
_ID_KEYS = ("id", "skill_id", "memory_store_id")
_NEVER_UPLOADED = {"__pycache__", "build", "dist", "node_modules", "vendor", "venv"}
# `ant` reads JSON with a YAML parser, which refuses these or takes them for line breaks. It refuses
# escaped surrogate pairs too, so the rest of Unicode stays as it is.
_UNSAFE_IN_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def render(desired: Desired) -> dict[str, str | bytes]:
    files: dict[str, str | bytes] = {}
    for name, body in check(desired).items():
        path = _path(name, desired[name])
        if desired[name].kind == "skill":
            files |= {f"{path}/{inner}": content for inner, content in desired[name].files.items()}
        else:
            text = json.dumps(body, indent=2, ensure_ascii=False)
            files[path] = _UNSAFE_IN_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", text) + "\n"
    return files


def check(desired: Desired) -> dict[str, Any]:
    """Return each body as `ant` takes it, or raise `Unsupported`."""
    for name, resource in desired.items():
        if resource.kind == "skill":
            _check_skill(name, resource)
        elif resource.body.get("status") is not None:
            raise Unsupported(f"{name}: a file of ant's cannot pause a deployment")
    return {name: _with_paths(dict(each.body), desired) for name, each in desired.items()}


def keys_in(workdir: Path) -> list[str]:
    patterns = [*(f"{folder}/*.json" for folder in _JSON_FOLDERS), "skills/*"]
    found = (path for pattern in patterns for path in workdir.glob(pattern))
    return sorted(f"./{path.relative_to(workdir).as_posix()}" for path in found)


def logical_name(key: str) -> str:
    if not (match := _KEY.fullmatch(key)):
        raise AdapterError(f"ant names {key!r}, which is no path that the adapter writes")
    return match[1] or match[2]


def _path(name: str, resource: Resource) -> str:
    return f"skills/{name}" if resource.kind == "skill" else f"{resource.kind}s/{name}.json"


def _with_paths(value: Any, desired: Desired) -> Any:
    if isinstance(value, Ref):
        return f"../{_path(value.name, desired[value.name])}"
    if isinstance(value, list):
        return [_with_paths(item, desired) for item in value]
    if not isinstance(value, dict):
        return value
    for id_key in _ID_KEYS:
        if isinstance(value.get(id_key), Ref):
            # `ant` resolves a path only as a whole element, or under `path` beside further keys.
            rest = {key: item for key, item in value.items() if key not in (id_key, "type")}
            version = rest.pop("version", None)
            if version not in (None, "latest"):
                raise Unsupported("beside a path, ant takes no version but `latest`")
            # To the API a skill with no version is the latest, whereas `ant` would pin it.
            if version or id_key == "skill_id":
                rest["version"] = "latest"
            return {"path": _with_paths(value[id_key], desired), **rest}
    return {key: _with_paths(item, desired) for key, item in value.items()}


def _check_skill(name: str, skill: Resource) -> None:
    label = skill.body.get("display_name")
    if label and label != frontmatter_label(skill.files):
        raise Unsupported(
            f"{name}: ant takes a skill's display_name only from SKILL.md; repeat it in the "
            "frontmatter"
        )
    for path in skill.files:
        parts = path.split("/")
        if any(part.startswith(".") for part in parts) or _NEVER_UPLOADED & set(parts[:-1]):
            raise Unsupported(f"{name}: ant never uploads {path}")
