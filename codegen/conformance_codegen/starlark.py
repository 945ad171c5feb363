"""Writes Starlark as buildifier lays it out."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import jinja2

_ESCAPES = {code: f"\\{code:03o}" for code in range(32)} | str.maketrans(
    {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
)


def render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


def literal(value: object, indent: int = 4) -> str:
    """Write a value that starts on a line with this indent."""
    inner = indent + 4
    if isinstance(value, dict) and value:
        items = [f"{literal(key)}: {literal(value[key], inner)}" for key in sorted(value)]
        return _block("{", items, "}", indent)
    if isinstance(value, list) and value:
        items = [literal(item, inner) for item in value]
        if len(items) == 1 and "\n" not in items[0]:
            return f"[{items[0]}]"
        return _block("[", items, "]", indent)
    if isinstance(value, str):
        return '"' + value.translate(_ESCAPES) + '"'
    return repr(value)


def one_line(value: object) -> str:
    """Write a value on one line, which buildifier allows in a .bzl file."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{literal(k)}: {one_line(value[k])}" for k in sorted(value)) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(one_line, value)) + "]"
    return literal(value)


def _block(opening: str, items: list[str], closing: str, indent: int) -> str:
    lines = "".join(f"{' ' * (indent + 4)}{item},\n" for item in items)
    return f"{opening}\n{lines}{' ' * indent}{closing}"


@cache
def _templates() -> "jinja2.Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"starlark": literal, "one_line": one_line}
    return environment
