"""Reads and edits `terraform.tfstate`.

The edits are those of `terraform state rm` and `state mv`. No provider takes part in either, so
starting Terraform for each name would measure nothing.
"""

import json
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from conformance import AdapterError
from conformance_adapters.terraform.files.hcl import GATE_TYPE, identifier, logical_name
from conformance_adapters.terraform.files.rendering import skill_home
from conformance_adapters.terraform.running.output import reading

Entry = dict[str, Any]
"""One of the state's `resources`."""


class State:
    def __init__(self, workdir: Path) -> None:
        self._path = workdir / "terraform.tfstate"

    def ids(self) -> dict[str, str]:
        with reading("terraform.tfstate"):
            ids = {name: attributes["id"] for name, _, attributes in self.objects()}
        # A create that fails may leave an entry with no id, which tracks nothing.
        return {name: id for name, id in ids.items() if id}

    def objects(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        """Yield the logical name, the resource type and the attributes of each object."""
        for entry in self._entries():
            if attributes := current_attributes(entry):
                yield logical_name(entry["name"]), entry["type"], attributes

    def deposed_ids(self) -> dict[str, str]:
        """Return the replaced objects that wait to be destroyed, under keys that are no names."""
        instances = (instance for entry in self._entries() for instance in entry["instances"])
        return {
            f"deposed {i['deposed']}": i["attributes"]["id"] for i in instances if "deposed" in i
        }

    def is_empty(self) -> bool:
        return not any(entry["instances"] for entry in self._entries())

    def has_entries(self) -> bool:
        """Unlike `is_empty`, this counts what only our rendering has put there."""
        return bool(self._all_entries())

    def portable(self) -> bytes | None:
        """Return the file, unless a provider has put a path in it that no other run has."""
        content = self._content()
        folder = json.dumps(self._path.parent.parent.name)[1:-1]
        return None if folder.encode() in content else content

    def restore(self, content: bytes) -> None:
        self._path.write_bytes(content)

    def is_as_in(self, saved_plan: Path) -> bool:
        """Tell whether the plan's refresh has left every entry as it is here."""
        return self._path.exists() and self._all_entries() == refreshed(saved_plan)

    def remove(self, names: Collection[str]) -> dict[str, Entry]:
        """Take these logical names out, and return their entries."""
        entries = self._entries()
        self._write([entry for entry in entries if logical_name(entry["name"]) not in names])
        return {name: e for e in entries if (name := logical_name(e["name"])) in names}

    def add(self, entries: Iterable[Entry]) -> None:
        self._write([*self._entries(), *entries])

    def rename(self, old_to_new: Mapping[str, str], skill_type: str | None) -> None:
        names = {identifier(old): identifier(new) for old, new in old_to_new.items()}
        entries = self._entries()
        for entry in entries:
            old = logical_name(entry["name"])
            entry["name"] = names.get(entry["name"], entry["name"])
            for instance in entry["instances"]:
                targets = [address.partition(".") for address in instance.get("dependencies", ())]
                instance["dependencies"] = [f"{t}.{names.get(n, n)}" for t, _, n in targets]
                # It is our rendering that moves a skill's folder with its name. A user would not.
                if entry["type"] == skill_type and old in old_to_new:
                    homes = skill_home(old), skill_home(old_to_new[old])
                    instance["attributes"] = _moved(instance["attributes"], *homes)
        self._write(entries)

    def _content(self) -> bytes:
        return self._path.read_bytes() if self._path.exists() else b""

    def _entries(self) -> list[Entry]:
        with reading("terraform.tfstate"):
            return list(filter(_is_a_cases, self._all_entries()))

    def _all_entries(self) -> list[Entry]:
        content = self._content()
        if not content:
            return []
        with reading("terraform.tfstate"):
            data = json.loads(content)
            if data["version"] != 4:
                raise AdapterError(f"terraform.tfstate has version {data['version']}, and not 4")
            return list(data["resources"])

    def _write(self, entries: list[Entry]) -> None:
        if self._path.exists():
            data = json.loads(self._path.read_bytes())
            others = [entry for entry in data["resources"] if not _is_a_cases(entry)]
            data |= {"serial": data["serial"] + 1, "resources": [*entries, *others]}
            self._path.write_text(json.dumps(data), encoding="utf-8")


def refreshed(saved_plan: Path) -> list[Entry]:
    """A saved plan holds the state as it was after the refresh, data sources included."""
    with reading("the saved plan's state"), zipfile.ZipFile(saved_plan) as archive:
        return list(json.loads(archive.read("tfstate"))["resources"])


def _is_a_cases(entry: Entry) -> bool:
    return bool(entry["mode"] == "managed" and entry["type"] != GATE_TYPE)


def current_attributes(entry: Entry) -> dict[str, Any]:
    """Return the attributes of the entry's object. A deposed one only waits to be destroyed."""
    return next((i["attributes"] for i in entry["instances"] if "deposed" not in i), {})


def _moved(value: Any, old: str, new: str) -> Any:
    if isinstance(value, list):
        return [_moved(item, old, new) for item in value]
    if isinstance(value, dict):
        return {_moved(key, old, new): _moved(item, old, new) for key, item in value.items()}
    if isinstance(value, str) and f"{value}/".startswith(f"{old}/"):
        return new + value.removeprefix(old)
    return value
