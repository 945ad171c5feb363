"""Finds what a new draft adds to a table that its author may have edited.

Nothing is ever taken out, since a provider that lost something has to turn the gate red. What the
last draft had and the table lacks was removed by the author, and does not come back.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from conformance_adapters.terraform.drafting.fields import NO_NAME
from conformance_adapters.terraform.tables.rules import DECLARATIONS, Pointer

Data = Mapping[str, Any]

_CHILDREN = ("keys", "variants", "split")
# These only ever gain entries, and an entry that is there stays as it is.
_COLLECTIONS = ("outputs", "constants")


class Change(NamedTuple):
    """A value for a place. A list's entries go beside those that are there."""

    at: Pointer
    value: Any


class _Versions(NamedTuple):
    at: Pointer
    last: Data
    own: Data
    new: Data

    def below(self, key: str) -> "_Versions":
        last, own, new = (each.get(key) for each in self[1:])
        return _Versions((*self.at, key), _data(last), _data(own), _data(new))

    def shared(self) -> Iterator["_Versions"]:
        return (self.below(key) for key in self.new if key in self.own)

    def added(self) -> Iterator[Change]:
        for key, value in self.new.items():
            if key not in self.own and key not in self.last:
                yield Change((*self.at, key), value)


def growth(last: Data, own: Data, new: Data) -> Iterator[Change]:
    """Yield the changes to the table `own`, which began as the draft `last`."""
    table = _Versions((), last, own, new)
    yield from table.added()
    kinds = table.below("kinds")
    yield from kinds.added()
    for kind in kinds.shared():
        if kind.own.get("resource") == kind.new["resource"]:
            yield from _kind(kind)
    if "variants" in own:
        yield from table.below("variants").added()
        for variant in table.below("variants").shared():
            yield from variant.below("kinds").added() if "kinds" in variant.own else ()


def _kind(kind: _Versions) -> Iterator[Change]:
    rules = list(_rules(kind.below("fields")))
    yield from rules
    yield from (change for change in kind.added() if change.at[-1] not in DECLARATIONS)
    for word in DECLARATIONS:
        had = [*kind.own.get(word, ()), *kind.last.get(word, ())]
        # With no last draft, an old field may have been taken off the list.
        grown = {change.at[3] for change in rules}
        entries = [e for e in kind.new.get(word, ()) if kind.last or e.partition(".")[0] in grown]
        if entries := [entry for entry in entries if entry not in had]:
            yield Change((*kind.at, word), entries)
    was_unknown = kind.own.get("import_id") is False and not kind.last.get("import_id")
    if was_unknown and (form := kind.new.get("import_id")):
        yield Change((*kind.at, "import_id"), form)
    for word in (word for word in (*_COLLECTIONS, "data_sources") if word in kind.own):
        yield from kind.below(word).added()
    for source in kind.below("data_sources").shared():
        yield from source.below("outputs").added()


def _rules(rules: _Versions) -> Iterator[Change]:
    yield from rules.added()
    for rule in rules.shared():
        if "unsupported" in rule.new:
            continue
        if "unsupported" in rule.own:
            if rule.own in (rule.last, {"unsupported": NO_NAME}):
                yield Change(rule.at, rule.new)
            continue
        if _words(rule.own) == _words(rule.last) and rules.last.get(str(rule.at[-1])) is not None:
            # A first draft that could not be tried lacks what only the simulator tells.
            yield from (each for each in rule.added() if each.at[-1] in ("omit_empty", "required"))
        if rule.own.get("to") == rule.new.get("to") and "hook" not in rule.own:
            for word in (word for word in _CHILDREN if word in rule.own):
                yield from _rules(rule.below(word))


def _words(rule: Data) -> Data:
    return {word: value for word, value in rule.items() if word not in _CHILDREN}


def _data(value: Any) -> Data:
    return value if isinstance(value, Mapping) else {}
