"""`conformance smoke` tries every kind, whatever came of the one before."""

from conformance import AdapterError, ToolError
from conformance._families.reconcile.cases.kinds import KINDS
from conformance_adapters.reference import ReferenceAdapter
from tests.support.cli import cli
from tests.support.scripted import Scripted


class Patchy(Scripted):
    """Cannot render an environment, and cannot create an agent."""

    def __init__(self):
        super().__init__(apply=self._apply)
        self.kinds = ReferenceAdapter().kinds

    def render(self, desired):
        if {resource.kind for resource in desired.values()} == {"environment"}:
            raise AdapterError("no environments today")
        return super().render(desired)

    @staticmethod
    def _apply(session, flags):
        if "helper" in session.real.plan(flags):
            raise ToolError("no agents today")
        session.real.apply(flags)


def test_every_kind_is_tried_after_one_fails():
    outcome = cli("smoke", "--adapter", f"{__name__}:Patchy")
    lines = [line.split() for line in outcome.out.splitlines() if not line.startswith(" ")]
    outcomes = {name.rstrip(":"): word for word, name, *_ in lines}
    assert outcome.code == 1
    assert outcomes == {
        **dict.fromkeys(["hello", *KINDS], "ok"),
        **dict.fromkeys(["render", "agent", "deployment"], "failed"),
        "environment": "skipped",
    }
    assert "no environments today" in outcome.out
    assert "no agents today" in outcome.out
