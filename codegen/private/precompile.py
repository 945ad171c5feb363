"""Copies files into a folder, Python sources as bytecode: runfiles are read-only, so a test
that imported sources would compile them on every run.

Usage: precompile.py OUT [SOURCE NAME]...
"""

import py_compile
import shutil
import sys
from pathlib import Path


def main(out: str, *pairs: str) -> None:
    for source, name in zip(pairs[::2], pairs[1::2], strict=True):
        target = Path(out, name)
        target.parent.mkdir(parents=True, exist_ok=True)
        # The scripts in a case's folder of files are its data.
        if target.suffix == ".py" and ".files/" not in name:
            mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
            if not py_compile.compile(source, f"{target}c", name, invalidation_mode=mode):
                sys.exit(1)
        else:
            shutil.copyfile(source, target)


if __name__ == "__main__":
    main(*sys.argv[1:])
