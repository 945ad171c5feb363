"""Takes the paths of the machine that ran a case out of what is meant for other people."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from conformance._engine.model.shipped import SHIPPED, SHIPPED_ORIGIN, shipped_cases
from conformance._engine.results.result import SUCCESS, Result

ELSEWHERE = "PATH/TO"
_ABSOLUTE = re.compile(r"(?:(?<=file://)|(?<![\w/.:~*<})\]-]))/(?:[\w.@+~-]+/)+([\w.@+~-]*)")
# A path in a command is a word of its own, or the value of a flag or an option.
_LOCAL_WORD = re.compile(r"(?s)((?:[^=/]*=)*(?:\w+:)?)((?:/(?!/)|~/|\.\./).*)")


def portable_command(result: Result) -> str:
    """Return the command that reproduces the result, as another machine would need it."""
    words = (word for word in result.reproduce if not word.startswith("--artifacts="))
    return shlex.join(_case_path(result) if w == result.path else _word(w) for w in words)


def _case_path(result: Result) -> str:
    path = Path(result.path)
    is_in_a_wheel = "_shipped" in path.parts
    is_here = path.resolve().is_relative_to(shipped_cases().resolve())
    if result.origin == SHIPPED_ORIGIN or is_in_a_wheel or is_here:
        return f"{SHIPPED}/{result.case.removeprefix('cases/')}{path.suffix}"
    return _word(result.path)


def _word(word: str) -> str:
    local = _LOCAL_WORD.fullmatch(word)
    return f"{local[1]}{ELSEWHERE}/{Path(local[2]).name}" if local else word


def without_local_paths(words: str, result: Result) -> str:
    """Shorten each absolute path to its last part, unless it is the API's or the case's data."""
    data = "\n".join(_data(result))

    def shortened(path: re.Match[str]) -> str:
        is_data = path[0].startswith("/v1/") or path[0].rstrip(".") in data
        return path[0] if is_data else f"{ELSEWHERE}/{path[1]}"

    if Path(result.path).is_absolute():
        words = words.replace(result.path, _case_path(result))
    return _ABSOLUTE.sub(shortened, words)


def _data(result: Result) -> Iterator[str]:
    for run in filter(None, (result.run_of(""), *result.variations)):
        yield from (run.case, *run.steps, *run.triggers, *run.inputs.values())
    for request in result.requests:
        yield from (request.target, request.request, request.response)
    yield from (failure.expected or "" for failure in result.failures)
    # A path with no resource is into what the tool printed, and an error is the tool's words too.
    values = (f for f in result.failures if f.resource and f.path and f.expected != SUCCESS)
    yield from (failure.actual or "" for failure in values)
