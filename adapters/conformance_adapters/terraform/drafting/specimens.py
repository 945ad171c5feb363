"""Has the provider create objects by a finished draft, so that more can be tried with them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from conformance import Resource, Unsupported
from conformance_adapters.terraform.drafting.samples import Body, filled, path_of
from conformance_adapters.terraform.files.rendering import render
from conformance_adapters.terraform.running.rehearsal import Rehearsal
from conformance_adapters.terraform.tables.table import Table

_SKILL = "---\nname: {}\ndescription: Writes notes.\n---\nBe brief.\n"


@dataclass(frozen=True)
class Specimen:
    name: str
    resource: Resource
    attributes: dict[str, Any]

    @property
    def path(self) -> str:
        return f"{path_of(self.resource.kind, self.resource.body)}/{self.attributes['id']}"


@dataclass(frozen=True)
class Specimens:
    stage: Rehearsal
    table: Table
    desired: Mapping[str, Resource]
    state: str
    made: list[Specimen]

    def of(self, kind: str) -> list[Specimen]:
        return [each for each in self.made if each.resource.kind == kind]

    def destroy(self) -> dict[str, str]:
        """Return `archive` or `delete` for each kind whose objects were all removed in one way."""
        files = render(self.desired, self.table)
        self.stage.run(files, "destroy", "-auto-approve", "-refresh=false", state=self.state)
        found = {kind: {*map(self._fate, self.of(kind))} for kind in self.table.kinds}
        return {kind: min(ways) for kind, ways in found.items() if len(ways) == 1 and all(ways)}

    def _fate(self, specimen: Specimen) -> str:
        held = self.stage.call(specimen.path)
        if "id" not in held:
            return "delete"
        return "archive" if held.get("archived_at") else ""


def create(bodies: Mapping[str, Sequence[Body]], table: Table, stage: Rehearsal) -> Specimens:
    """Create what the provider will of these bodies, which are by kind and not filled in yet."""
    desired = dict(_renderable(bodies, table, stage))
    while desired:
        errors = stage.run(render(desired, table), "apply", "-auto-approve")
        # Terraform applies nothing while any block is refused.
        if stage.shown("managed") or not errors.keys() & desired.keys():
            break
        desired = {name: each for name, each in desired.items() if name not in errors}
    shown = stage.shown("managed") if desired else {}
    made = [Specimen(name, each, shown[name]) for name, each in desired.items() if name in shown]
    held = [each for each in made if "id" in stage.call(each.path)]
    return Specimens(stage, table, desired, stage.state(), held)


def _renderable(
    bodies: Mapping[str, Sequence[Body]], table: Table, stage: Rehearsal
) -> Iterator[tuple[str, Resource]]:
    ids: dict[str, str] = {}
    for kind in (kind for kind in bodies if kind in table.kinds):
        for sample in bodies[kind]:
            name = stage.new_name()
            body = filled(sample, name, ids, stage)
            if "agent" in body and table.kinds[kind].fields["agent"].text:
                body["agent"] = body["agent"]["id"]
            files = {"SKILL.md": _SKILL.format(name)} if kind == "skill" else {}
            try:
                render({name: Resource(kind, body, files=files)}, table)
            except Unsupported:
                continue
            yield name, Resource(kind, body, files=files)
