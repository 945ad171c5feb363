"""Usage: .venv/bin/python -m tools.transition_cases [--check]"""

import argparse
import sys
from pathlib import Path

from tools.transition_cases import agents, deployments, others
from tools.transition_cases.story import case_of
from tools.transition_cases.writing import to_yaml

FOLDER = Path(__file__).resolve().parents[2] / "cases" / "transitions"
COMMAND = ".venv/bin/python -m tools.transition_cases"


def texts() -> dict[str, str]:
    """Return the content of each case file, by file name."""
    header = f"# Written by `{COMMAND}`. Do not edit.\n"
    groups = (*agents.GROUPS, *deployments.GROUPS, *others.GROUPS)
    return {f"{group.file_stem}.yaml": header + to_yaml(case_of(group)) for group in groups}


def main() -> int:
    parser = argparse.ArgumentParser(description="Write the cases in cases/transitions.")
    parser.add_argument("--check", action="store_true", help="fail if they are stale")
    check = parser.parse_args().check
    wanted = texts()
    found = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.yaml")}
    stale = sorted(name for name in {*wanted, *found} if wanted.get(name) != found.get(name))
    for name in stale:
        if check:
            print(f"cases/transitions/{name} is stale; run {COMMAND}", file=sys.stderr)
        elif name in wanted:
            (FOLDER / name).write_text(wanted[name], encoding="utf-8")
        else:
            (FOLDER / name).unlink()
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
