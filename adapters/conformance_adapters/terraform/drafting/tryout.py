"""Settles what a schema cannot tell, by having the provider create samples on a simulator.

That is how a string attribute takes a structured value, which empty values the provider refuses,
which optional attributes it demands after all, and whether it can create a kind at all. Only what
reaches the simulator counts: an apply that fails after that is for the cases to report.
"""

import copy
import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from conformance import Resource, Unsupported
from conformance_adapters.terraform.drafting.fields import FORMS, RuleData, doubts
from conformance_adapters.terraform.drafting.kinds import KindDraft
from conformance_adapters.terraform.drafting.samples import (
    Body,
    at,
    emptied,
    filled,
    holds,
    path_of,
    places,
    samples,
)
from conformance_adapters.terraform.files import hcl
from conformance_adapters.terraform.files.mapping import Mapper
from conformance_adapters.terraform.files.rendering import block_of
from conformance_adapters.terraform.running.rehearsal import Rehearsal
from conformance_adapters.terraform.tables.rules import Pointer
from conformance_adapters.terraform.tables.table import Table

_NOT_JSON = (
    "the attribute {} takes a string, and {}; if it takes the API's JSON write `json: true`, "
    "or else a `hook`"
)
_NOT_PAUSED = (
    "the attribute {} did not pause a sample; if it should, write `to`, "
    "and `values` if it has words of its own"
)


@dataclass(kw_only=True)
class _Probe:
    """One resource block."""

    draft: KindDraft
    sample: int
    body: Body
    forms: Mapping[Pointer, int]
    """Which of its possible forms each rule in doubt has here."""
    empty: Pointer = ()
    """The rule that gets an empty value."""
    refused: bool = False
    """Whether the provider refused the block while it planned."""
    error: str = ""
    found: Body | None = None
    unfilled: Body = field(default_factory=dict)


class CannotTry(Exception):
    """The provider creates nothing at all, so no sample says anything about its rule."""


def try_out(drafts: list[KindDraft], table: Table, stage: Rehearsal) -> dict[str, list[Body]]:
    """Amend the drafts by what the provider does with their samples, and return those it made."""
    drafts = [draft for draft in drafts if draft.usable and draft.name in samples()]
    probes = _play(drafts, table, stage)
    if again := [draft for draft in drafts if _finds_a_demand(draft, probes)]:
        probes = [p for p in probes if p.draft not in again] + _play(again, table, stage)
    if probes and not any(probe.found for probe in probes):
        raise CannotTry(probes[0].error)
    for draft in drafts:
        _amend(draft, [probe for probe in probes if probe.draft is draft])
    made = {(probe.draft.name, probe.sample): probe.unfilled for probe in probes if probe.found}
    return {d.name: [made[key] for key in made if key[0] == d.name] for d in drafts}


def decline_untried(drafts: list[KindDraft]) -> None:
    """Keep only the JSON that the attributes' own descriptions promise."""
    for draft in drafts:
        for rule in doubts(draft.rules.get("fields", {})).values():
            if rule.get("json") and not rule[FORMS].is_described:
                _decline(rule, "it could not be tried")


def _play(drafts: list[KindDraft], table: Table, stage: Rehearsal) -> list[_Probe]:
    probes, blocks, ids = {}, {}, dict[str, str]()
    for probe in (each for draft in drafts for each in _probes(draft)):
        name = stage.new_name()
        probe.unfilled, probe.body = probe.body, filled(probe.body, name, ids, stage)
        try:
            blocks[name] = _block(name, probe, table)
        except Unsupported:
            continue
        probes[name] = probe
    # Terraform applies nothing while any block is refused, and may not name them all at once.
    while blocks and (errors := stage.run(_files(blocks, table), "plan")):
        if not errors.keys() & blocks.keys():
            raise CannotTry(next(iter(errors.values())))
        for name in errors.keys() & blocks.keys():
            probes[name].refused, probes[name].error = True, errors[name]
            del blocks[name]
    blocks = {name: block for name, block in blocks.items() if not probes[name].empty}
    errors = stage.run(_files(blocks, table), "apply", "-auto-approve") if blocks else {}
    made = {each.name: each.id for each in stage.simulator.leftovers()}
    for name in blocks:
        probe = probes[name]
        probe.error = errors.get(name) or errors.get("", "")
        collection = path_of(probe.draft.name, probe.body)
        if probe.draft.parent_field:
            probe.found = next(iter(stage.call(collection)["data"]), None)
        elif name in made:
            probe.found = stage.call(f"{collection}/{made[name]}")
    return list(probes.values())


