"""Says how to start a tool, in a few lines of data from a manifest or from options."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from conformance._base.errors import AdapterError, InvalidInput, UsageError
from conformance._base.process import run_process
from conformance._base.programs import locate, nowhere, runfiles_env, tail
from conformance._engine.model.implementation import Implementation
from conformance._families.command.case import LIVE
from conformance._families.command.places import Places
from conformance._format.document import Document
from conformance._format.schema import Schema
from conformance._format.values import map_text

SCHEMA = Schema(Path(__file__).with_name("target.schema.json"))
_SET_UP_SECONDS = 60


class CommandAdapter(Implementation):
    """An adapter for command cases. `settings` are the keys of a manifest.

    `program` replaces the first word of `command`. `unpinned` gives a reason to ignore `pin`.
    """

    family = "command"

    def __init__(
        self, *, program: str | None = None, unpinned: str | None = None, **settings: Any
    ) -> None:
        if program:
            settings["command"] = [program, *settings.get("command", ())[1:]]
            settings.setdefault("name", Path(program).name)
        if violations := SCHEMA.violations({"schema": 1, "family": "command", **settings}):
            raise UsageError("; ".join(f"the adapter's options: {v.text()}" for v in violations))
        self._settings = settings
        self.name = settings["name"]
        self.capabilities = frozenset(settings.get("capabilities", ()))
        self.gate = settings.get("gate", "blocking")
        if "known_failures" in settings:
            self.known_failures = Path(settings["known_failures"])
        if unpinned:
            self.unpinned = f"its pin was overridden: {unpinned}"

    @property
    def traits(self) -> frozenset[str]:
        """Return the names of the variants that apply to it."""
        return (self.capabilities | {self.name}) - {LIVE}

    @cached_property
    def _command(self) -> list[str]:
        program, *rest = self._settings["command"]
        return [locate(program, "install it, or give --adapter-option program=PATH"), *rest]

    @property
    def argv(self) -> list[str]:
        return [*self._command, *self._settings.get("args", ())]

    @property
    def env(self) -> Mapping[str, str | None]:
        return {**runfiles_env(self._command[0]), **self._settings.get("env", {})}

    def version(self) -> str:
        """Return the tool's version, after holding it to its pin and running the preflight."""
        return self._checked_version

    @cached_property
    def _checked_version(self) -> str:
        pin = self._settings.get("pin", {})
        asking = self._settings.get("version_args", ["--version"] if "version" in pin else None)
        version = ""
        if asking is not None:
            said = self._output([*self._command, *asking], "cannot ask for the version")
            version = said.strip().partition("\n")[0]
        if not self.unpinned:
            self._check_pin(pin, version)
        if "preflight" in self._settings:
            argv = [*self.argv, *self._settings["preflight"]]
            self._output(argv, "PREFLIGHT FAILED, so no case was run")
        return version

    def _check_pin(self, pin: Mapping[str, str], version: str) -> None:
        def refuse(actual: str, pinned: str) -> AdapterError:
            return AdapterError(
                f"{self._command[0]} is {actual!r}, but the tool is pinned to {pinned}; install "
                "that, or give --adapter-option unpinned=REASON, which forfeits every tier"
            )

        # 1.8 is neither 11.8, 1.8.2 nor 1.8-rc1.
        whole = rf"(?<![\d.]){re.escape(pin.get('version', ''))}(?![\w+-]|\.\w)"
        if "version" in pin and not re.search(whole, version):
            raise refuse(version, pin["version"])
        if "sha256" in pin:
            with Path(self._command[0]).open("rb") as file:
                digest = hashlib.file_digest(file, "sha256").hexdigest()
            if digest != pin["sha256"]:
                raise refuse(f"sha256:{digest}", f"sha256:{pin['sha256']}")

    def _output(self, argv: Sequence[str], failure: str) -> str:
        with nowhere() as (folder, bare):
            places = Places(folder, folder, folder, bare["ANTHROPIC_BASE_URL"], "none")
            env = places.environment(self.env)
            done = run_process(places.fill(argv), cwd=folder, env=env, timeout=_SET_UP_SECONDS)
        if done.stopped or done.exit_code:
            how = f"was stopped ({done.stopped})" if done.stopped else f"exited {done.exit_code}"
            words = tail(done.stderr) or tail(done.stdout) or "no message"
            raise AdapterError(f"{failure}: {argv[0]} {how}: {words}")
        return done.stdout if done.stdout.strip() else done.stderr


def from_manifest(document: Document, overrides: Mapping[str, Any]) -> CommandAdapter:
    if problems := SCHEMA.problems(document):
        raise InvalidInput(problems)
    if fixed := sorted(overrides.keys() & {"pin", "version_args"}):
        raise UsageError(f"{document.path}: no option replaces `{fixed[0]}`; use unpinned=REASON")
    folder = Path(document.path).absolute().parent
    settings = dict(document.data)
    # Not `args`: there, a relative path is one in the case's working folder.
    for key in settings.keys() & {"command", "env"}:
        settings[key] = map_text(
            settings[key], lambda text: str(folder / text) if re.match(r"\.\.?/", text) else text
        )
    if "known_failures" in settings:
        settings["known_failures"] = str(Path(document.path).parent / settings["known_failures"])
    return CommandAdapter(**{**settings, **overrides})
