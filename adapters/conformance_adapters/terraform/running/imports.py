"""Adopts objects with `import` blocks, which the next plan and its apply carry out."""

import re
import string
from collections.abc import Mapping, Sequence
from pathlib import Path

from conformance import AdapterError, Unsupported
from conformance_adapters.terraform.files.hcl import identifier, literal
from conformance_adapters.terraform.running.state import Entry, State, current_attributes
from conformance_adapters.terraform.tables.table import Table


class Imports:
    def __init__(self, workdir: Path, state: State, table: Table) -> None:
        self._workdir = workdir
        self._state = state
        self._table = table
        self._forgotten: dict[str, Entry] = {}
        self._blocks: dict[str, str] = {}
        self.pending: dict[str, str] = {}
        """The ids that no apply has brought into the state yet, by logical name."""

    @property
    def were_used(self) -> bool:
        return bool(self._forgotten or self._blocks)

    def forget(self, names: Sequence[str]) -> None:
        self._forgotten |= self._state.remove(names)
        for name in names:
            self.pending.pop(name, None)

    def adopt(self, ids: Mapping[str, str]) -> None:
        for name, remote_id in ids.items():
            entry, block = self._forgotten.get(name), self._block(name)
            if not (resource_type := entry["type"] if entry else block and block["type"]):
                raise AdapterError(f"cannot import {name}: the files do not declare it")
            template = self._table.kind_of(resource_type).import_id
            if not isinstance(template, str):
                raise Unsupported(f"{name}: {self._table.title} cannot import {resource_type}")
            if entry:
                import_id = literal(
                    template.format_map(current_attributes(entry) | {"id": remote_id})
                )
            else:
                import_id = _from_arguments(template, remote_id, block["body"] if block else "")
            address = f"{resource_type}.{identifier(name)}"
            self._blocks[name] = f"import {{\n  to = {address}\n  id = {import_id}\n}}\n"
            self.pending[name] = remote_id

    def prepare(self) -> None:
        """Write the blocks that are still needed. Call it before each plan."""
        if not self.were_used:
            return
        tracked = self._state.ids()
        for name in [*{**self._forgotten, **self.pending}]:
            if name in tracked or not self._block(name):
                entry = self._forgotten.pop(name, None)
                self.pending.pop(name, None)
                if entry and name not in tracked:
                    # It left the files before an apply imported it, and is still ours to destroy.
                    self._state.add([entry])
        blocks = "\n".join(self._blocks[name] for name in self.pending)
        (self._workdir / "imports.tf").write_text(blocks, encoding="utf-8")

    def _block(self, name: str) -> re.Match[str] | None:
        """Find a resource in our own rendering, where only its last brace begins a line."""
        module = (self._workdir / "main.tf").read_text(encoding="utf-8")
        start = rf'^resource "(?P<type>[^"]+)" "{re.escape(identifier(name))}" {{\n'
        return re.search(rf"{start}(?P<body>.*?)^}}", module, re.MULTILINE | re.DOTALL)


def _from_arguments(template: str, remote_id: str, body: str) -> str:
    """Return the id of an object that was never in the state. Its block names its parent."""
    parts = []
    for text, attribute, _, _ in string.Formatter().parse(template):
        parts += [literal(text)] if text else []
        if attribute == "id":
            parts.append(literal(remote_id))
        elif attribute:
            if not (found := re.search(rf"^  {attribute} = (.+)$", body, re.MULTILINE)):
                raise Unsupported(f"the id of an import needs {attribute}, which only a state has")
            parts.append(found[1])
    return f'join("", [{", ".join(parts)}])' if parts[1:] else parts[0]
