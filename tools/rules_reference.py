"""Writes docs/reference/rules.md from the documentation in the rules' own .bzl files.

Stardoc would need the Bazel Central Registry. Starlark's syntax is a subset of Python's, so this
reads the files with `ast`.

Usage: python -m tools.rules_reference
"""

import ast
import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
PAGE = CHECKOUT / "docs/reference/rules.md"

_PUBLIC_FILES = ("defs.bzl", "repositories.bzl")
_OPENING = """\
# Reference of the Bazel rules

`python -m tools.rules_reference` writes this page from the rules' own documentation. For a guide,
see [monorepo.md](../monorepo.md).
"""


@dataclass(frozen=True)
class Parameter:
    name: str
    default: str
    doc: str


def format_page() -> str:
    parts = [_OPENING]
    for public in _PUBLIC_FILES:
        parts.append(f"## `@rules_conformance//codegen:{public}`\n")
        for name, file in sorted(_exports(CHECKOUT / "codegen" / public)):
            doc, parameters = _describe(name, ast.parse(file.read_text()))
            rows = "".join(f"| `{p.name}` | {p.default} | {p.doc} |\n" for p in parameters)
            table = f"| attribute | default | meaning |\n| --- | --- | --- |\n{rows}"
            parts.append(f"### `{name}`\n\n{doc}\n\n{table}")
    return "\n".join(parts)


def _exports(file: Path) -> Iterator[tuple[str, Path]]:
    """Yield each name that a public file loads, with the private file that defines it."""
    for statement in ast.parse(file.read_text()).body:
        match statement:
            case ast.Expr(value=ast.Call(func=ast.Name(id="load"), args=[label]) as call):
                source = CHECKOUT / ast.literal_eval(label).lstrip("/").replace(":", "/")
                yield from ((ast.literal_eval(word.value), source) for word in call.keywords)


def _describe(name: str, module: ast.Module) -> tuple[str, list[Parameter]]:
    values: dict[str, ast.expr] = {}
    for statement in module.body:
        match statement:
            case ast.FunctionDef() if statement.name == name:
                return _describe_macro(statement)
            case ast.Assign(targets=[ast.Name(id=variable)], value=value):
                values[variable] = value
    rule = _keywords(values[name])
    parameters = sorted(_attributes(rule["attrs"], values), key=lambda each: each.name)
    return inspect.cleandoc(ast.literal_eval(rule["doc"])), parameters


def _describe_macro(macro: ast.FunctionDef) -> tuple[str, list[Parameter]]:
    doc, _, arguments = (ast.get_docstring(macro) or "").partition("\n\nArgs:\n")
    docs = dict(re.findall(r"(?m)^  ([\w*]+): (.*(?:\n    .*)*)", arguments))
    names = [argument.arg for argument in macro.args.args]
    defaults = dict(zip(reversed(names), reversed(macro.args.defaults), strict=False))
    parameters = [
        Parameter(name, _code(defaults.get(name), "required"), " ".join(docs[name].split()))
        for name in names
    ]
    if rest := macro.args.kwarg:
        parameters.append(Parameter(f"**{rest.arg}", "", docs[f"**{rest.arg}"]))
    return doc, parameters


def _attributes(node: ast.expr, values: dict[str, ast.expr]) -> Iterator[Parameter]:
    """Yield the public attributes. Those that a file loads from another are all private."""
    match node:
        case ast.BinOp(left=left, right=right):
            yield from _attributes(left, values)
            yield from _attributes(right, values)
        case ast.Name(id=name) if name in values:
            yield from _attributes(values[name], values)
        case ast.Dict():
            for key, value in zip(node.keys, node.values, strict=True):
                name = ast.literal_eval(key) if key else "_"
                if not name.startswith("_"):
                    words = _keywords(value)
                    default = _code(
                        words.get("default"), "required" if "mandatory" in words else ""
                    )
                    doc = " ".join(ast.literal_eval(words["doc"]).split())
                    yield Parameter(name, default, doc)


def _keywords(call: ast.expr) -> dict[str | None, ast.expr]:
    return {word.arg: word.value for word in call.keywords} if isinstance(call, ast.Call) else {}


def _code(node: ast.expr | None, otherwise: str) -> str:
    return "`" + ast.unparse(node).replace("'", '"') + "`" if node else otherwise


if __name__ == "__main__":
    PAGE.write_text(format_page())
