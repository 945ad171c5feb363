"""Finds an adapter by what the user calls it. The engine itself imports none."""

import copy
import importlib.machinery
import importlib.util
import inspect
import os
import pkgutil
import re
import sys
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, get_args

from conformance._base.errors import ConformanceError, InvalidInput, SetupError, UsageError
from conformance._engine.family.families import FAMILIES, family
from conformance._engine.model.implementation import Gate, Implementation
from conformance._engine.model.shipped import is_shipped_list
from conformance._format.document import read_document
from conformance._format.schema import Schema
from conformance._format.values import choose_from, map_text

MANIFEST_SCHEMA = Schema(Path(__file__).with_name("manifest.schema.json"))
_STDIO = "conformance._families.reconcile.adapters.stdio:StdioAdapter"
_COMMON_OPTIONS = {"name", "gate", "known_failures"}


@cache
def installed_adapters() -> Mapping[str, str]:
    """Return the `module:attribute` of each installed adapter, by name."""
    from importlib.metadata import entry_points

    return {entry.name: entry.value for entry in entry_points(group="conformance.adapters")}


def load_adapter(spec: str | os.PathLike[str], /, **options: Any) -> Implementation:
    """Load an adapter from an installed name, `module:attribute`, an executable or a manifest.

    `options` are its keyword arguments. Every adapter also takes `name`, `gate` and
    `known_failures`.
    """
    spec = os.fspath(spec)
    if isinstance(options.get("known_failures"), os.PathLike):
        options["known_failures"] = os.fspath(options["known_failures"])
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
    if "known_failures" in data:
        data["known_failures"] = path.parent / data["known_failures"]
    return configure(adapter, {**data, **overrides})


def rename(adapter: Implementation, name: str) -> None:
    """Give the adapter another name. What cases say of its own name still applies to it."""
    # A stdio adapter learns its own name by starting, which loading must not cause.
    declared = inspect.getattr_static(adapter, "name", "")
    own = declared if isinstance(declared, str) else ""
    if name != own:
        adapter.original_name = adapter.original_name or own
        adapter.name = name


def configure(adapter: Implementation, settings: Mapping[str, Any]) -> Implementation:
    """Apply those of the settings that every adapter takes."""
    if "name" in settings:
        rename(adapter, settings["name"])
    if "gate" in settings:
        if settings["gate"] not in get_args(Gate):
            raise UsageError(f"unknown gate; {choose_from(settings['gate'], get_args(Gate))}")
        adapter.gate = settings["gate"]
    if settings.get("known_failures"):
        if adapter.known_failures and is_shipped_list(adapter.known_failures):
            adapter.shipped_failures = Path(adapter.known_failures)
        adapter.known_failures = Path(settings["known_failures"])
    return adapter


def _build(spec: str, target: str, options: Mapping[str, Any]) -> Implementation:
    try:
        found = _resolve(spec, target)
        if callable(found):
            return _call(spec, found, options)
    except (Exception, KeyboardInterrupt):
        raise
    except BaseException as error:
        raise SetupError(f"{spec} tried to end the run while it loaded: {error!r}") from error
    if options.keys() - _COMMON_OPTIONS:
        raise UsageError(f"{spec} is an instance, and takes no options")
    # The module's own instance may serve under another name in the same run.
    return (
        configure(copy.copy(_checked(spec, found)), options) if options else _checked(spec, found)
    )


def _call(spec: str, factory: Callable[..., object], options: Mapping[str, Any]) -> Implementation:
    signature = inspect.signature(factory)
    takes_any = any(p.kind is p.VAR_KEYWORD for p in signature.parameters.values())
    withheld = set() if takes_any else _COMMON_OPTIONS - signature.parameters.keys()
    own = {key: value for key, value in options.items() if key not in withheld}
    try:
        signature.bind(**own)
    except TypeError as error:
        known = ", ".join([*signature.parameters, *sorted(withheld)])
        raise UsageError(f"{spec}: {error}; its options are: {known}") from error
    try:
        made = factory(**own)
    except ConformanceError:
        raise
    except Exception as error:
        raise UsageError(f"{spec}: {type(error).__name__}: {error}") from error
    return configure(_checked(spec, made), {key: options[key] for key in options.keys() - own})


def _checked(spec: str, found: object) -> Implementation:
    if not isinstance(found, Implementation):
        raise UsageError(f"{spec} is not an adapter; subclass conformance.Adapter")
    return found


def _resolve(spec: str, target: str) -> Any:
    try:
        if spec == target:
            _import_from_here(re.split("[.:]", target)[0])
        return pkgutil.resolve_name(target)
    except Exception as error:
        is_missing = isinstance(error, ModuleNotFoundError)
        hint = "; install it, or put its folder on PYTHONPATH" if is_missing else ""
        raise UsageError(f"cannot load {spec}: {type(error).__name__}: {error}{hint}") from error


def _import_from_here(name: str) -> None:
    """Import a module or package of the current folder, unless it would shadow an installed one."""
    if name in sys.modules or importlib.util.find_spec(name):
        return
    if found := importlib.machinery.PathFinder.find_spec(name, [str(Path.cwd())]):
        module = sys.modules[name] = importlib.util.module_from_spec(found)
        try:
            if found.loader:
                found.loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
