"""Prints, as JSON, what a program can use of whichever `conformance` this Python imports."""

import contextlib
import enum
import inspect
import io
import json
import re
import runpy
import sys
from importlib.metadata import entry_points

import conformance


def parameters(function):
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [[each.name, each.kind.name, each.default is not each.empty] for each in found]


def describe(name, value):
    if isinstance(value, enum.EnumMeta):
        yield from ((f"{name}.{member.name}={member.value}", []) for member in value)
        return
    yield name, parameters(value)
    if inspect.isclass(value):
        for member in [*dir(value), *getattr(value, "__dataclass_fields__", ())]:
            if not member.startswith("_"):
                yield f"{name}.{member}", parameters(getattr(value, member, None))
        for base in value.__mro__[1:]:
            if base.__name__ in conformance.__all__ and issubclass(value, Exception):
                yield f"{name} is a {base.__name__}", []


def help_of(*command):
    sys.argv = ["conformance", *command, "--help"]
    with contextlib.redirect_stdout(io.StringIO()) as text, contextlib.suppress(SystemExit):
        runpy.run_module("conformance", run_name="__main__")
    return text.getvalue()


def command_lines():
    for command in re.findall(r"(?m)^    (\w+) ", help_of()):
        usage = help_of(command).partition("\n\n")[0]
        choices = ",".join(re.findall(r"\{([\w,-]+)\}", usage)).split(",")
        for word in [*re.findall(r"--[\w-]+", usage), *choices, ""]:
            yield f"{command} {word}"


def pytest_options():
    class Parser:
        def getgroup(self, *_):
            return self

        def addoption(self, name, *_, **__):
            names.append(name)

        addini = addoption

    names = []
    entry_points(group="pytest11")["conformance"].load().pytest_addoption(Parser())
    return names


if __name__ == "__main__":
    exported = {name: getattr(conformance, name) for name in conformance.__all__}
    callables = dict(item for name, value in exported.items() for item in describe(name, value))
    surface = {
        "callables": callables,
        "abstract": sorted(
            f"{name}.{method}"
            for name in ("Adapter", "Session")
            for method in exported[name].__abstractmethods__
        ),
        "commands": list(command_lines()),
        "pytest": pytest_options(),
        "adapters": sorted(entry_points(group="conformance.adapters").names),
        "kinds": sorted(conformance.Adapter.kinds),
    }
    print(json.dumps(surface))
