"""Swaps the names of models in a case, and nothing else in it."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from conformance._base.errors import AdapterError
from conformance._engine.model.case import Case
from conformance._format.pointers import Pointer
from conformance._format.values import map_text, walk

_MODEL_PREFIX = "claude-"
# A body's or an expectation's `model`, which is a name or an object with an `id`.
_MODEL_PLACE = re.compile(r"(^|.*\.)(body|patch|remote)\.(.+\.)?model(\.\$\w+)?(\.id)?(\.\$\w+)?")
# Below these keys the user chooses the words, so `model` may mean anything.
_FREE_FORM = {"metadata", "input_schema"}


def swap_models(case: Case, models: Mapping[str, str]) -> Any:
    """Return the case's data with the swaps made. Raise `AdapterError` if two models become one."""
    if not models:
        return case.data
    names = list(_model_names(case))
    # To swap a name that only expectations hold would change what the case demands.
    given = {name for pointer, name in names if pointer[2:3] != ("expect",)}
    models = {old: new for old, new in models.items() if old in given}
    if not models:
        return case.data
    # Only whole names are swapped: claude-opus-4 is not the start of claude-opus-4-6.
    pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, models))})(?![\w-])")

    def swap(text: str) -> str:
        return pattern.sub(lambda match: models[match[0]], text)

    _refuse_merging({name for _, name in names}, swap)
    return map_text(case.data, swap) if case.models_in_text else _swapped(case.data, (), swap)


def _model_names(case: Case) -> Iterator[tuple[Pointer, str]]:
    for pointer, value in walk(case.data):
        if isinstance(value, str) and case.models_in_text:
            yield from ((pointer, name) for name in re.findall(rf"{_MODEL_PREFIX}[\w-]+", value))
        elif isinstance(value, str) and _is_model(pointer):
            yield pointer, value


def _refuse_merging(names: set[str], swap: Callable[[str], str]) -> None:
    """Refuse to make two models one: a check that tells them apart would lose its meaning."""
    sources: dict[str, str] = {}
    for name in sorted(names):
        if (other := sources.setdefault(swap(name), name)) != name:
            raise AdapterError(
                f"the case tells {other} from {name}, and the swap makes both {swap(name)}; "
                "swap in a model that the case does not use"
            )


def _swapped(value: Any, pointer: Pointer, swap: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _swapped(child, (*pointer, key), swap) for key, child in value.items()}
    if isinstance(value, list):
        return [_swapped(child, (*pointer, index), swap) for index, child in enumerate(value)]
    return swap(value) if isinstance(value, str) and _is_model(pointer) else value


def _is_model(pointer: Pointer) -> bool:
    # The key of an expectation is itself a path.
    keys = re.findall(r"[\w$-]+", " ".join(map(str, pointer)))
    return bool(_MODEL_PLACE.fullmatch(".".join(keys))) and not _FREE_FORM.intersection(keys)
