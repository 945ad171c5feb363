"""What every session of one adapter shares, and whether its provider can be pointed at us."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from conformance import AdapterError, Program, Resource, Unsupported
from conformance_adapters.terraform.files.rendering import render
from conformance_adapters.terraform.running.launch import Provider
from conformance_adapters.terraform.running.rehearsal import rehearsal
from conformance_adapters.terraform.tables.table import Table

_PLAINEST = (
    Resource("vault", {"display_name": "probe"}),
    Resource("memory_store", {"name": "probe"}),
    Resource("environment", {"name": "probe"}),
    Resource("agent", {"name": "probe", "model": "claude-sonnet-4-6"}),
    Resource("skill", files={"SKILL.md": "---\nname: probe\ndescription: A probe.\n---\n"}),
)


@dataclass(frozen=True, kw_only=True)
class Setup:
    terraform: Program
    provider: Provider
    previous: Provider | None
    table: Table
    dropped: Mapping[str, Sequence[str]]
    """By resource type, what the earlier release takes and the current one does not."""
    unmasked: Callable[[str, Mapping[str, Any]], Any]
    """Gives what a plan would print of the attributes of a resource of some type."""

    @cached_property
    def reaches_its_base_url(self) -> bool:
        """Tell whether the provider can create any plain object, on a simulator of its own."""
        return any(self._creates(each) for each in _PLAINEST if each.kind in self.table.kinds)

    def _creates(self, resource: Resource) -> bool:
        with rehearsal(self.terraform, self.provider, self.table) as stage:
            # Only what arrives counts. A refusal to render or to apply leaves nothing there.
            with contextlib.suppress(AdapterError, Unsupported):
                stage.run(render({"probe": resource}, self.table), "apply", "-auto-approve")
            return bool(stage.simulator.leftovers())
