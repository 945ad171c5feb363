"""Puts a provider within Terraform's reach, with no registry and no `init`."""

import contextlib
import json
import re
import shlex
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

from conformance import AdapterError, Context, Program
from conformance_adapters.terraform.files.hcl import literal

_ATTACHMENT = re.compile(rb"TF_REATTACH_PROVIDERS='(.*)'")
_SECONDS_TO_COME_UP = 5
# These programs live for a moment, so collecting their garbage often is wasted work.
_SHORT_LIVED = {"GOGC": "1600", "GOMEMLIMIT": "512MiB"}
# A provider keeps its threads, since with one its races would hide.
_ONLY_FOR_TERRAFORM = {"GOMAXPROCS": "1", "GOGC": "off"}
TERRAFORM_ENV = {
    "CHECKPOINT_DISABLE": "1",
    "TF_IN_AUTOMATION": "1",
    "TF_INPUT": "0",
    **_SHORT_LIVED,
    **_ONLY_FOR_TERRAFORM,
}
# A provider that stays up would write a trace of every call to stderr.
_QUIET = dict.fromkeys(("TF_LOG_SDK", "TF_LOG_SDK_PROTO", "TF_LOG_SDK_FRAMEWORK"), "error")


class Provider:
    """A provider's executable. A `.py` file runs with the harness's Python.

    `variables` are its author's. With an `attachment` it is running already, and is never started.
    """

    def __init__(
        self,
        name: str | Path,
        *,
        hint: str,
        variables: Mapping[str, str] | None = None,
        attachment: str | None = None,
    ) -> None:
        self._variables = dict(variables or {})
        self._for_terraform = {n: v for n, v in self._variables.items() if n.startswith("TF_LOG")}
        if attachment:
            self._for_terraform["TF_REATTACH_PROVIDERS"] = attachment
        # Go writes no coverage into a folder that is missing, and Terraform no log.
        if folder := self._variables.get("GOCOVERDIR"):
            Path(folder).mkdir(parents=True, exist_ok=True)
        if log := self._variables.get("TF_LOG_PATH"):
            Path(log).parent.mkdir(parents=True, exist_ok=True)
        is_script = Path(name).suffix == ".py" and Path(name).is_file()
        self._program = Program(sys.executable if is_script else name, hint=hint)
        self.path = Path(name).absolute() if is_script else Path(self._program.path)
        self._arguments = [str(self.path)] if is_script else []

    @contextlib.contextmanager
    def installed(self, source: str) -> Iterator[dict[str, str]]:
        """Yield the environment in which Terraform starts this provider for `source`."""
        # Plugins make their sockets here.
        with self._program.short_folder() as folder:
            plugins, settings = Path(folder, "providers"), Path(folder, "cli.tfrc")
            plugins.mkdir()
            # With no `direct` entry, nothing is ever looked up in a registry.
            override = f"{literal(source)} = {literal(str(plugins))}"
            settings.write_text(
                "disable_checkpoint = true\n"
                f"provider_installation {{\n  dev_overrides {{\n    {override}\n  }}\n}}\n",
                encoding="utf-8",
            )
            # A link would not do: a launcher looks for its files beside the name it was started by.
            plugin = plugins / f"terraform-provider-{source.rpartition('/')[2]}"
            plugin.write_text(self._launcher(), encoding="utf-8")
            plugin.chmod(0o755)
            own = {"TF_CLI_CONFIG_FILE": str(settings), "TMPDIR": str(folder)}
            yield {**self._for_terraform, **own, **self._program.env}

    def _launcher(self) -> str:
        variables = (f"{name}={value}" for name, value in (_SHORT_LIVED | self._variables).items())
        return (
            f"#!/bin/sh\nunset {' '.join(_ONLY_FOR_TERRAFORM)}\nexport {shlex.join(variables)}\n"
            f'exec {shlex.join([self._program.path, *self._arguments])} "$@"\n'
        )

    @contextlib.contextmanager
    def attached(
        self, source: str, arguments: list[str], env: Mapping[str, str], context: Context
    ) -> Iterator[dict[str, str]]:
        """Keep one process up for a whole case, where Terraform would start several per command."""
        # Only a provider that Terraform starts has its log collected, and is asked to exit. Go
        # writes coverage at that exit.
        if self._for_terraform or "GOCOVERDIR" in self._variables:
            yield {}
            return
        with self._program.running(
            *self._arguments,
            *arguments,
            ready=_ATTACHMENT,
            what="TF_REATTACH_PROVIDERS line",
            cwd=context.workdir,
            env={**context.env, **_QUIET, **_SHORT_LIVED, **self._variables, **env},
            timeout=context.timeout,
            log=context.log,
        ) as line:
            try:
                (attachment,) = json.loads(line[1]).values()
            except (ValueError, AttributeError) as error:
                raise AdapterError(f"cannot read the provider's line {line[0]!r}") from error
            # The provider's own idea of its address need not be the table's.
            yield {"TF_REATTACH_PROVIDERS": json.dumps({source: attachment})}

    def stays_up_with(self, *arguments: str) -> bool:
        """Say whether these arguments make the provider print a `TF_REATTACH_PROVIDERS` line."""
        try:
            with self._program.running(
                *self._arguments, *arguments, ready=_ATTACHMENT, timeout=_SECONDS_TO_COME_UP
            ):
                return True
        except AdapterError:
            return False
