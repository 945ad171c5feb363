"""The commands of a step: `plan`, `show` only when the plan needs explaining, and `apply`."""

import contextlib
import functools
import json
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from conformance import (
    Action,
    AdapterError,
    Command,
    Completed,
    Context,
    Flags,
    Output,
    Plan,
    Planned,
    Session,
    ToolError,
)
from conformance_adapters.terraform.running import output, plans, shown
from conformance_adapters.terraform.running.imports import Imports
from conformance_adapters.terraform.running.launch import TERRAFORM_ENV, Provider
from conformance_adapters.terraform.running.setup import Setup
from conformance_adapters.terraform.running.state import State


class TerraformSession(Session):
    """Ignores the flags: Terraform always overwrites drift, and always prunes."""

    def __init__(self, setup: Setup, context: Context) -> None:
        self._setup = setup
        self._is_earlier_release = setup.previous is not None
        self._reads_earlier_state = False
        self._table = setup.table
        self._context = context
        self._state = State(context.workdir)
        self._imports = Imports(context.workdir, self._state, setup.table)
        self._has_plan = False
        self._plan_is_empty = False
        self._plans = 0
        self._to_look_up: Sequence[str] = ()
        self._looked_up: list[Output] = []
        self._look_up_error: ToolError | None = None
        self._last_stream = ""
        self._warnings: list[str] = []
        self._launch(setup.previous or setup.provider)

    def plan(self, flags: Flags) -> Plan:
        self._has_plan = False
        self._imports.prepare()
        self._plans += 1
        look_up = shown.LookUp(self._to_look_up, self._state, self._table)
        self._to_look_up, self._looked_up, self._look_up_error = (), [], None
        if self._has_no_resources():
            return {}
        # An earlier release may lack the table's data sources.
        if look_up and not self._is_earlier_release:
            changes = self._plan_with(look_up)
        else:
            changes = self._plan()
            self._has_plan = True
        plan = self._read(changes, self._plan_file)
        # Once a refresh drops an object that is gone, Terraform plans a plain create.
        for name in self.ids():
            if name in plan and plan[name].action is Action.CREATE:
                plan[name] = Planned(Action.REPLACE)
        return plan

    def apply(self, flags: Flags) -> None:
        has_plan, self._has_plan = self._has_plan, False
        if not has_plan:
            self._imports.prepare()
        is_idle = self._changes_nothing() if has_plan else self._has_no_resources()
        if not is_idle:
            self._messages("apply", self._plan_file if has_plan else "-auto-approve")
        self._reads_earlier_state = False
        if not self._state.is_empty():
            self._check_reach("it reports objects")

    def catch_up(self, flags: Flags) -> None:
        self._has_plan = False
        self.apply(flags)

    def save(self) -> bytes | None:
        return None if self._imports.were_used else self._state.portable()

    def restore(self, saved: bytes) -> None:
        self._state.restore(saved)

    def outputs(self) -> list[Output]:
        return shown.outputs(self._state, self._table)

    def prepare_look_up(self, names: Sequence[str]) -> None:
        self._to_look_up = names

    def look_up(self, names: Sequence[str]) -> Iterator[Output]:
        yield from self._looked_up
        if self._look_up_error:
            raise self._look_up_error

    def warnings(self) -> Sequence[str]:
        given, self._warnings = self._warnings, []
        return given

    def printed(self, commands: Sequence[Command]) -> Iterator[str]:
        for command in commands:
            yield command.stderr
            # What `show` gives is the plan's file, sensitive values and all.
            if command.argv[0] != self._setup.terraform.path:
                yield command.stdout
            elif command.argv[1] != "show":
                yield from output.said(command.stdout)
        # We ask for JSON, but a user's plan prints each attribute that is not marked sensitive.
        for _, resource_type, attributes in self._state.objects():
            yield json.dumps(self._setup.unmasked(resource_type, attributes))

    def ids(self) -> Mapping[str, str]:
        return self._imports.pending | self._state.ids() | self._state.deposed_ids()

    def destroy(self) -> None:
        self._imports.prepare()
        if not self._state.is_empty():
            self._messages("destroy", "-auto-approve")

    def forget(self, names: Sequence[str]) -> None:
        self._has_plan = False
        self._imports.forget(names)

    def adopt(self, ids: Mapping[str, str]) -> None:
        self._imports.adopt(ids)

    def rename(self, old_to_new: Mapping[str, str]) -> None:
        self._has_plan = False
        skills = self._table.kinds.get("skill")
        self._state.rename(old_to_new, skills.resource if skills else None)

    def upgrade(self) -> None:
        self._has_plan = self._is_earlier_release = False
        self._reads_earlier_state = True
        self.close()
        self._launch(self._setup.provider)

    def close(self) -> None:
        self._stack.close()

    @property
    def _plan_file(self) -> str:
        # Each plan keeps its file, since a failure asks about it only once the step is over.
        return f"saved-{self._plans}.tfplan"

    def _plan(self) -> dict[str, Action]:
        stream = self._messages("plan", f"-out={self._plan_file}")
        self._plan_is_empty = not any(each["type"] == "planned_change" for each in stream)
        return plans.changes(stream)

    def _has_no_resources(self) -> bool:
        """Tell whether neither the files nor the state have any, so no provider would be asked."""
        module = self._context.workdir / "main.tf"
        if self._state.has_entries() or not module.exists():
            return False
        return "\nresource " not in module.read_text(encoding="utf-8")

    def _changes_nothing(self) -> bool:
        """Tell whether applying the plan would neither call the provider nor change the state."""
        return self._plan_is_empty and self._state.is_as_in(self._context.workdir / self._plan_file)

    def _plan_with(self, look_up: shown.LookUp) -> dict[str, Action]:
        """Plan and read the data sources in one start. After an error, the others get another."""
        try:
            with look_up.written_in(self._context.workdir):
                changes = self._plan()
        except ToolError as error:
            self._look_up_error = self._look_up_error or error
            failing = output.failing_data_sources(self._last_stream)
            rest = look_up.without(failing)
            return self._plan_with(rest) if failing and rest else self._plan()
        self._looked_up = look_up.found_in(self._context.workdir / self._plan_file)
        return changes

    def _read(self, changes: Mapping[str, Action], file: str) -> dict[str, Planned]:
        @functools.cache
        def detailed() -> dict[str, Planned]:
            return plans.detailed(self._run("show", file), self._table)

        def line(name: str, action: Action) -> Planned:
            if action not in (Action.UPDATE, Action.REPLACE):
                return Planned(action)
            fields = plans.FoundLater(lambda: detailed()[name].fields)
            return Planned(
                action,
                fields if action is Action.UPDATE else (),
                attributes=lambda: cast(Sequence[str], detailed()[name].attributes),
            )

        # Only the details tell whether an update that comes with an import is one at all.
        if self._imports.pending and Action.UPDATE in changes.values():
            return detailed()
        return {name: line(name, action) for name, action in changes.items()}

    def _launch(self, provider: Provider) -> None:
        source, reattach = self._table.source, self._table.reattach
        with contextlib.ExitStack() as stack:
            env = self._endpoint() | stack.enter_context(provider.installed(source))
            if reattach is not None:
                env |= stack.enter_context(provider.attached(source, reattach, env, self._context))
            self._env = {**TERRAFORM_ENV, **self._setup.terraform.env, **env}
            self._stack = stack.pop_all()

    def _endpoint(self) -> dict[str, str]:
        values = {"base_url": self._context.base_url, "api_key": self._context.api_key}
        if "organization_id" in self._table.endpoint:
            values["organization_id"] = self._context.organization_id
        return self._table.variables(values)

    def _messages(self, command: str, argument: str) -> list[output.Json]:
        requests = self._context.request_count
        done = self._run(command, argument)
        circumstances = output.Circumstances(
            service_was_asked=self._context.request_count > requests,
            is_earlier_release=self._is_earlier_release,
            reads_earlier_state=self._reads_earlier_state,
            dropped=self._setup.dropped,
        )
        self._last_stream = done.stdout
        self._warnings += output.warnings(done.stdout)
        try:
            return output.messages(done, circumstances)
        except ToolError as error:
            self._check_reach(f"it said: {error}")
            raise

    def _check_reach(self, outcome: str) -> None:
        """A bug may stop a provider before its first request, but not with every plain object."""
        if not self._context.request_count and not self._setup.reaches_its_base_url:
            hint = "check the table's `endpoint` and `settings`"
            raise AdapterError(f"the provider never called its base URL, so {hint}; {outcome}")

    def _run(self, command: str, argument: str) -> Completed:
        return self._context.run(
            [self._setup.terraform.path, command, "-json", argument], env=self._env
        )
