"""Builds command lines from a grammar. The cases expect nothing: the tools are compared."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hypothesis import strategies as st

from conformance._base.errors import InvalidInput, UsageError
from conformance._engine.family.fuzzer import CaseData, Fuzzer
from conformance._engine.parity.differences import Difference
from conformance._families.command.outcome import FIELDS
from conformance._families.command.validation import Flaw, tree_flaws
from conformance._format.schema import Schema

SCHEMA = Schema(Path(__file__).with_name("grammar.schema.json"))


class ArgvFuzzer(Fuzzer):
    def __init__(self, grammar: Path | None) -> None:
        if grammar is None:
            raise UsageError("command adapters are fuzzed from a grammar; give --grammar FILE")
        document = SCHEMA.read(grammar)
        self._grammar = document.data
        flaws = [*tree_flaws(self._grammar.get("files", {}))]
        flaws += [
            Flaw(("args", index, "min"), "`min` is above `max`; swap them")
            for index, part in enumerate(self._grammar["args"])
            if part.get("min", 1) > part.get("max", float("inf"))
        ]
        if flaws:
            raise InvalidInput(document.problem(f.at, f.message, key=True) for f in flaws)

    def strategy(self) -> st.SearchStrategy[CaseData]:
        parts = st.tuples(*map(_words, self._grammar["args"]))
        return st.builds(self._case, parts, st.sampled_from(self._grammar.get("stdin", [""])))

    def difference_cause(self, data: CaseData, difference: Difference) -> str | None:
        field = str(difference.field[0])
        return field if field in self._grammar.get("compare", FIELDS) else None

    def _case(self, parts: tuple[list[str], ...], stdin: str) -> CaseData:
        scene = {key: self._grammar[key] for key in ("env", "files") if key in self._grammar}
        step = {"args": [word for part in parts for word in part], "stdin": stdin}
        steps = [{**step, "expect": {"exit_code": "any"}}]
        return {"schema": 1, "family": "command", "name": "generated", **scene, "steps": steps}


def _words(part: Mapping[str, Any]) -> st.SearchStrategy[list[str]]:
    def flatten(drawn: list[list[str]]) -> list[str]:
        words = [word for group in drawn for word in group]
        return [part["join"].join(words)] if "join" in part and words else words

    groups = [[choice] if isinstance(choice, str) else choice for choice in part["from"]]
    fewest = int(part.get("min", 1))
    most = int(part.get("max", max(fewest, 1)))
    return st.lists(st.sampled_from(groups), min_size=fewest, max_size=most).map(flatten)
