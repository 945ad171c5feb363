"""What every session of one adapter shares, and whether its provider can be pointed at us."""

import contextlib
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from conformance import AdapterError, Program, Resource, Simulator, Unsupported
from conformance_adapters.terraform.files.rendering import render
from conformance_adapters.terraform.running.launch import TERRAFORM_ENV, Provider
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

    def endpoint(self, values: Mapping[str, str]) -> dict[str, str]:
        """Return the variables that give the provider its base URL, key and organization."""
        env = {}
        for name, setting in self.table.endpoint.items():
            env[f"TF_VAR_{name}"] = values[name] + setting.suffix
            if setting.env:
                env[setting.env] = values[name] + setting.suffix
        return env

    @cached_property
    def reaches_its_base_url(self) -> bool:
        """Tell whether the provider can create any plain object, on a simulator of its own."""
        return any(self._creates(each) for each in _PLAINEST if each.kind in self.table.kinds)

    def _creates(self, resource: Resource) -> bool:
        with (
            Simulator() as simulator,
            tempfile.TemporaryDirectory(prefix="cf-") as folder,
            self.provider.installed(self.table.source) as launch,
        ):
            values = {"base_url": simulator.url, "api_key": simulator.api_key}
            values["organization_id"] = _organization(simulator)
            env = {**simulator.environment({}), **TERRAFORM_ENV, **launch, **self.endpoint(values)}
            # Only what arrives counts. A refusal to render or to apply leaves nothing there.
            with contextlib.suppress(AdapterError, Unsupported):
                for path, content in render({"probe": resource}, self.table).items():
                    Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
                    Path(folder, path).write_text(str(content), encoding="utf-8")
                self.terraform.output(f"-chdir={folder}", "apply", "-auto-approve", env=env)
            return bool(simulator.leftovers())


def _organization(simulator: Simulator) -> str:
    import httpx

    headers = {"x-api-key": simulator.api_key, "anthropic-version": "2023-06-01"}
    reply = httpx.get(f"{simulator.url}/v1/models", headers=headers, trust_env=False)
    return reply.headers["anthropic-organization-id"]
