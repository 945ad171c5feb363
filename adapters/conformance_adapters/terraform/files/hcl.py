"""Writes `main.tf`. Only an `Expression` is ever syntax; every string stays text."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from conformance_adapters.terraform.tables.table import Table

if TYPE_CHECKING:
    import jinja2

_PLAIN_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]*")
_KEYWORDS = {"for", "null", "true", "false"}
# `$${` would do, except before a placeholder: once `{run}` is filled in, both dollars would stay.
_NEEDS_ESCAPE = re.compile(r'["\\\x00-\x1f\x7f]|[$%](?=[$%{])')
_SHORT_ESCAPES = {'"': r"\"", "\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"}
_WIDTH = 80
GATE_TYPE = "terraform_data"
"""Terraform's own resource, whose output is unknown until it is applied. It is no case's."""


@dataclass(frozen=True)
class Expression:
    source: str


@dataclass(frozen=True)
class Encoded:
    """A value for an attribute that takes a JSON string."""

    value: Any


@dataclass(frozen=True)
class Heredoc:
    """The same, with the JSON written out, in another spacing and order than `jsonencode`'s."""

    value: Any


@dataclass(frozen=True)
class Later:
    """A value that is unknown until the resource `gate` has been created."""

    value: Any
    gate: str


@dataclass(frozen=True)
class Nested:
    """An object to be written as a nested block, or a list of them."""

    value: Any


@dataclass(frozen=True)
class Block:
    type: str
    name: str
    attributes: Mapping[str, Any]
    create_before_destroy: bool


def identifier(name: str) -> str:
    """Escape a logical name, which may hold dots and begin with a digit as Terraform's may not."""
    return name if _PLAIN_NAME.fullmatch(name) else "_" + name.replace("_", "__").replace(".", "_-")


def logical_name(name: str) -> str:
    if not name.startswith("_"):
        return name
    return re.sub(r"_([_-])", lambda match: "_" if match[1] == "_" else ".", name[1:])


def module(table: Table, blocks: Sequence[Block], gates: Sequence[str] = ()) -> str:
    return _template().render(table=table, blocks=blocks, gates=gates, gate_type=GATE_TYPE)


def body(attributes: Mapping[str, Any], indent: str = "  ") -> str:
    """Return the lines between a block's braces."""
    lines = []
    for name, value in attributes.items():
        if isinstance(value, Nested):
            for entry in value.value if isinstance(value.value, list) else [value.value]:
                lines.append(f"{indent}{name} {{\n{body(entry, f'{indent}  ')}{indent}}}\n")
        else:
            lines.append(f"{indent}{name} = {literal(value, indent)}\n")
    return "".join(lines)


def literal(value: Any, indent: str = "  ") -> str:
    if isinstance(value, Expression):
        return value.source
    if isinstance(value, Encoded):
        return f"jsonencode({literal(value.value, indent)})"
    if isinstance(value, Heredoc):
        return f"(<<-JSON\n{indent}  {_json(value.value, f'{indent}  ')}\n{indent}JSON\n{indent})"
    if isinstance(value, Later):
        return f"({GATE_TYPE}.{value.gate}.output ? {literal(value.value, indent)} : null)"
    if isinstance(value, str):
        return f'"{_NEEDS_ESCAPE.sub(_escape, value)}"'
    inner = f"{indent}  "
    if isinstance(value, list):
        return _enclose("[]", [literal(item, inner) for item in value], indent)
    if isinstance(value, dict):
        pairs = [f"{_key(key)} = {literal(item, inner)}" for key, item in value.items()]
        return _enclose("{}", pairs, indent)
    return json.dumps(value)


def _json(value: Any, indent: str) -> str:
    """Return the text of a template. The escapes of a quoted string are JSON's own too."""
    if isinstance(value, Expression | Encoded):
        return f"${{jsonencode({literal(value, indent)})}}"
    if not isinstance(value, dict | list) or not value:
        return literal(value)
    inner = f"{indent}  "
    if isinstance(value, list):
        brackets, lines = "[]", [_json(item, inner) for item in value]
    else:
        keys = sorted(value, reverse=True)
        brackets, lines = "{}", [f"{literal(key)}: {_json(value[key], inner)}" for key in keys]
    return f"{brackets[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{brackets[1]}"


def _escape(match: re.Match[str]) -> str:
    return _SHORT_ESCAPES.get(match[0], f"\\u{ord(match[0]):04x}")


def _key(key: str) -> str:
    return key if _PLAIN_NAME.fullmatch(key) and key not in _KEYWORDS else literal(key)


def _enclose(brackets: str, items: list[str], indent: str) -> str:
    line = ", ".join(items)
    if len(line) > _WIDTH or "\n" in line:
        line = "".join(f"\n{indent}  {item}," for item in items) + f"\n{indent}"
    return f"{brackets[0]}{line}{brackets[1]}"


@cache
def _template() -> "jinja2.Template":
    import jinja2

    environment = jinja2.Environment(
        undefined=jinja2.StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    environment.filters |= {"hcl": literal, "body": body}
    return environment.from_string(Path(__file__).with_name("main.tf.j2").read_text())
