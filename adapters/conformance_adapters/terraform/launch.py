"""Puts a provider within Terraform's reach, with no registry and no `init`."""

import contextlib
import math
import re
import shlex
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any

from conformance import AdapterError, Context
from conformance._base.process import run_process
from conformance._base.programs import runfiles_env, tail
from conformance_adapters.terraform.hcl import literal
from conformance_adapters.terraform.table import Table

_ATTACHMENT = re.compile(rb"TF_REATTACH_PROVIDERS='(.*)'")


def provider_env(
    command: Sequence[str], table: Table, context: Context, stack: contextlib.ExitStack
) -> dict[str, str]:
    """What Terraform's environment needs in order to use the provider, until `stack` closes."""
    plugins = context.home / "providers"
    plugins.mkdir()
    settings = context.home / "cli.tfrc"
    # With no `direct` entry, nothing is ever looked up in a registry.
    override = f"{literal(table.source)} = {literal(str(plugins))}"
    settings.write_text(
        "disable_checkpoint = true\n"
        f"provider_installation {{\n  dev_overrides {{\n    {override}\n  }}\n}}\n",
        encoding="utf-8",
    )
    # A script and not a link: a launcher looks for its files beside the name it was started by.
    plugin = plugins / f"terraform-provider-{table.source.rpartition('/')[2]}"
    plugin.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n', encoding="utf-8")
    plugin.chmod(0o755)
    env = {
        "TF_CLI_CONFIG_FILE": str(settings),
        # Plugins make their sockets here, and a socket's path holds only 107 bytes.
        "TMPDIR": stack.enter_context(tempfile.TemporaryDirectory(prefix="cf-", dir="/tmp")),
        **runfiles_env(command[0]),
    }
    if table.reattach is not None:
        serving = _serving([*command, *table.reattach], env, context)
        env["TF_REATTACH_PROVIDERS"] = stack.enter_context(serving)
    return env


@contextlib.contextmanager
def _serving(argv: Sequence[str], env: Mapping[str, str], context: Context) -> Iterator[str]:
    """One provider process for a whole case, where Terraform would start several per command."""
    attachment: Future[str] = Future()
    stop = threading.Event()

    def watch(_: object, stdout: bytearray) -> None:
        if not attachment.done() and (match := _ATTACHMENT.search(stdout)):
            attachment.set_result(match[1].decode(errors="replace"))

    with ThreadPoolExecutor(1) as pool:
        process = pool.submit(
            run_process,
            argv,
            cwd=context.workdir,
            env={**context.env, **env},
            timeout=math.inf,
            cancelled=stop,
            watch=watch,
        )
        try:
            either: list[Future[Any]] = [attachment, process]
            wait(either, context.timeout, FIRST_COMPLETED)
            if not attachment.done():
                stop.set()
                raise AdapterError(
                    f"`{shlex.join(argv)}` printed no TF_REATTACH_PROVIDERS line: "
                    f"{tail(process.result().stderr) or 'no message'}"
                )
            yield attachment.result()
        finally:
            stop.set()
            context.log(argv, process.result())
