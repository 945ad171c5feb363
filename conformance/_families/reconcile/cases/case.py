"""A reconcile case, typed."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from conformance._engine.family.families import Inputs
from conformance._engine.model.case import Case
from conformance._families.reconcile.cases.model import Flags
from conformance._families.reconcile.cases.skill_files import as_bytes, read_folder
from conformance._families.reconcile.cases.states import (
    Folders,
    initial_state,
    next_state,
    refs_of,
    renamed,
)
from conformance._families.reconcile.cases.steps import Expect, Fault, Step
from conformance._families.reconcile.cases.triggers import triggers_of
from conformance._format.pointers import Pointer

SIMULATOR_TIER = "simulator"
# Starting a tool costs about as much as this many resources do.
_EFFORT_OF_A_STEP = 8


class ReconcileCase(Case):
    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return self.fresh_steps()

    def fresh_steps(self) -> tuple[Step, ...]:
        """Build the steps anew, for an adapter that may edit what it is given."""
        steps = []
        resources = self.data.get("resources", {})
        desired = initial_state(resources, self._folder_content)
        from_folders = {name for name in resources if "files_from" in resources[name]}
        for step in self.data["steps"]:
            rename, change = step.get("rename", {}), step.get("change", {})
            earlier = renamed(desired, rename)
            desired = next_state(earlier, change, self._folder_content)
            from_folders = {rename.get(name, name) for name in from_folders}
            from_folders |= {name for name in change if "files_from" in (change[name] or {})}
            from_folders &= desired.keys()
            flags = step.get("flags", ())
            steps.append(
                Step(
                    desired=desired,
                    flags=Flags(force="force" in flags, prune="prune" in flags),
                    changed=frozenset(change),
                    from_folders=frozenset(from_folders),
                    rename=rename,
                    imports=step.get("import", ()),
                    made_elsewhere=frozenset(step.get("import", ())).difference(earlier),
                    remote=step.get("remote", {}),
                    retry=step.get("retry", False),
                    spelling=step.get("spelling"),
                    settings=step.get("settings"),
                    faults=tuple(map(Fault.read, step.get("faults", ()))),
                    expect=Expect.read(step.get("expect", {})),
                )
            )
        return tuple(steps)

    @property
    def folders(self) -> tuple[str, ...]:
        """The folders beside the case's file that its skills come from."""
        entries = (entry for _, entry in resource_entries(self.data))
        return tuple(sorted({entry["files_from"] for entry in entries if "files_from" in entry}))

    @cached_property
    def _folder_content(self) -> Folders:
        return {name: read_folder(Path(self.path).parent / name) for name in self.folders}

    @cached_property
    def digest(self) -> str:
        """A hash of the case's data and of its folders. Layout and comments do not count."""
        if not self.folders:
            return super().digest
        hashes = {
            f"{folder}/{path}": hashlib.sha256(as_bytes(content)).hexdigest()
            for folder, files in self._folder_content.items()
            for path, content in files.items()
        }
        whole = json.dumps([super().digest, hashes], sort_keys=True)
        return hashlib.sha256(whole.encode()).hexdigest()

    @cached_property
    def requires(self) -> tuple[str, ...]:
        """The capabilities that the case lists, and those that its steps imply."""
        resources = (resource for step in self.steps for resource in step.desired.values())
        contents = (content for resource in resources for content in resource.files.values())
        implied = {
            "import": any(step.imports for step in self.steps),
            "rename": any(step.rename for step in self.steps),
            "warnings": any(step.expect.warning for step in self.steps),
            "binary-files": any(isinstance(content, bytes) for content in contents),
        }
        return tuple(dict.fromkeys([*super().requires, *filter(implied.get, implied)]))

    @property
    def kinds(self) -> frozenset[str]:
        """Every kind that any step declares."""
        return frozenset(r.kind for step in self.steps for r in step.desired.values())

    @cached_property
    def resource_kinds(self) -> Mapping[str, str]:
        """The kind of each logical name, those that a rename brings in too."""
        return {name: r.kind for step in self.steps for name, r in step.desired.items()}

    @property
    def triggers(self) -> tuple[str, ...]:
        changes = (step.get("change", {}) for step in self.data["steps"])
        steps = zip(self.steps, changes, (None, *self.steps), strict=False)
        return tuple("\n".join(triggers_of(*each)) for each in steps)

    @property
    def assumes(self) -> tuple[str, ...]:
        assumed = self.data.get("assumes", ())
        return (assumed,) if isinstance(assumed, str) else tuple(assumed)

    @cached_property
    def references(self) -> frozenset[tuple[str, str]]:
        """Each name with each one that it ever refers to."""
        resources = (each for step in self.steps for each in step.desired.items())
        return frozenset((name, ref.name) for name, r in resources for ref in refs_of(r).values())

    @cached_property
    def links(self) -> set[tuple[str, str]]:
        """Each name with those that it cannot do without: its targets, and its other names."""
        renames = [each for step in self.steps for each in step.rename.items()]
        return {*self.references, *renames, *((new, old) for old, new in renames)}

    @property
    def effort(self) -> int:
        runs = 1 + 8 * ("faults" in self.vary) + 4 * ("spellings" in self.vary)
        return runs * sum(_EFFORT_OF_A_STEP + len(step.desired) for step in self.steps)

    @property
    def waits(self) -> bool:
        faults = (fault for step in self.steps for fault in step.faults)
        return "faults" in self.vary or any(f.name != "edit" and f.status != 403 for f in faults)

    def assumed_for(self, name: str) -> tuple[str, ...]:
        """Return what a failure of this resource rests on."""
        own = self.data.get("resources", {}).get(name, {}).get("assumes")
        return (*self.assumes, own) if own else self.assumes

    @property
    def new_fields(self) -> frozenset[str]:
        return frozenset(self.data.get("new_fields", ()))

    @property
    def incidental(self) -> str | None:
        return self.data.get("incidental")

    @cached_property
    def spare_renderings(self) -> dict[int, tuple[object, Inputs]]:
        """By an adapter's id: the adapter, and what fitting had it render, for one further use."""
        return {}

    @cached_property
    def fittings(self) -> dict[int, tuple[object, "ReconcileCase", Sequence[str]]]:
        """By an adapter's id: the adapter, the case as it fits that, and what it then lacks."""
        return {}

    @property
    def vary(self) -> tuple[str, ...]:
        return tuple(self.data.get("vary", ()))

    @property
    def live(self) -> bool:
        return not any(map(needs_simulator, self.data["steps"]))

    @property
    def tier(self) -> str | None:
        return super().tier if self.live else SIMULATOR_TIER


def needs_simulator(step: Mapping[str, Any]) -> bool:
    return bool(step.get("faults") or step.get("expect", {}).get("requests"))


def resource_entries(data: Mapping[str, Any]) -> Iterator[tuple[Pointer, Mapping[str, Any]]]:
    """Yield each declaration of a resource and each change to one, with its place."""
    for name, entry in data.get("resources", {}).items():
        yield ("resources", name), entry
    for index, step in enumerate(data.get("steps", ())):
        for name, entry in step.get("change", {}).items():
            if entry is not None:
                yield ("steps", index, "change", name), entry
