"""What a skill's own files say about it, for adapters that must know it while rendering."""

import re
from collections.abc import Mapping

import yaml

_FRONTMATTER = re.compile(r"\ufeff?---\r?\n(.*?)^---\s*$", re.DOTALL | re.MULTILINE)
_LABEL_KEYS = ("display_name", "display_title", "title", "name")
# Braces are YAML syntax, so placeholders go through the parser as private-use characters.
_MASKS = {"{run}": "\U0010fff0", "{far-month}": "\U0010fff1"}


def frontmatter_label(files: Mapping[str, str]) -> str | None:
    """The display name that SKILL.md gives, if it gives one."""
    match = _FRONTMATTER.match(files.get("SKILL.md", ""))
    text = match[1] if match else ""
    for placeholder, mask in _MASKS.items():
        text = text.replace(placeholder, mask)
    try:
        keys = yaml.load(text, yaml.BaseLoader)
    except yaml.YAMLError:
        return None
    label = next(filter(None, map(keys.get, _LABEL_KEYS)), None) if isinstance(keys, dict) else None
    if not isinstance(label, str):
        return None
    for placeholder, mask in _MASKS.items():
        label = label.replace(mask, placeholder)
    return label
