"""Command cases and shell targets for tests."""

import json
import textwrap


def write_target(folder, name="sh", script='eval "$1"', **settings):
    """A target that runs `script`, which by default runs the step's one argument."""
    manifest = {"schema": 1, "family": "command", "name": name, **settings}
    manifest.setdefault("command", ["/bin/sh", "-c", script, name])
    path = folder / f"{name}.adapter.yaml"
    path.write_text(json.dumps(manifest))
    return path


def write_command_case(folder, text, name="case.yaml"):
    path = folder / name
    path.write_text(f"schema: 1\nfamily: command\nname: a sample\n{textwrap.dedent(text).lstrip()}")
    return path
