"""`ant apply`, driven as a program. The adapter follows `ant`'s source, and has never run it."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from conformance import Adapter, Context, Desired, Program, Session, UsageError
from conformance_adapters.ant import files
from conformance_adapters.ant.session import AntSession
from conformance_adapters.dry import dry_twin


class AntAdapter(Adapter):
    name = "ant"
    kinds = frozenset({"agent", "deployment", "environment", "memory_store", "skill", "vault"})
    capabilities = frozenset({"binary-files", "drift-guard", "explicit-prune", "immutable-guard"})

    def __init__(self, binary: str | Path = "ant") -> None:
        if not isinstance(binary, str | Path):
            raise UsageError(f"binary must be a name or a path, not {binary!r}")
        self._binary = binary

    def version(self) -> str:
        return self._program.output("--version").splitlines()[0]

    def render(self, desired: Desired) -> Mapping[str, str | bytes]:
        return files.render(desired)

    def _without_text(self) -> Adapter:
        return dry_twin(self, files.check)

    def start(self, context: Context) -> Session:
        return AntSession(self._program, context)

    @cached_property
    def _program(self) -> Program:
        return Program(self._binary, hint="install the Anthropic CLI, or set the option `binary`")
