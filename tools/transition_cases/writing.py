"""Writes a case as YAML in which each long value stands once."""

import json
import re
from typing import Any

import yaml

_WORDS = re.compile(r"[A-Za-z$][\w$./ \[\]={}-]*", re.ASCII)
_ONE_LINE = 72
_WORTH_AN_ANCHOR = 120


class _Dumper(yaml.SafeDumper):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._long_values: dict[str, yaml.Node] = {}

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_data(self, data: Any) -> yaml.Node:
        text = json.dumps(data)
        if text in self._long_values:
            return self._long_values[text]
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = len(text) <= _ONE_LINE
        elif isinstance(node, yaml.ScalarNode) and isinstance(data, str):
            # PyYAML writes YAML 1.1, and would leave text such as 1e3 without its quotes.
            node.style = None if _WORDS.fullmatch(data) else '"'
        if len(text) >= _WORTH_AN_ANCHOR:
            self._long_values[text] = node
        return node


def to_yaml(case: dict[str, Any]) -> str:
    return yaml.dump(case, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
