"""OpenTofu or Terraform, with any provider that a table describes.

table.py    the table, and where its provider is    launch.py   offline access to the provider
mapping.py  bodies -> attributes                    session.py  the commands of a step
hcl.py      attributes -> main.tf                   output.py   JSON plans and diagnostics
"""

import shutil
from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path

from conformance import Adapter, Context, Desired, Session, UsageError
from conformance._base.programs import Program, locate
from conformance_adapters.terraform import hcl, mapping
from conformance_adapters.terraform.table import Table


class TerraformAdapter(Adapter):
    """`provider` is the name of a shipped table, or the path of one.

    `binary` defaults to `tofu`, else `terraform`, and `provider_binary` to the table's `program`.
    """

    name = "terraform"

    def __init__(
        self,
        binary: str | Path | None = None,
        provider: str | Path = "testing",
        provider_binary: str | Path | None = None,
    ) -> None:
        options = {"binary": binary, "provider": provider, "provider_binary": provider_binary}
        for option, value in options.items():
            if not isinstance(value, str | Path | None):
                raise UsageError(f"{option} must be a name or a path, not {value!r}")
        self._binary = binary
        self._provider_binary = provider_binary
        self._table = Table.load(provider)
        self.kinds = frozenset(self._table.kinds)
        self.capabilities = self._table.capabilities
        self.known_failures = self._table.known_failures

    def version(self) -> str:
        cli = (
            Program(self._program, hint="")
            .output("version", env={"CHECKPOINT_DISABLE": "1"})
            .splitlines()[0]
        )
        # Located here so that a missing provider stops the run, and not each case.
        self._provider_command  # noqa: B018
        return f"{cli} with {self._table.title}"

    def _listed_fields(self, kind: str) -> Collection[str]:
        """Those that the table maps or declines, for the surface check."""
        return self._table.kinds[kind].fields.keys()

    def render(self, desired: Desired) -> Mapping[str, str]:
        blocks = [mapping.block(name, desired, self._table) for name in sorted(desired)]
        files = {
            f"{mapping.skill_folder(name)}/{path}": text
            for name, resource in desired.items()
            for path, text in resource.files.items()
        }
        return {"main.tf": hcl.module(self._table, blocks), **files}

    def start(self, context: Context) -> Session:
        from conformance_adapters.terraform.session import TerraformSession

        return TerraformSession(self._program, self._provider_command, self._table, context)

    @cached_property
    def _program(self) -> str:
        program = self._binary or shutil.which("tofu") or shutil.which("terraform") or "tofu"
        return locate(program, "install OpenTofu or Terraform, or set the option `binary`")

    @cached_property
    def _provider_command(self) -> list[str]:
        return self._table.provider_command(self._provider_binary)
