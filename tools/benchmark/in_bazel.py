"""The rows that run Bazel, in a module of their own that depends on this checkout."""

import contextlib
import shlex
import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

from .measuring import CHECKOUT, CONFORMANCE, Cost, measure, ratio, write_corpus

_MODULE = f"""\
bazel_dep(name = "rules_conformance", version = "0.1.0")
local_path_override(module_name = "rules_conformance", path = "{CHECKOUT}")
"""
_BASELINES = """\
load("@rules_conformance//codegen:defs.bzl", "python_binary")
load(":baselines.bzl", "script_test")
python_binary(name = "python", srcs = ["start.py"], main = "start")
[script_test(name = "noop%d" % n) for n in range({count})]
[script_test(name = "httpx%d" % n, program = ":python", tags = ["block-network"]) for n in range({count})]
"""  # noqa: E501

Bazel = Callable[..., Cost]


@contextlib.contextmanager
def _workspace(folder: Path, count: int) -> Iterator[tuple[Bazel, list[str]]]:
    """With the labels of `count` cases. Those that inject faults are left out: they sleep."""
    root = folder / "module"
    paths = write_corpus(root, count, calm_only=True)
    (root / "MODULE.bazel").write_text(_MODULE)
    # A sandbox has a /tmp of its own, which would hide a checkout that lies there.
    mount = shlex.quote(f"--sandbox_add_mount_pair={CHECKOUT}")
    (root / ".bazelrc").write_text(f"build {mount}\n")
    (root / "BUILD.bazel").write_text(_BASELINES.format(count=count))
    (root / "start.py").write_text("import httpx\n")
    shutil.copy(Path(__file__).with_name("baselines.bzl.in"), root / "baselines.bzl")
    measure(CONFORMANCE, "generate", cwd=root)

    def bazel(*arguments: str) -> Cost:
        return measure(
            CHECKOUT / "tools/bazel", f"--output_base={folder}/out", *arguments, cwd=root
        )

    try:
        yield bazel, [f"//cases/{path.parent.name}:{path.stem}" for path in paths]
    finally:
        bazel("clean", "--expunge")


def validation_targets(folder: Path) -> Iterator[str]:
    with _workspace(folder, 500) as (bazel, cases):

        def cold(labels: list[str]) -> Cost:
            bazel("clean")
            return bazel("test", *labels)

        noops = [f"//:noop{n}" for n in range(len(cases))]
        # Fetches Python, and warms Bazel's own code.
        cold(cases + noops)
        yield ratio(lambda: cold(cases), lambda: cold(noops))


def reference_target(folder: Path) -> Iterator[str]:
    with _workspace(folder, 94) as (bazel, cases):
        ours = [f"{case}.reference" for case in cases]
        bare = [f"//:httpx{n}" for n in range(len(cases))]
        bazel("test", *ours, *bare)
        again = ("test", "--nocache_test_results")
        yield ratio(lambda: bazel(*again, *ours), lambda: bazel(*again, *bare))
