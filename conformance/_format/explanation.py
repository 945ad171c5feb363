"""Turns JSON Schema errors into messages that say what is wrong, with a hint."""

from collections.abc import Iterable, Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from conformance._format.values import choose_from, grouped, show
from conformance._format.violation import Violation

_TYPES = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "a mapping",
    "string": "text",
}
_BOUNDS = {
    "minLength": "needs at least {} character(s)",
    "maxLength": "is over the limit of {} characters; shorten it",
    "minItems": "needs at least {} item(s)",
    "maxItems": "is over the limit of {} items; remove some",
    "minProperties": "needs at least {} key(s)",
    "maxProperties": "is over the limit of {} key(s); remove some",
    "minimum": "must be at least {}",
    "exclusiveMinimum": "must be more than {}",
    "maximum": "must be at most {}",
    "pattern": "must match {}",
    "uniqueItems": "lists an item twice; keep only one",
}
_CHOICES = ("const", "enum")


def explain(schema: dict[str, Any], data: Any) -> list[Violation]:
    return list(_explain_all(Draft202012Validator(schema).iter_errors(data)))


def _explain_all(errors: Iterable[ValidationError]) -> Iterator[Violation]:
    for error in errors:
        yield from _explain(error)


def _explain(error: Any) -> Iterator[Violation]:
    pointer, keyword, value = tuple(error.absolute_path), error.validator, error.instance
    # `errorMessage` is the keyword that editors show, too.
    own_words = error.schema.get("errorMessage") if isinstance(error.schema, dict) else None
    if keyword == "additionalProperties":
        known = error.schema.get("properties", {})
        for key in value.keys() - known.keys():
            hint = choose_from(key, known)
            yield Violation((*pointer, key), f"unknown key {key!r}; {hint}", keyword)
    elif keyword == "required":
        for key in set(error.validator_value) - value.keys():
            yield Violation(pointer, f"{key!r} is missing; add it", keyword)
    elif "propertyNames" in error.absolute_schema_path:
        message = f"the key {_brief(value)} {own_words or _sentence(error)}"
        yield Violation((*pointer, value), message, "propertyNames")
    elif own_words:
        yield Violation(pointer, f"{_brief(value)} {own_words}", keyword)
    elif keyword == "anyOf":
        yield from _explain_union(error)
    else:
        yield Violation(pointer, _sentence(error), keyword)


def _sentence(error: Any) -> str:
    if error.validator == "type":
        return _wrong_type([error])
    if error.validator in _CHOICES:
        return _wrong_choice([error])
    if error.validator in _BOUNDS:
        return _BOUNDS[error.validator].format(error.validator_value)
    return str(error.message)


def _explain_union(error: Any) -> Iterator[Violation]:
    """Explain only the branch that the author meant: the one whose type and tag fit."""
    branches = list(grouped(error.context, lambda cause: cause.relative_schema_path[0]).values())
    for excludes, word in ((_is_wrong_type, _wrong_type), (_is_wrong_tag, _wrong_choice)):
        fitting = [causes for causes in branches if not any(map(excludes, causes))]
        if not fitting:
            reasons = [next(filter(excludes, causes)) for causes in branches]
            pointer = tuple(reasons[0].absolute_path)
            alike = [reason for reason in reasons if tuple(reason.absolute_path) == pointer]
            yield Violation(pointer, word(alike), "anyOf")
            return
        branches = fitting
    yield from min((list(_explain_all(causes)) for causes in branches), key=len)


def _is_wrong_type(cause: Any) -> bool:
    return cause.validator == "type" and not cause.relative_path


def _is_wrong_tag(cause: Any) -> bool:
    if cause.relative_path:
        return cause.validator == "const" and len(cause.relative_path) == 1
    return cause.validator in _CHOICES


def _listed(errors: list[Any]) -> list[Any]:
    values = [error.validator_value for error in errors]
    return [item for value in values for item in (value if isinstance(value, list) else [value])]


def _wrong_type(errors: list[Any]) -> str:
    value, wanted = errors[0].instance, dict.fromkeys(_listed(errors))
    if value is None:
        hint = "; give it a value, or remove it"
    elif "string" in wanted and isinstance(value, int | float):
        hint = "; put it in quotes"
    elif "array" in wanted and not isinstance(value, dict):
        hint = f"; write [{_brief(value)}]"
    else:
        hint = ""
    return f"must be {' or '.join(_TYPES[name] for name in wanted)}, not {_brief(value)}{hint}"


def _wrong_choice(errors: list[Any]) -> str:
    value = errors[0].instance
    return f"{_brief(value)} is not allowed here; {choose_from(value, set(_listed(errors)))}"


def _brief(value: Any) -> str:
    if isinstance(value, dict | list) and value:
        return "a mapping" if isinstance(value, dict) else "a list"
    text = show(value)
    return text if len(text) <= 60 else f"{text[:57]}..."
