"""Writes a project's name, version and entry points as `importlib.metadata` reads them.

Usage: entry_points.py PYPROJECT METADATA ENTRY_POINTS
"""

import sys
import tomllib
from pathlib import Path


def main(pyproject: Path, metadata: Path, entry_points: Path) -> None:
    project = tomllib.loads(pyproject.read_text("utf-8"))["project"]
    metadata.write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    with entry_points.open("w") as out:
        for group, entries in project["entry-points"].items():
            out.write(f"[{group}]\n")
            out.writelines(f"{name} = {value}\n" for name, value in entries.items())


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
