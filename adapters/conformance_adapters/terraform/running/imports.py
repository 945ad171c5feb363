"""Adopts objects with `import` blocks, which the next plan and its apply carry out."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from conformance import AdapterError, Unsupported
from conformance_adapters.terraform.files.hcl import literal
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

    def forget(self, names: Sequence[str]) -> None:
        self._forgotten |= self._state.remove(names)
        for name in names:
            self.pending.pop(name, None)

    def adopt(self, ids: Mapping[str, str]) -> None:
        for name, remote_id in ids.items():
            if name not in self._forgotten:
                raise AdapterError(f"cannot import {name}: Terraform never tracked it")
            entry = self._forgotten[name]
            template = self._table.kind_of(entry["type"]).import_id
            if not isinstance(template, str):
                raise Unsupported(f"{name}: {self._table.title} cannot import {entry['type']}")
            import_id = literal(template.format_map(current_attributes(entry) | {"id": remote_id}))
            address = f"{entry['type']}.{entry['name']}"
            self._blocks[name] = f"import {{\n  to = {address}\n  id = {import_id}\n}}\n"
            self.pending[name] = remote_id

    def prepare(self) -> None:
        """Write the blocks that are still needed. Call it before each plan."""
        if not self._forgotten:
            return
        module = (self._workdir / "main.tf").read_text(encoding="utf-8")
        tracked = self._state.ids()
        for name, entry in list(self._forgotten.items()):
            declared = f'\nresource "{entry["type"]}" "{entry["name"]}" {{\n' in module
            if name not in tracked and not declared:
                # It left the files before an apply imported it, and is still ours to destroy.
                self._state.add([entry])
            if name in tracked or not declared:
                del self._forgotten[name]
                self.pending.pop(name, None)
        blocks = "\n".join(self._blocks[name] for name in self.pending)
        (self._workdir / "imports.tf").write_text(blocks, encoding="utf-8")
