"""Usage: .venv/bin/python -m tools.transition_cases [--check]"""

import argparse
import sys
from pathlib import Path

from conformance._format.values import grouped
from tools.transition_cases import agents, deployments, others
from tools.transition_cases.story import case_of
from tools.transition_cases.whole_kinds import import_case, spelling_case
from tools.transition_cases.writing import to_yaml

FOLDER = Path(__file__).resolve().parents[2] / "cases"
COMMAND = ".venv/bin/python -m tools.transition_cases"


HEADER = f"# Written by `{COMMAND}`. Do not edit.\n"


def texts() -> dict[str, str]:
    """Return the content of each case file, by its path in the suite."""
    groups = (*agents.GROUPS, *deployments.GROUPS, *others.GROUPS)
    cases = {f"transitions/{group.file_stem}": case_of(group) for group in groups}
    for kind, own in grouped(groups, lambda group: group.kind).items():
        stem = kind.replace("_", "-")
        cases[f"spellings/{stem}"] = spelling_case(kind, own)
        cases[f"imports/{stem}-fields"] = import_case(kind, own)
    return {f"{path}.yaml": HEADER + to_yaml(case) for path, case in cases.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description="Write the cases that go through each field.")
    parser.add_argument("--check", action="store_true", help="fail if they are stale")
    check = parser.parse_args().check
    wanted = texts()
    every = {
        p.relative_to(FOLDER).as_posix(): p.read_text("utf-8") for p in FOLDER.glob("*/*.yaml")
    }
    found = {name: text for name, text in every.items() if text.startswith(HEADER)}
    stale = sorted(name for name in {*wanted, *found} if wanted.get(name) != found.get(name))
    for name in stale:
        if check:
            print(f"cases/{name} is stale; run {COMMAND}", file=sys.stderr)
        elif name in wanted:
            (FOLDER / name).write_text(wanted[name], encoding="utf-8")
        else:
            (FOLDER / name).unlink()
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
