"""`conformance generate` beside that of the first release, on cases that both can read."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .measuring import CHECKOUT, Cost, measure, ratio, write_corpus
from .releases import command_of, unpack

_RELEASE = "9cc0ed821630107c80ab52a18805444f9a3a6e61"
_CASES = 1000


def against_the_first_release(folder: Path) -> Iterator[str]:
    release, root = unpack(_RELEASE, folder / "release"), folder / "module"
    write_corpus(root, _CASES, source=release / "cases")

    def generate(code: Path) -> Cost:
        for generated in root.rglob("BUILD.bazel"):
            generated.unlink()
        return measure(*command_of(code, folder), "generate", cwd=root)

    # Each side's first run compiles its modules.
    generate(release)
    generate(CHECKOUT)
    yield f"over that of {_RELEASE[:7]}, " + ratio(
        partial(generate, CHECKOUT), partial(generate, release)
    )
