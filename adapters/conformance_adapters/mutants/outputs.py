"""The service holds what it should, but the tool tells its user something else."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from conformance import Output
from conformance_adapters.mutants.mutant import BugClass, mutant
from conformance_adapters.reference.session import ReferenceSession


@mutant(BugClass.WRONG_OUTPUT, "agent")
class ShowsFirstVersion(ReferenceSession):
    """An agent's version in the state stays at 1."""

    def outputs(self) -> Iterator[Output]:
        for output in super().outputs():
            yield replace(output, value=1) if output.path == "version" else output


@mutant(BugClass.WRONG_OUTPUT, "agent")
class LookUpLosesPolicy(ReferenceSession):
    """An agent that is looked up has no defaults in its toolsets."""

    def look_up(self, names: Sequence[str]) -> Iterator[Output]:
        for output in super().look_up(names):
            for tool in output.value.get("tools", ()):
                tool["default_config"] = None
            yield output
