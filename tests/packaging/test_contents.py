"""What the wheel and the sdist hold."""

import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def build(source, target, out):
    argv = [sys.executable, "-m", "hatchling", "build", "--target", target, "--directory", out]
    subprocess.run(argv, cwd=source, check=True, capture_output=True)
    [built] = out.iterdir()
    return built


def names_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return set(archive.namelist())


def files_of(folder):
    files = (path for path in (ROOT / folder).rglob("*") if path.is_file())
    return {str(path.relative_to(ROOT)) for path in files if "__pycache__" not in path.parts}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return names_in(build(ROOT, "wheel", tmp_path_factory.mktemp("wheel")))


def test_the_wheel_is_the_package_and_the_cases_and_nothing_of_bazel(wheel):
    cases = {name for name in files_of("cases") if not name.endswith("/BUILD.bazel")}
    shipped = {f"conformance/_shipped/{name}" for name in cases - {"cases/conformance.yaml"}}
    assert "conformance/_shipped/cases/tiers.json" in shipped
    installed = {name for name in wheel if ".dist-info/" not in name}
    packages = files_of("adapters/conformance_adapters") | files_of("codegen/conformance_codegen")
    beside = {name.partition("/")[2] for name in packages}
    assert installed == files_of("conformance") | beside | shipped
    assert not [name for name in wheel if name.endswith((".bazel", ".bzl"))]


def test_the_sdist_builds_the_same_wheel(wheel, tmp_path):
    with tarfile.open(build(ROOT, "sdist", tmp_path / "sdist")) as archive:
        archive.extractall(tmp_path / "source", filter="data")
    [source] = (tmp_path / "source").iterdir()
    assert names_in(build(source, "wheel", tmp_path / "wheel")) == wheel
