"""The commands of a step: `plan`, `show` only when the plan needs explaining, and `apply`."""

import contextlib
from collections.abc import Mapping, Sequence

from conformance import Action, Completed, Context, Flags, Plan, Planned, Program, Session
from conformance_adapters.terraform.running import output, plans
from conformance_adapters.terraform.running.imports import Imports
from conformance_adapters.terraform.running.launch import TERRAFORM_ENV, Provider
from conformance_adapters.terraform.running.state import State
from conformance_adapters.terraform.tables.table import Table

_PLAN_FILE = "saved.tfplan"


class TerraformSession(Session):
    """Ignores the flags: Terraform always overwrites drift, and always prunes."""

    def __init__(
        self,
        terraform: Program,
        provider: Provider,
        previous: Provider | None,
        table: Table,
        context: Context,
    ) -> None:
        self._terraform = terraform
        self._provider = provider
        self._is_earlier_release = previous is not None
        self._table = table
        self._context = context
        self._state = State(context.workdir)
        self._imports = Imports(context.workdir, self._state, table)
        self._has_plan = False
        self._launch(previous or provider)

    def plan(self, flags: Flags) -> Plan:
        self._has_plan = False
        self._imports.prepare()
        changes = plans.changes(self._messages("plan", f"-out={_PLAN_FILE}"))
        self._has_plan = True
        if plans.needs_detail(changes):
            plan = plans.detailed(self._run("show", _PLAN_FILE), self._table)
        else:
            plan = {name: Planned(action) for name, action in changes}
        # Once a refresh drops an object that is gone, Terraform plans a plain create.
        for name in self.ids():
            if name in plan and plan[name].action is Action.CREATE:
                plan[name] = Planned(Action.REPLACE)
        return plan

    def apply(self, flags: Flags) -> None:
        has_plan, self._has_plan = self._has_plan, False
        if not has_plan:
            self._imports.prepare()
        self._messages("apply", _PLAN_FILE if has_plan else "-auto-approve")

    def ids(self) -> Mapping[str, str]:
        return self._imports.pending | self._state.ids()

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
        self.close()
        self._launch(self._provider)

    def close(self) -> None:
        self._stack.close()

    def _launch(self, provider: Provider) -> None:
        source, reattach = self._table.source, self._table.reattach
        with contextlib.ExitStack() as stack:
            env = self._endpoint() | stack.enter_context(provider.installed(source))
            if reattach is not None:
                env |= stack.enter_context(provider.attached(source, reattach, env, self._context))
            self._env = {**TERRAFORM_ENV, **self._terraform.env, **env}
            self._stack = stack.pop_all()

    def _endpoint(self) -> dict[str, str]:
        values = {"base_url": self._context.base_url, "api_key": self._context.api_key}
        if "organization_id" in self._table.endpoint:
            values["organization_id"] = self._context.organization_id
        env = {}
        for name, setting in self._table.endpoint.items():
            env[f"TF_VAR_{name}"] = values[name] + setting.suffix
            if setting.env:
                env[setting.env] = values[name] + setting.suffix
        return env

    def _messages(self, command: str, argument: str) -> list[output.Json]:
        requests = self._context.request_count
        done = self._run(command, argument)
        return output.messages(
            done,
            service_was_asked=self._context.request_count > requests,
            is_earlier_release=self._is_earlier_release,
        )

    def _run(self, command: str, argument: str) -> Completed:
        return self._context.run([self._terraform.path, command, "-json", argument], env=self._env)
