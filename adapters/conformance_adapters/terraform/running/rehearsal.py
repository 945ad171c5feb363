"""Lets a provider create objects outside any case, on a simulator of its own."""

import contextlib
import itertools
import json
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from conformance import Program, Simulator
from conformance_adapters.terraform.running.launch import TERRAFORM_ENV, Provider
from conformance_adapters.terraform.running.output import errors_by_name, reading
from conformance_adapters.terraform.tables.table import Table

if TYPE_CHECKING:
    import httpx

_BETAS = {"memory_stores": "agent-memory-2026-07-22"}
_AGENTS_BETA = "managed-agents-2026-04-01"
_STATE = "terraform.tfstate"


@dataclass(frozen=True)
class Rehearsal:
    simulator: Simulator
    _client: "httpx.Client"
    _terraform: Program
    _folder: Path
    _env: Mapping[str, str]
    _numbers: Iterator[int] = field(default_factory=itertools.count)

    def new_name(self) -> str:
        return f"probe-{next(self._numbers)}"

    def run(
        self, files: Mapping[str, str | bytes], *arguments: str, state: str = ""
    ) -> dict[str, str]:
        """Run a command with these files and this state, and return its errors by logical name."""
        (self._folder / _STATE).write_text(state, encoding="utf-8")
        for path, content in files.items():
            (self._folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / path).write_text(str(content), encoding="utf-8")
        # `output` gives nothing of a command that fails, and here its errors are the answer.
        shell = Program("sh", hint="install a POSIX shell")
        command = (self._terraform.path, f"-chdir={self._folder}", *arguments, "-json")
        stream = shell.output("-c", '"$@" || true', "sh", *command, env=self._env)
        with reading("Terraform's -json output"):
            return errors_by_name(json.loads(line) for line in stream.split("\n"))

    def state(self) -> str:
        """Return the state that the last command left."""
        path = self._folder / _STATE
        return path.read_text(encoding="utf-8") if path.exists() else ""

    def shown(self, mode: str) -> dict[str, dict[str, Any]]:
        """Return by name the attributes of the state's `managed` resources, or of its `data`."""
        with reading(_STATE):
            return {
                entry["name"]: instance["attributes"]
                for entry in json.loads(self.state() or "{}").get("resources", ())
                for instance in entry["instances"]
                if entry["mode"] == mode and instance.get("status") != "tainted"
            }

    def call(self, path: str, body: Mapping[str, Any] | None = None) -> Any:
        """Read what the simulator has at a path below `/v1`, or create `body` there."""
        headers = {"anthropic-beta": _BETAS.get(path.partition("/")[0], _AGENTS_BETA)}
        method = "GET" if body is None else "POST"
        return self._client.request(method, path, json=body, headers=headers).json()


@contextlib.contextmanager
def rehearsal(terraform: Program, provider: Provider, table: Table) -> Iterator[Rehearsal]:
    import httpx

    with (
        Simulator() as simulator,
        tempfile.TemporaryDirectory(prefix="cf-") as folder,
        provider.installed(table.source) as launch,
        httpx.Client(base_url=f"{simulator.url}/v1", verify=False, trust_env=False) as client,
    ):
        client.headers.update({"x-api-key": simulator.api_key, "anthropic-version": "2023-06-01"})
        values = {"base_url": simulator.url, "api_key": simulator.api_key}
        values["organization_id"] = client.get("models").headers["anthropic-organization-id"]
        env = {**simulator.environment({}), **TERRAFORM_ENV, **terraform.env, **launch}
        yield Rehearsal(simulator, client, terraform, Path(folder), env | table.variables(values))
