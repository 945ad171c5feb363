"""The input language: `resources/<name>.json`, and a skill's content under `files/<name>/`."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from conformance import Desired, Ref, ToolError
from conformance_adapters.reference.spellings import Reader, spelled

Json = dict[str, Any]

_FRONTMATTER = re.compile(r"\s*---\r?\n(.*?)^---", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Declared:
    """One resource as the files have it. A reference is still `{"$ref": name}`."""

    name: str
    kind: str
    body: Json
    files: Mapping[str, bytes]

    @cached_property
    def frontmatter(self) -> Json:
        import yaml  # Only skills pay for it.

        text = self.files.get("SKILL.md", b"").decode("utf-8-sig")
        found = _FRONTMATTER.match(text)
        try:
            fields = yaml.load(found[1], yaml.BaseLoader) if found else None
        except yaml.YAMLError as error:
            raise ToolError(f"{self.name}: SKILL.md has invalid frontmatter: {error}") from error
        if not isinstance(fields, dict):
            raise ToolError(f"{self.name}: SKILL.md is missing, or has no frontmatter")
        return fields

    @property
    def skill_name(self) -> str:
        return str(self.frontmatter.get("name") or self.name)

    @property
    def label(self) -> Any:
        """The name that a list of the kind shows."""
        if self.kind != "skill":
            return label_in(self.body)
        keys = ("display_name", "display_title", "title")
        labels = (source.get(key) for source in (self.body, self.frontmatter) for key in keys)
        return next(filter(None, labels), self.skill_name)


def label_in(body: Json) -> Any:
    return next((body[key] for key in ("name", "display_name", "path") if key in body), None)


def render(desired: Desired, spelling: str | None = None) -> dict[str, str | bytes]:
    rendered: dict[str, str | bytes] = {}
    for name, resource in desired.items():
        document = {"kind": resource.kind, "body": resource.body}
        if spelling:
            document = spelled(json.loads(json.dumps(document, default=_plain)), spelling)
        text = json.dumps(document, indent=2, ensure_ascii=False, default=_plain)
        rendered[f"resources/{name}.json"] = text + "\n"
        rendered |= {f"files/{name}/{path}": data for path, data in resource.files.items()}
    return rendered


def _plain(value: Ref | Mapping[str, Any]) -> Json:
    return {"$ref": value.name} if isinstance(value, Ref) else dict(value)


def read(workdir: Path, reader: Reader) -> dict[str, Declared]:
    declared = {}
    for path in sorted(workdir.glob("resources/*.json")):
        document = json.loads(path.read_bytes())
        root = workdir / "files" / path.stem
        content = {
            file.relative_to(root).as_posix(): file.read_bytes()
            for file in sorted(root.rglob("*"))
            if file.is_file()
        }
        declared[path.stem] = Declared(path.stem, document["kind"], reader.body(document), content)
    return declared
