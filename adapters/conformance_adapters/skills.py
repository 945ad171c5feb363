"""What a skill's own files say about it, for adapters that must know it while rendering."""

import re
from collections.abc import Mapping
from functools import lru_cache

import yaml

_FRONTMATTER = re.compile(r"\ufeff?\s*---\r?\n(.*?)^---\s*$", re.DOTALL | re.MULTILINE)
_LABEL_KEYS = ("display_name", "display_title", "title", "name")
# Braces are YAML syntax, so placeholders go through the parser as private-use characters.
_MASKS = {"{run}": "\U0010fff0", "{far-month}": "\U0010fff1"}


def frontmatter_label(files: Mapping[str, str | bytes]) -> str | None:
    """Return the display name that SKILL.md gives, if it gives one."""
    return _first_of(_LABEL_KEYS, files)


def frontmatter_name(files: Mapping[str, str | bytes]) -> str | None:
    """Return the `name` that SKILL.md gives, if it gives one."""
    return _first_of(("name",), files)


def _first_of(wanted: tuple[str, ...], files: Mapping[str, str | bytes]) -> str | None:
    content = files.get("SKILL.md")
    match = _FRONTMATTER.match(content) if isinstance(content, str) else None
    return _first_in(wanted, match[1] if match else "")


# Each step of a case asks again, and parsing costs more than the rest of its rendering.
@lru_cache(maxsize=8)
def _first_in(wanted: tuple[str, ...], text: str) -> str | None:
    for placeholder, mask in _MASKS.items():
        text = text.replace(placeholder, mask)
    try:
        keys = yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError:
        return None
    value = next(filter(None, map(keys.get, wanted)), None) if isinstance(keys, dict) else None
    if not isinstance(value, str):
        return None
    for placeholder, mask in _MASKS.items():
        value = value.replace(mask, placeholder)
    return value
