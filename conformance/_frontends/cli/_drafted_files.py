"""The files that `conformance provider init` writes, and how a later draft is merged into them."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from conformance._authoring.editing import with_values
from conformance._base.errors import UsageError
from conformance._base.files import write_atomically, write_new
from conformance._format.document import read_document
from conformance_adapters.terraform.drafting import Draft
from conformance_adapters.terraform.drafting.growth import growth
from conformance_adapters.terraform.tables.table import SUFFIX

_EMPTY_LIST = "schema: 2\nfailures: []\n"
_BOM = "\ufeff"


@dataclass(frozen=True)
class DraftedFiles:
    folder: Path
    name: str

    @property
    def table(self) -> Path:
        return self.folder / f"{self.name}{SUFFIX}"

    @property
    def manifest(self) -> Path:
        return self.folder / f"{self.name}.adapter.yaml"

    @property
    def _known_failures(self) -> Path:
        return self.folder / f"{self.name}.known-failures.yaml"

    @property
    def _last_draft(self) -> Path:
        """It tells what the author took out of the table from what is new in the provider."""
        return self.folder / f"{self.name}.last-draft.json"

    def own_table(self) -> dict[str, Any]:
        """Return the table as its author left it, which is empty if there is none."""
        if not os.path.lexists(self.table):
            return {}
        data = read_document(self.table).data
        if not isinstance(data, dict) or not isinstance(data.get("endpoint"), dict):
            raise UsageError(
                f"{self.table} is no table; remove it, or give another --out or --name"
            )
        return data

    def write(self, draft: Draft, options: Mapping[str, str]) -> list[str]:
        """Write what is missing, add to the table what is new, and return lines that say so."""
        self.folder.mkdir(parents=True, exist_ok=True)
        if own := self.own_table():
            lines = list(self._merge(own, draft))
        else:
            write_new(self.table, draft.text)
            lines = [f"Wrote {self.table}."]
        record = {"table": yaml.safe_load(draft.text), "comments": draft.comments}
        write_atomically(self._last_draft, json.dumps(record, indent=1) + "\n")
        if os.path.lexists(self.manifest):
            return [*lines, f"Kept {self.manifest}, with the binary that it names."]
        adapter: dict[str, Any] = {"schema": 1, "name": self.name, "uses": "terraform"}
        adapter["options"] = {"provider": f"./{self.table.name}", **options}
        if "known_failures" not in own:
            adapter["known_failures"] = self._known_failures.name
            if not os.path.lexists(self._known_failures):
                write_new(self._known_failures, _EMPTY_LIST)
        write_new(self.manifest, yaml.safe_dump(adapter, sort_keys=False))
        return [*lines, f"Wrote {self.manifest}."]

    def _merge(self, own: Mapping[str, Any], draft: Draft) -> Iterator[str]:
        last_table, last_comments = self._last()
        changes = list(growth(last_table, own, yaml.safe_load(draft.text)))
        before = self.table.read_bytes().decode()
        text = before.removeprefix(_BOM)
        for outdated in (each for each in last_comments if each not in draft.comments):
            text = re.sub("(?m)^" + r"\r?\n".join(map(re.escape, outdated.split("\n"))), "", text)
        text = _BOM * before.startswith(_BOM) + with_values(text, changes)
        if text != before:
            write_atomically(self.table, text)
        yield f"Added to {self.table}:" if changes else f"{self.table} has all of this draft."
        yield from (f"  {'.'.join(map(str, change.at))}" for change in changes)
        if notes := [each for each in draft.comments if each not in last_comments]:
            yield "The draft also notes:\n" + "".join(notes).rstrip()

    def _last(self) -> tuple[dict[str, Any], list[str]]:
        if not self._last_draft.exists():
            return {}, []
        try:
            record = json.loads(self._last_draft.read_bytes())
            return dict(record["table"]), [*map(str, record["comments"])]
        except (ValueError, KeyError, TypeError) as error:
            message = f"{self._last_draft} is damaged; restore it, or remove it"
            raise UsageError(message) from error
