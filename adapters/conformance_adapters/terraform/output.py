"""Reads what Terraform says in JSON. Anything unforeseen is an `AdapterError`."""

import contextlib
import json
from collections.abc import Iterator, Mapping
from typing import Any

from conformance import Action, AdapterError, Completed, ToolError
from conformance._format.values import walk
from conformance_adapters.messages import last_words
from conformance_adapters.terraform.hcl import logical_name
from conformance_adapters.terraform.table import Table

Json = Mapping[str, Any]

_ACTIONS = {
    "create": Action.CREATE,
    "update": Action.UPDATE,
    "replace": Action.REPLACE,
    "delete": Action.DESTROY,
}
# Terraform's verdicts on the provider or on the references, which name no resource.
_REFUSALS = ("Provider produced", "Provider returned", "Cycle")
_BREAKDOWNS = ("Plugin ", "Request cancelled", "Unsupported plugin", "Failed to save state")


@contextlib.contextmanager
def reading(what: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise AdapterError(f"cannot read {what}: {error!r}") from error


def messages(done: Completed) -> list[Json]:
    """The stream of a command that succeeded. Otherwise raises what its diagnostics say."""
    # Bytes: a string would also be split at separators that JSON allows inside its own strings.
    lines = [line for line in done.stdout_bytes.splitlines() if line.strip()]
    with reading(f"Terraform's -json output {last_words(done.stdout + done.stderr)!r}"):
        stream = [json.loads(line) for line in lines]
        errors = [
            message["diagnostic"]
            for message in stream
            if message["type"] == "diagnostic" and message["diagnostic"]["severity"] == "error"
        ]
        if errors:
            raise _failure(errors, stream)
    if done.exit_code:
        said = last_words(done.stderr) or "no message"
        raise AdapterError(f"Terraform exited with {done.exit_code}, no diagnostic: {said}")
    return stream


def _failure(errors: list[Json], stream: list[Json]) -> ToolError | AdapterError:
    """A fault of the rendering, the table or the launch is no evidence about the tool."""
    # A resource that left the files has no block for its diagnostic to point at.
    at_work = any(message["type"] in ("refresh_start", "apply_start") for message in stream)
    failed = [m["hook"]["resource"]["addr"] for m in stream if m["type"] == "apply_errored"]
    lines, evidence = [], True
    for error in errors:
        summary = error["summary"]
        name = _resource_name(error.get("address") or (failed[0] if len(failed) == 1 else ""))
        lines.append(": ".join(filter(None, (name, summary, error.get("detail")))))
        refusal = name or summary.startswith(_REFUSALS) or (at_work and "range" not in error)
        if not refusal or summary.startswith(_BREAKDOWNS):
            evidence = False
    return (ToolError if evidence else AdapterError)("\n".join(sorted(lines)))


def _resource_name(address: str) -> str:
    return "" if address.startswith("provider[") else logical_name(address.partition(".")[2])


def actions(stream: list[Json]) -> dict[str, Action]:
    """By logical name, checked against the plan's own summary."""
    with reading("the plan"):
        changes = [message["change"] for message in stream if message["type"] == "planned_change"]
        found = [
            (logical_name(change["resource"]["resource_name"]), _ACTIONS[change["action"]])
            for change in changes
            if change["action"] != "noop"
        ]
        summaries = [m["changes"] for m in stream if m["type"] == "change_summary"]
        summed = [[summary[key] for key in ("add", "change", "remove")] for summary in summaries]
    verbs = [action for _, action in found]
    counted = [
        verbs.count(Action.CREATE) + verbs.count(Action.REPLACE),
        verbs.count(Action.UPDATE),
        verbs.count(Action.DESTROY) + verbs.count(Action.REPLACE),
    ]
    if summed != [counted]:
        raise AdapterError(
            f"the plan lists {counted} to add, change and remove, but its summary says {summed}"
        )
    planned: dict[str, Action] = {}
    for name, action in found:
        # A name that changes its kind is two resources to Terraform.
        planned[name] = Action.REPLACE if name in planned else action
    return planned


def updated_fields(shown: Completed, table: Table) -> dict[str, tuple[str, ...]]:
    """From `show -json` of a plan: the body fields of each update, by logical name."""
    rules = {rule.resource: rule for rule in table.kinds.values()}
    fields = {}
    with reading(f"the saved plan ({last_words(shown.stderr) or 'no message'})"):
        plan = json.loads(shown.stdout_bytes)
        configured = {
            resource["address"]: resource.get("expressions", {})
            for resource in plan["configuration"]["root_module"]["resources"]
        }
        for resource in plan["resource_changes"]:
            if resource["change"]["actions"] == ["update"]:
                rule = rules[resource["type"]]
                touched = _touched(resource["change"], configured[resource["address"]])
                fields[logical_name(resource["name"])] = tuple(
                    sorted(field for field in rule.fields if rule.attribute(field) in touched)
                )
    return fields


def _touched(change: Json, configured: Json) -> set[str]:
    before, after = change["before"], change["after"]
    unknown = {
        attribute
        for attribute, marks in change["after_unknown"].items()
        if any(mark is True for _, mark in walk(marks))
    }
    differing = {name for name in {*before, *after} if before.get(name) != after.get(name)}
    # An optional attribute that is also computed can turn unknown without being configured.
    return (differing - unknown) | (unknown & set(configured))


def state_ids(state: bytes) -> dict[str, str]:
    with reading("terraform.tfstate"):
        data = json.loads(state)
        if data["version"] != 4:
            raise AdapterError(f"terraform.tfstate has version {data['version']}, and not 4")
        return {
            logical_name(resource["name"]): instance["attributes"]["id"]
            for resource in data["resources"]
            for instance in resource["instances"]
            if resource["mode"] == "managed" and "deposed" not in instance
        }
