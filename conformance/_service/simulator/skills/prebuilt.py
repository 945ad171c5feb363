"""The skills that every workspace has. Their ids are real, and their content is a placeholder."""

from conformance._service.simulator.wire.ids import new_id
from conformance._service.simulator.wire.shapes import Json

PREBUILT_IDS = ("docx", "pdf", "pptx", "xlsx")


def prebuilt_skill(name: str) -> Json:
    # No two objects of a list may share a time, since a page's cursor is one.
    created_at = f"2025-10-14T00:00:0{PREBUILT_IDS.index(name)}.000000Z"
    description, suffix = f"Works with {name} files.", new_id("")
    version = {
        "id": f"skver_{suffix}",
        "old_id": f"skill_version_{suffix}",
        "number": "20251013",
        "skill_id": name,
        "name": name,
        "description": description,
        "directory": name,
        "created_at": created_at,
        "files": {"SKILL.md": f"---\nname: {name}\ndescription: {description}\n---\n".encode()},
    }
    return {
        "id": name,
        "type": "skill",
        "source": "anthropic",
        "label": name,
        "name": name,
        "created_at": created_at,
        "updated_at": created_at,
        "versions": [version],
        "echoed": {},
    }
