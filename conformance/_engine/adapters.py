"""Finds an adapter by what the user calls it. The engine itself imports none."""

import inspect
import os
import pkgutil
import re
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from conformance._base.errors import ConformanceError, InvalidInput, UsageError
from conformance._engine.families import FAMILIES, family
from conformance._engine.implementation import Implementation
from conformance._format.document import read_document
from conformance._format.schema import Schema
from conformance._format.values import choose_from, map_text

MANIFEST_SCHEMA = Schema(Path(__file__).with_name("manifest.schema.json"))
_STDIO = "conformance._families.reconcile.stdio:StdioAdapter"


@cache
def installed_adapters() -> Mapping[str, str]:
    """`module:attribute` by name."""
    from importlib.metadata import entry_points

    return {entry.name: entry.value for entry in entry_points(group="conformance.adapters")}


def load_adapter(spec: str | os.PathLike[str], /, **options: Any) -> Implementation:
    """From an installed name, `module:attribute`, an executable or a manifest.

    `options` are the adapter's keyword arguments.
    """
    spec = os.fspath(spec)
    if spec.endswith((".yaml", ".yml")):
        return _from_manifest(Path(spec), options)
    if re.fullmatch(r"[\w.]+:[\w.]+", spec):
        return _build(spec, spec, options)
    if spec in installed_adapters():
        return _build(spec, installed_adapters()[spec], options)
    if os.sep in spec or Path(spec).is_file():
        return _build(spec, _STDIO, {"command": [str(Path(spec).absolute())], **options})
    raise UsageError(
        f"no adapter is named {spec!r}; {choose_from(spec, installed_adapters())} "
        "(or give module:attribute, the path of an executable, or a manifest)"
    )


def _from_manifest(path: Path, overrides: Mapping[str, Any]) -> Implementation:
    document = read_document(path)
    if isinstance(document.data, dict) and "family" in document.data:
        name = document.data["family"]
        if not isinstance(name, str) or name not in FAMILIES:
            message = f"unknown family {name!r}; {choose_from(name, FAMILIES)}"
            raise InvalidInput([document.problem(("family",), message)])
        return family(name).from_manifest(document, overrides)
    if problems := MANIFEST_SCHEMA.problems(document):
        raise InvalidInput(problems)

    def resolve(text: str) -> str:
        return str(path.absolute().parent / text) if text.startswith(("./", "../")) else text

    data = map_text(document.data, resolve)
    if ("command" in data) == ("uses" in data):
        raise InvalidInput([document.problem((), "give either `command` or `uses`")])
    if data.get("uses", "").endswith((".yaml", ".yml")):
        raise InvalidInput([document.problem(("uses",), "name an adapter, not another manifest")])
    options = {**data.get("options", {}), **overrides}
    if "command" in data:
        adapter = _build(str(path), _STDIO, {"command": data["command"], **options})
    else:
        adapter = load_adapter(data["uses"], **options)
    if "name" in data:
        adapter.name = data["name"]
    if "gate" in data:
        adapter.gate = data["gate"]
    if "known_failures" in data:
        adapter.known_failures = path.parent / data["known_failures"]
    return adapter


def _build(spec: str, target: str, options: Mapping[str, Any]) -> Implementation:
    found = _resolve(spec, target)
    if callable(found):
        signature = inspect.signature(found)
        try:
            signature.bind(**options)
        except TypeError as error:
            known = ", ".join(signature.parameters) or "none"
            raise UsageError(f"{spec}: {error}; its options are: {known}") from error
        try:
            found = found(**options)
        except ConformanceError:
            raise
        except Exception as error:
            raise UsageError(f"{spec}: {type(error).__name__}: {error}") from error
    elif options:
        raise UsageError(f"{spec} is an instance, and takes no options")
    if not isinstance(found, Implementation):
        raise UsageError(f"{spec} is not an adapter; subclass conformance.Adapter")
    return found


def _resolve(spec: str, target: str) -> Any:
    # Last, so that a module in the current folder is found but shadows nothing.
    if spec == target and (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        return pkgutil.resolve_name(target)
    except Exception as error:
        raise UsageError(f"cannot load {spec}: {type(error).__name__}: {error}") from error
