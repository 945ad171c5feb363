"""Any executable as an adapter, over the JSON-lines protocol of `protocol.schema.json`."""

import contextlib
import dataclasses
import threading
import weakref
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from conformance._base.errors import AdapterError, UsageError
from conformance._base.programs import locate, nowhere, runfiles_env
from conformance._families.reconcile.adapters.adapter import Adapter, Context, Session
from conformance._families.reconcile.adapters.stdio.channel import Channel
from conformance._families.reconcile.cases.model import (
    Action,
    Desired,
    Flags,
    Output,
    Plan,
    Planned,
)
from conformance._families.reconcile.cases.skill_files import decoded


def _fields_by_kind(key: str) -> Any:
    """Return an attribute that reads a declaration from the handshake, on first use."""
    return cached_property(
        lambda self: {kind: frozenset(each) for kind, each in self._hello.get(key, {}).items()}
    )


class StdioAdapter(Adapter):
    """Runs `command` once for the handshake and all rendering, and once for each case.

    `timeout` is the seconds allowed for each reply outside a case.
    """

    def __init__(self, command: Sequence[str | Path], timeout: float | str = 60) -> None:
        if isinstance(command, str) or not isinstance(command, Sequence) or not command:
            raise UsageError("command must be a list: the program, then its arguments")
        try:
            # From the command line it comes as text.
            self.timeout = float(timeout)
        except (TypeError, ValueError):
            self.timeout = 0
        if not self.timeout > 0:
            raise UsageError(f"timeout must be a number of seconds above 0, not {timeout!r}")
        self.command = [str(word) for word in command]
        self._lock = threading.Lock()
        self._renderer: Channel | None = None
        self._resources = contextlib.ExitStack()
        weakref.finalize(self, self._resources.close)

    @cached_property
    def name(self) -> str:  # type: ignore[override]
        return str(self._hello["name"])

    @cached_property
    def kinds(self) -> frozenset[str]:  # type: ignore[override]
        return frozenset(self._hello["kinds"])

    @cached_property
    def capabilities(self) -> frozenset[str]:  # type: ignore[override]
        return frozenset(self._hello.get("capabilities", ()))

    replaced_when = _fields_by_kind("replaced_when")
    stand_ins = _fields_by_kind("stand_ins")
    kept_when_omitted = _fields_by_kind("kept_when_omitted")
    unordered = _fields_by_kind("unordered")
    write_only = _fields_by_kind("write_only")

    @cached_property
    def removals(self) -> Mapping[str, str]:  # type: ignore[override]
        return dict(self._hello.get("removals", {}))

    @cached_property
    def spellings(self) -> Sequence[str]:  # type: ignore[override]
        return tuple(self._hello.get("spellings", ()))

    def version(self) -> str:
        return str(self._hello.get("version", ""))

    def render(self, desired: Desired) -> Mapping[str, str | bytes]:
        return self._render(desired)

    def render_spelled(self, desired: Desired, spelling: str) -> Mapping[str, str | bytes]:
        return self._render(desired, spelling=spelling)

    def _render(self, desired: Desired, **arguments: str) -> Mapping[str, str | bytes]:
        resources = {
            name: {"kind": resource.kind, "body": resource.body, "files": resource.files}
            for name, resource in desired.items()
        }
        with self._lock:
            renderer = self._open_renderer()
            try:
                files = renderer.ask("render", resources=resources, **arguments)["files"]
            except AdapterError:
                # One bad rendering must not take the remaining cases with it.
                self._renderer = None
                raise
        try:
            return decoded(files)
        except ValueError as error:
            raise AdapterError(f"a file in the reply to `render` is not base64: {error}") from error

    def start(self, context: Context) -> Session:
        return _StdioSession(self._launch(context.workdir, context.env, context.timeout), context)

    @cached_property
    def _hello(self) -> Mapping[str, Any]:
        with self._lock:
            return self._open_renderer().hello()

    def _open_renderer(self) -> Channel:
        if self._renderer is None:
            self._resources.close()
            home, env = self._resources.enter_context(nowhere())
            channel = self._launch(home, env, self.timeout)
            self._resources.callback(channel.close)
            channel.hello()
            self._renderer = channel
        return self._renderer

    def _launch(self, cwd: Path, env: Mapping[str, str], timeout: float) -> Channel:
        program = locate(self.command[0], "name an executable that speaks the stdio protocol")
        argv = [program, *self.command[1:]]
        return Channel(argv, cwd=cwd, env={**env, **runfiles_env(program)}, timeout=timeout)


class _StdioSession(Session):
    def __init__(self, channel: Channel, context: Context) -> None:
        self._channel = channel
        self._context = context

    def plan(self, flags: Flags) -> Plan:
        return {
            name: Planned(
                Action(line["action"]),
                tuple(sorted(set(line.get("fields", ())))),
                attributes=tuple(line.get("attributes", ())),
            )
            for name, line in self._ask("plan", flags=dataclasses.asdict(flags))["plan"].items()
        }

    def apply(self, flags: Flags) -> None:
        self._ask("apply", flags=dataclasses.asdict(flags))

    def ids(self) -> Mapping[str, str]:
        return dict(self._ask("ids")["ids"])

    def destroy(self) -> None:
        self._ask("destroy")

    def outputs(self) -> list[Output]:
        return self._shown("outputs")

    def look_up(self, names: Sequence[str]) -> list[Output]:
        return self._shown("look_up", names=list(names))

    def warnings(self) -> Sequence[str]:
        return list(self._ask("warnings")["warnings"])

    def forget(self, names: Sequence[str]) -> None:
        self._ask("forget", names=list(names))

    def adopt(self, ids: Mapping[str, str]) -> None:
        self._ask("adopt", ids=ids)

    def rename(self, old_to_new: Mapping[str, str]) -> None:
        self._ask("rename", names=old_to_new)

    def upgrade(self) -> None:
        self._ask("upgrade")

    def close(self) -> None:
        self._channel.close()
        self._context.log(self._channel.argv, self._channel.transcript())

    def _shown(self, call: str, **arguments: Any) -> list[Output]:
        if call not in self._channel.hello().get("offers", ()):
            return []
        return [Output(**each) for each in self._ask(call, **arguments)["outputs"]]

    def _ask(self, call: str, **arguments: Any) -> Mapping[str, Any]:
        # It costs a request to the service, so only an adapter that asks for it gets it.
        if self._channel.hello().get("needs_organization_id"):
            arguments["organization_id"] = self._context.organization_id
        return self._channel.ask(call, **arguments)
