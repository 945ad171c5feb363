"""Real Bazel, on a workspace of the test's own."""

import contextlib
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from conformance import Result, read_results
from tests.support.cli import cli

CHECKOUT = Path(__file__).parents[2]

_MODULE = (
    *(".bazelignore", ".bazelrc", ".bazelversion", "BUILD.bazel", "MODULE.bazel"),
    *("adapters", "cases", "codegen", "conformance", "pyproject.toml", "requirements", "tools"),
    "examples/monorepo",
)
_SUMMARY = re.compile(
    r"^(@?\S*//\S+) +(\(cached\) )?(PASSED|FAILED|SKIPPED|TIMEOUT|NO STATUS)", re.M
)


def copy_module(target: Path) -> Path:
    """What a clone holds of the Bazel module."""
    for name in _MODULE:
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        if (CHECKOUT / name).is_dir():
            junk = shutil.ignore_patterns("__pycache__", "bazel-*")
            shutil.copytree(CHECKOUT / name, target / name, ignore=junk)
        else:
            shutil.copy(CHECKOUT / name, target / name)
    return target


@dataclass
class Invocation:
    code: int
    output: str

    @property
    def statuses(self) -> dict[str, str]:
        return {label: status for label, _, status in _SUMMARY.findall(self.output)}

    @property
    def executed(self) -> set[str]:
        return {
            label
            for label, cached, status in _SUMMARY.findall(self.output)
            if not cached and status != "SKIPPED"
        }

    def ok(self) -> "Invocation":
        assert self.code == 0, self.output
        return self


class Workspace:
    """Has a Bazel server of its own, until the `with` block ends."""

    def __init__(self, root: Path, output_base: Path, version: str | None = None):
        self.root = root
        self._startup = [f"--output_base={output_base}", "--nohome_rc", "--max_idle_secs=900"]
        self._env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("ANTHROPIC_", "BAZEL_REAL", "USE_BAZEL_VERSION"))
        } | ({"USE_BAZEL_VERSION": version} if version else {})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.bazel("clean", "--expunge")

    def start(self, *arguments, env=None) -> subprocess.Popen:
        return subprocess.Popen(
            [CHECKOUT / "tools" / "bazel", *self._startup, *arguments],
            cwd=self.root,
            env=self._env | (env or {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )

    def bazel(self, *arguments, env=None) -> Invocation:
        process = self.start(*arguments, env=env)
        output, _ = process.communicate()
        return Invocation(process.returncode, output)

    def shell(self, script: str) -> Invocation:
        """Run a script as CI does, which ends at a command that fails. `bazel` is this one."""
        bazel = shlex.join([str(CHECKOUT / "tools" / "bazel"), *self._startup])
        done = subprocess.run(
            ["sh", "-ec", f'exec 2>&1; bazel() {{ {bazel} "$@"; }}\n{script}'],
            cwd=self.root,
            env=self._env,
            stdout=subprocess.PIPE,
            text=True,
            check=False,
        )
        return Invocation(done.returncode, done.stdout)

    def test(self, *arguments, env=None) -> Invocation:
        return self.bazel("test", "--noshow_progress", *arguments, env=env)

    def generate(self, *arguments) -> None:
        self.bazel("run", *(arguments or ["//:generate"])).ok()

    def results(self, label: str) -> list[Result]:
        """Return what a test filed, from Bazel 9's folder or Bazel 7's archive."""
        outputs = self.logs(label) / "test.outputs"
        if not (outputs / "outputs.zip").exists():
            return read_results(outputs / "results.json")
        with tempfile.TemporaryDirectory() as folder:
            shutil.unpack_archive(outputs / "outputs.zip", folder)
            return read_results(Path(folder, "results.json"))

    def logs(self, label: str) -> Path:
        return self.root / "bazel-testlogs" / label.removeprefix("//").replace(":", "/")

    @contextlib.contextmanager
    def changed(self, files: dict[str, str | None]):
        """Files have this text, or are gone, until the block ends."""
        paths = {self.root / name: text for name, text in files.items()}
        before = {path: path.read_text() if path.exists() else None for path in paths}
        try:
            _write(paths)
            yield
        finally:
            _write(before)

    @contextlib.contextmanager
    def regenerated(self, files: dict[str, str | None], suite: str):
        """Change files, and generate the suite's BUILD file for them, until the block ends."""
        build_file = f"{suite}/BUILD.bazel"
        old = self.read(build_file) if (self.root / build_file).exists() else None
        with self.changed({build_file: old, **files}):
            outcome = cli("generate", self.root / suite)
            assert outcome.code == 0, outcome.err
            yield

    def read(self, name: str) -> str:
        return (self.root / name).read_text()


def _write(files: dict[Path, str | None]) -> None:
    for path, text in files.items():
        if text is None:
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
