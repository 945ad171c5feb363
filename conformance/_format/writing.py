"""Writes JSON data as YAML that reads back the same, with no optional dependency."""

import re
from typing import Any

import yaml

_WORDS = re.compile(r"[A-Za-z$][\w $./()\[\]{}=,-]*", re.ASCII)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.Node:
        # PyYAML quotes by YAML 1.1, which takes for text some words that are numbers in 1.2.
        style = None if _WORDS.fullmatch(text) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def to_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=100)
