"""The seam between the runner and a tool under test. Nothing here carries an expectation."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, Protocol

from conformance._base.errors import AdapterError
from conformance._base.process import Completed
from conformance._engine.model.implementation import Implementation
from conformance._engine.results.result import Command
from conformance._families.reconcile.cases.kinds import KINDS, create_schema
from conformance._families.reconcile.cases.model import Desired, Flags, Output, Plan
from conformance._families.reconcile.cases.outlines import object_outline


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
    def organization_id(self) -> str:
        """The organization that the key belongs to. The service is asked on first use."""

    @property
    def request_count(self) -> int:
        """How many requests the tool has sent to `base_url` so far."""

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
        """Return what the tool would do. A plan that it refuses to apply is a `ToolError`."""

    @abstractmethod
    def apply(self, flags: Flags) -> None:
        """Make the service match the files. The tool may plan again as it does so."""

    @abstractmethod
    def ids(self) -> Mapping[str, str]:
        """Return the remote id of every logical name that the tool tracks now."""

    @abstractmethod
    def destroy(self) -> None:
        """Remove everything tracked. The working directory holds the rendering of no resources."""

    def catch_up(self, flags: Flags) -> None:
        """Get through a step that another run has checked. One command may do for these three."""
        self.plan(flags)
        self.apply(flags)
        self.plan(flags)

    def save(self) -> bytes | None:
        """Return all that the tool knows between two steps, if `restore` can hand that on."""
        return None

    def restore(self, saved: bytes) -> None:
        """Know what another session has saved. Its objects exist, but not its folders or URL."""
        raise AdapterError("the session has save(), but no restore()")

    def outputs(self) -> Iterable[Output]:
        """Return what the tool's state says of its objects. It is asked after each apply."""
        return ()

    def prepare_look_up(self, names: Sequence[str]) -> None:  # noqa: B027 - optional hook
        """Learn that `look_up` follows the next `plan`, which may then do the work of both."""

    def look_up(self, names: Sequence[str]) -> Iterable[Output]:
        """Read these objects as a user who only refers to them would: with a data source."""
        return ()

    def warnings(self) -> Sequence[str]:
        """Return the tool's warnings since this was last asked. This is part of `warnings`."""
        raise _missing("warnings", "warnings")

    def printed(self, commands: Sequence[Command]) -> Iterable[str]:
        """Return what the tool showed its user in these commands. No secret may be in it."""
        return [text for command in commands for text in (command.stdout, command.stderr)]

    def forget(self, names: Sequence[str]) -> None:
        """Stop tracking these names, and leave their objects alone. This is part of `import`."""
        raise _missing("import", "forget")

    def adopt(self, ids: Mapping[str, str]) -> None:
        """Track each existing object under its name. This is part of `import`.

        The files declare every name, and a resource comes after those that it refers to.
        Raise `Unsupported` if the tool cannot import one of the kinds.
        """
        raise _missing("import", "adopt")

    def rename(self, old_to_new: Mapping[str, str]) -> None:
        """Track objects under their new names, which the files already have."""
        raise _missing("rename", "rename")

    def upgrade(self) -> None:
        """Change from the earlier release to the current one. It is called once, after step 1."""
        raise _missing("upgrade", "upgrade")

    def close(self) -> None:  # noqa: B027 - optional hook
        """Release processes and connections. Always called, even while another call hangs."""


def _missing(capability: str, method: str) -> AdapterError:
    return AdapterError(f"the adapter declares `{capability}`, but its session has no {method}()")


class Adapter(Implementation, ABC):
    """A declarative client under test."""

    family = "reconcile"
    kinds: frozenset[str] = frozenset(KINDS)
    """The kinds that the tool manages. A case with any other is `unsupported`."""
    replaced_when: Mapping[str, frozenset[str]] = MappingProxyType({})
    """By kind, the fields whose change makes the tool replace the object, as its manual says.

    A field is top-level or dotted, like `config.type`. A skill's content is `files`.
    """
    stand_ins: Mapping[str, frozenset[str]] = MappingProxyType({})
    """By kind, the dotted fields that the tool requires, which `render` fills in where needed.

    A case that checks such a field while it lacks one is `unsupported`.
    """
    kept_when_omitted: Mapping[str, frozenset[str]] = MappingProxyType({})
    """By kind, the dotted fields whose value the tool leaves alone where its files omit them.

    Where a case clears one, `render` gets the explicit empty value.
    """
    unordered: Mapping[str, frozenset[str]] = MappingProxyType({})
    """By kind, the lists that are sets to the tool, dotted with no indexes, like `tools.configs`.

    Their order is not compared. Rendering does not depend on this, so `version` may add to it.
    """
    write_only: Mapping[str, frozenset[str]] = MappingProxyType({})
    """By kind, the dotted secrets that the tool promises to keep in none of its files."""
    removals: Mapping[str, str] = MappingProxyType({})
    """By kind, whether the tool removes an object by `archive` or by `delete`, if it says."""
    spellings: Sequence[str] = ()
    """The names of other ways to write the same files, which `render_spelled` takes."""
    settings: Mapping[str, frozenset[str]] = MappingProxyType({})
    """The variants of the tool's own settings, each with the kinds that it bears on."""

    @staticmethod
    def body_schema(kind: str) -> Mapping[str, Any]:
        """Return the JSON Schema of a kind's `body`. Raises `KeyError` for an unknown kind."""
        if kind not in KINDS:
            raise KeyError(kind)
        return copy.deepcopy(create_schema(kind).definition)

    @staticmethod
    def object_outline(kind: str) -> Mapping[str, Any]:
        """Return the keys that the API's object can have, as a tree.

        `[]` stands for any index, `*` for any key, and `**` for anything.
        """
        return copy.deepcopy(object_outline(kind))

    def supports(self, kind: str) -> bool:
        """Say whether the tool manages a kind at all."""
        return kind in self.kinds

    def listed_fields(self, kind: str) -> Collection[str] | None:
        """Return the body fields that the adapter maps or declines, if it keeps such a list.

        `conformance surface` can then tell a field that was declined from one that was forgotten.
        """
        return None

    def mapped_fields(self, kind: str) -> Mapping[str, Collection[str]]:
        """Return the dotted fields that the tool has, each with the transitions that it lacks.

        Those are among `clear` and `import`. A run then says which of the others it measured.
        """
        return {}

    def unmapped(self) -> Collection[str]:
        """Name what the tool has and the adapter leaves untested. It is asked after `version`."""
        return ()

    def with_settings(self, name: str) -> "Adapter":
        """Return the adapter under one of its `settings`, for its rendering and its `removals`."""
        raise AdapterError(f"{self.name} has `settings`, but no with_settings()")

    def render_spelled(self, desired: Desired, spelling: str) -> Mapping[str, str | bytes]:
        """Render as `render` does, in one of the `spellings`."""
        raise AdapterError(f"{self.name} has `spellings`, but no render_spelled()")

    @abstractmethod
    def render(self, desired: Desired) -> Mapping[str, str | bytes]:
        """Return the tool's input files by relative path, or raise `Unsupported`.

        It is a pure function, which must work without the tool. `{run}` is still in the strings and
        has to reach the files literally: the runner fills it in there.
        """

    @abstractmethod
    def start(self, context: Context) -> Session:
        """Begin one case."""