def _probes(draft: KindDraft) -> Iterator[_Probe]:
    fields, (base, *others) = draft.rules["fields"], samples()[draft.name]
    plainest, in_doubt = base, doubts(fields)
    for name in (name for name in fields if fields[name].get("required")):
        plainest = next(({name: s[name]} for s in others if name in s), {}) | plainest
    for number, sample in enumerate([{}, *others]):
        body = plainest | sample
        met = places(fields, body)
        rules = [rule for rule in met if rule in in_doubt]
        choices = (range(len(in_doubt[rule][FORMS].choices)) for rule in rules)
        variants = [dict(zip(rules, each, strict=True)) for each in itertools.product(*choices)]
        yield from (_Probe(draft=draft, sample=number, body=body, forms=each) for each in variants)
        for rule, place in met.items():
            if place[0] not in sample or place[0] in base or at(fields, rule).get("required"):
                continue
            # A field that goes with another, as a server does with its tools, is emptied alone.
            whole = body if place[1:] else plainest | {place[0]: sample[place[0]]}
            if empty := emptied(whole, place):
                for each in variants:
                    yield _Probe(draft=draft, sample=number, body=empty, forms=each, empty=rule)


def _block(name: str, probe: _Probe, table: Table) -> hcl.Block:
    draft = copy.deepcopy(probe.draft)
    for rule, choice in probe.forms.items():
        _choose(at(draft.rules["fields"], rule), choice)
    table = replace(table, kinds={draft.name: draft.typed()})
    body, fields = dict(probe.body), table.kinds[draft.name].fields
    # A case's reference is an object wherever the attribute can take one.
    if "agent" in body and fields["agent"].text:
        body["agent"] = body["agent"]["id"]
    mapper = Mapper(name, {name: Resource(draft.name, body)}, table)
    return block_of(mapper, mapper.keys(body, fields, ()))


def _files(blocks: Mapping[str, hcl.Block], table: Table) -> dict[str, str]:
    return {"main.tf": hcl.module(table, list(blocks.values()))}


def _finds_a_demand(draft: KindDraft, probes: list[_Probe]) -> bool:
    """Mark the field without which the provider refuses to plan the plainest body."""
    own = [probe for probe in probes if probe.draft is draft and not probe.empty]
    if not all(probe.refused for probe in own if probe.sample == 0):
        return False
    for probe in own:
        added = samples()[draft.name][probe.sample].keys() - samples()[draft.name][0].keys()
        if probe.found and len(added) == 1:
            draft.rules["fields"][added.pop()]["required"] = True
            return True
    return False


def _amend(draft: KindDraft, probes: list[_Probe]) -> None:
    fields = draft.rules["fields"]
    if probes and not any(probe.found for probe in probes):
        said = f", and it said: {probes[0].error}" if probes[0].error else ""
        draft.obstacles.append(f"the provider created no sample on the simulator{said}")
        return
    paused = [probe.found or {} for probe in probes if "status" in probe.body]
    if paused and not any(found.get("status") == "paused" for found in paused):
        fields["status"] = {"unsupported": _NOT_PAUSED.format(fields["status"].get("to", "status"))}
    working = [(probe.sample, probe.forms) for probe in probes if probe.found]
    empties = [probe for probe in probes if probe.empty and (probe.sample, probe.forms) in working]
    for pointer in {p.empty for p in empties} - {p.empty for p in empties if not p.refused}:
        at(fields, pointer)["omit_empty"] = True
    for pointer, rule in doubts(fields).items():
        tried, key = [probe for probe in probes if pointer in probe.forms], str(pointer[0])
        if arrived := [p for p in tried if p.found and holds(p.found.get(key), p.body[key])]:
            _choose(rule, min(probe.forms[pointer] for probe in arrived))
        elif tried:
            _decline(rule, "no sample reached the simulator as it was written")
        elif rule.get("json") and not rule[FORMS].is_described:
            _decline(rule, "it could not be tried")


def _choose(rule: RuleData, choice: int) -> None:
    for key in rule[FORMS].choices[0]:
        del rule[key]
    rule |= rule[FORMS].choices[choice]


def _decline(rule: RuleData, why: str) -> None:
    forms = rule[FORMS]
    rule.clear()
    rule["unsupported"] = _NOT_JSON.format(forms.attribute, why)
    if forms.is_required:
        rule |= {"to": forms.attribute, "required": True}
