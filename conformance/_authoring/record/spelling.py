"""Writes JSON data as YAML that a person might have written."""

import io
import json
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

_FLOW_WIDTH = 64


def to_yaml(data: Any, *, flow: bool = False) -> str:
    """Return block style, with short collections on one line. With `flow`, all is on one line."""
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 1 << 30
    yaml.brace_single_entry_mapping_in_flow_sequence = True
    yaml.representer.add_representer(
        type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    text = io.StringIO()
    yaml.dump(_styled(data, flow, 0), text)
    return text.getvalue()


def _styled(value: Any, flow: bool, depth: int) -> Any:
    if isinstance(value, str):
        return _styled_text(value, flow)
    if not isinstance(value, dict | list):
        return value
    short = len(json.dumps(value)) <= _FLOW_WIDTH - 2 * depth and "\\n" not in json.dumps(value)
    # A list of mappings at the top, such as the steps, gets a line for each.
    table = depth == 1 and isinstance(value, list) and any(isinstance(v, dict) for v in value)
    flow = flow or (depth > 0 and short and not table)
    styled: Any
    if isinstance(value, dict):
        pairs = value.items()
        styled = CommentedMap(
            (_styled_text(k, True), _styled(v, flow, depth + 1)) for k, v in pairs
        )
    else:
        styled = CommentedSeq(_styled(item, flow, depth + 1) for item in value)
    if flow:
        styled.fa.set_flow_style()
    return styled


def _styled_text(text: str, flow: bool) -> Any:
    # libyaml, which reads the cases, is stricter than YAML 1.2 about `?` and `:` in flow style.
    if text.isprintable() and not (flow and {"?", ":"} & set(text)):
        return text
    lines = text.removesuffix("\n").split("\n")
    tidy = all(line.isprintable() and line == line.rstrip() for line in lines)
    if not flow and len(lines) > 1 and tidy and lines[0][:1].strip() and lines[-1]:
        return LiteralScalarString(text)
    return DoubleQuotedScalarString(text)
