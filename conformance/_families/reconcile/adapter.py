"""The seam between the runner and a tool under test. Nothing here carries an expectation."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from conformance._base.process import Completed
from conformance._engine.implementation import Implementation
from conformance._families.reconcile.model import Desired, Flags, Plan

KINDS = frozenset({"agent", "deployment", "environment", "memory_store", "skill", "vault"})

CAPABILITIES = {
    "drift-guard": "refuses to touch an object edited or removed elsewhere, until forced",
    "explicit-prune": "keeps an object that left the files, until told to prune",
    "immutable-guard": "refuses to change an immutable field, where others replace the object",
}


class Context(Protocol):
    """What the runner gives a session. Everything in it is private to one case."""

    @property
    def workdir(self) -> Path:
        """Holds the current step's rendered files. Whatever else is put here stays."""

    @property
    def home(self) -> Path:
        """An empty folder, and the tool's `HOME`."""

    @property
    def base_url(self) -> str:
        """The only address that the tool may call. Always on loopback, without `/v1`."""

    @property
    def api_key(self) -> str:
        """A key that works at `base_url` and nowhere else."""

    @property
    def env(self) -> Mapping[str, str]:
        """A tool's whole environment: `HOME`, `PATH`, `TMPDIR`, `ANTHROPIC_BASE_URL` and so on."""

    @property
    def timeout(self) -> float:
        """Seconds allowed for each plan, apply and destroy."""

    def run(self, argv: Sequence[str], *, env: Mapping[str, str] | None = None) -> Completed:
        """Run a command in `workdir`, with `env` added to ours, and keep it for debugging.

        Raises `AdapterError` when it cannot start, times out, floods or dies of a signal.
        """

    def log(self, argv: Sequence[str], completed: Completed) -> None:
        """Keep a command for debugging that did not go through `run`."""


class Session(ABC):
    """One case's worth of a tool.

    Each step puts its rendered files into the working directory and calls `plan`; unless that
    fails it calls `apply`, `ids` and `plan` again. Raise `ToolError` when the tool refuses or
    fails. Any other exception makes the case `errored`.
    """

    @abstractmethod
    def plan(self, flags: Flags) -> Plan:
        """What the tool would do. A plan that it refuses to apply is a `ToolError`."""

    @abstractmethod
    def apply(self, flags: Flags) -> None:
        """Converge. May plan again internally."""

    @abstractmethod
    def ids(self) -> Mapping[str, str]:
        """The remote id of every logical name that the tool tracks now."""

    @abstractmethod
    def destroy(self) -> None:
        """Remove everything tracked. The working directory holds the rendering of no resources."""

    def close(self) -> None:  # noqa: B027 - optional hook
        """Release processes and connections. Always called, even while another call hangs."""


class Adapter(Implementation, ABC):
    """A declarative client under test."""

    family = "reconcile"
    kinds: frozenset[str] = KINDS

    def supports(self, kind: str) -> bool:
        """Whether the tool manages a kind at all."""
        return kind in self.kinds

    @abstractmethod
    def render(self, desired: Desired) -> Mapping[str, str]:
        """The tool's input files by relative path, or raise `Unsupported`.

        A pure function, which must work without the tool. `{run}` is still in the strings and
        has to reach the files literally: the runner fills it in there.
        """

    @abstractmethod
    def start(self, context: Context) -> Session:
        """Begin one case."""
