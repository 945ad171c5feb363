"""The commands of a step: `plan`, `show` only when there is an update to explain, and `apply`."""

import contextlib
from collections.abc import Mapping, Sequence

from conformance import Action, Completed, Context, Flags, Plan, Planned, Session
from conformance_adapters.terraform import output
from conformance_adapters.terraform.launch import provider_env
from conformance_adapters.terraform.table import Table

_PLAN_FILE = "saved.tfplan"


class TerraformSession(Session):
    """Ignores the flags: Terraform always overwrites drift, and always prunes."""

    def __init__(
        self, program: str, provider: Sequence[str], table: Table, context: Context
    ) -> None:
        self._program = program
        self._table = table
        self._context = context
        self._has_plan = False
        with contextlib.ExitStack() as stack:
            self._env = {
                "CHECKPOINT_DISABLE": "1",
                "TF_IN_AUTOMATION": "1",
                "TF_INPUT": "0",
                "TF_VAR_base_url": context.base_url,
                "TF_VAR_api_key": context.api_key,
                **provider_env(provider, table, context, stack),
            }
            self._stack = stack.pop_all()

    def plan(self, flags: Flags) -> Plan:
        self._has_plan = False
        actions = output.actions(output.messages(self._run("plan", f"-out={_PLAN_FILE}")))
        self._has_plan = True
        fields = {}
        if Action.UPDATE in actions.values():
            fields = output.updated_fields(self._run("show", _PLAN_FILE), self._table)
        # Once a refresh drops an object that is gone, Terraform plans a plain create.
        for name in self.ids():
            if actions.get(name) is Action.CREATE:
                actions[name] = Action.REPLACE
        return {name: Planned(action, fields.get(name, ())) for name, action in actions.items()}

    def apply(self, flags: Flags) -> None:
        what = _PLAN_FILE if self._has_plan else "-auto-approve"
        self._has_plan = False
        output.messages(self._run("apply", what))

    def ids(self) -> Mapping[str, str]:
        state = self._context.workdir / "terraform.tfstate"
        content = state.read_bytes() if state.exists() else b""
        return output.state_ids(content) if content else {}

    def destroy(self) -> None:
        if self.ids():
            output.messages(self._run("destroy", "-auto-approve"))

    def close(self) -> None:
        self._stack.close()

    def _run(self, command: str, argument: str) -> Completed:
        return self._context.run([self._program, command, "-json", argument], env=self._env)
