"""The skill kind: a folder, of which each new content becomes a new version."""

import hashlib
import json
import re
from pathlib import Path

import yaml
from tf.schema import Attribute, Schema
from tf.types import Unknown

from .api import Refusal
from .base import Managed, earlier
from .values import Json, Text

_FRONTMATTER = re.compile(rb"\s*---\r?\n(.*?)^---\s*$", re.DOTALL | re.MULTILINE)
_PER_VERSION = ("content_hash", "latest_version_id")


class Skill(Managed):
    collection = "skills"

    @classmethod
    def get_name(cls) -> str:
        return "skill"

    @classmethod
    def get_schema(cls) -> Schema:
        return Schema(
            [
                Attribute("source_dir", Text(), required=True),
                Attribute("display_name", Text(), optional=True),
                *(Attribute(n, Text(), computed=True) for n in ("id", "name", *_PER_VERSION)),
            ],
            version=0,
        )

    def make(self, planned: Json) -> Json:
        name, files = _read_folder(planned["source_dir"])
        label = planned["display_name"]
        remote = self.create_once(
            lambda: self.api.upload("skills", files, label), "skills", "display_name", label or name
        )
        return planned | {
            "id": remote["id"],
            "name": name,
            "content_hash": _digest(files),
            "latest_version_id": remote["latest_version_id"],
        }

    def adopt(self, import_id: str) -> Json | None:
        remote = self.api.get(f"skills/{import_id}")
        latest = self.api.get(f"skills/{import_id}/versions/{remote['latest_version_id']}")
        known = {key: remote[key] for key in ("id", "display_name", "latest_version_id")}
        return known | {"name": latest["name"], "source_dir": None, "content_hash": None}

    def refresh(self, state: Json) -> Json | None:
        remote = self.api.find("skills", state["id"])
        if remote is None:
            return None
        ours, latest = state["latest_version_id"], remote["latest_version_id"]
        if ours == latest:
            return state
        versions = self.api.each(f"skills/{state['id']}/versions")
        made = {version["id"]: version["created_at"] for version in versions}
        if ours in made and latest in made and earlier(made[latest], made[ours]):
            # Reads can lag behind our own last upload.
            return state
        return state | {"content_hash": "published elsewhere", "latest_version_id": latest}

    def foresee(self, state: Json, proposed: Json) -> Json:
        name, files = _read_folder(proposed["source_dir"])
        # Replacing the skill would delete every version, which agents may have pinned.
        if name != state["name"]:
            raise Refusal("name cannot be changed")
        if (proposed["display_name"] or name) != (state["display_name"] or name):
            raise Refusal("display_name cannot be changed")
        if _digest(files) == state["content_hash"]:
            return proposed
        return proposed | {"content_hash": _digest(files), "latest_version_id": Unknown}

    def change(self, state: Json, planned: Json) -> Json:
        if planned["latest_version_id"] is not Unknown:
            return planned
        _, files = _read_folder(planned["source_dir"])
        version = self.api.upload(f"skills/{state['id']}/versions", files)
        return planned | {"latest_version_id": version["id"]}

    def remove(self, state: Json) -> None:
        self.api.delete(f"skills/{state['id']}")


def _read_folder(folder: str) -> tuple[str, dict[str, bytes]]:
    """Return the skill's name, and its files by the path that they are uploaded under."""
    paths = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    match = _FRONTMATTER.match(files.get("SKILL.md", b""))
    try:
        name = yaml.load(match[1] if match else "", yaml.BaseLoader)["name"]
    except (yaml.YAMLError, KeyError, TypeError):
        raise Refusal(f"{folder}/SKILL.md needs frontmatter with a name") from None
    return name, {f"{name}/{path}": content for path, content in files.items()}


def _digest(files: dict[str, bytes]) -> str:
    hashes = {path: hashlib.sha256(content).hexdigest() for path, content in files.items()}
    return hashlib.sha256(json.dumps(hashes).encode()).hexdigest()
