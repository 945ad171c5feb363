"""Lets a provider create objects outside any case, on a simulator of its own."""

import contextlib
import json
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Rehearsal:
    simulator: Simulator
    _client: "httpx.Client"
    _terraform: Program
    _folder: Path
    _env: Mapping[str, str]

    def run(self, files: Mapping[str, str | bytes], *arguments: str) -> dict[str, str]:
        """Run a command with these files and no state, and return its errors by logical name."""
        (self._folder / "terraform.tfstate").unlink(missing_ok=True)
        for path, content in files.items():
            (self._folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / path).write_text(str(content), encoding="utf-8")
        # `output` gives nothing of a command that fails, and here its errors are the answer.
        shell = Program("sh", hint="install a POSIX shell")
        command = (self._terraform.path, f"-chdir={self._folder}", *arguments, "-json")
        stream = shell.output("-c", '"$@" || true', "sh", *command, env=self._env)
        with reading("Terraform's -json output"):
            return errors_by_name(json.loads(line) for line in stream.split("\n"))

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
