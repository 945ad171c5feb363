"""Promises about the package's shape."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import conformance

PACKAGE = Path(conformance.__file__).parent
RELEASED_NAMES = """
    Action Adapter AdapterError Case Command Completed ConformanceError Context Desired Exchange
    Failure Flags InvalidInput Live NotFound Options Plan Planned Problem Ref Remote RemoteError
    Resource Result Session SetupError ToolError Unsupported UsageError Verdict describe exit_code
    load load_adapter load_file read_results run shipped_cases write_results
""".split()  # noqa: SIM905


def imports(*parts):
    sources = [
        path
        for part in parts
        for path in PACKAGE.glob(part if ".py" in part else f"{part}/**/*.py")
    ]
    assert sources
    nodes = [node for path in sources for node in ast.walk(ast.parse(path.read_bytes()))]
    return {
        f"{getattr(node, 'module', '')}.{alias.name}".lstrip(".")
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }


@pytest.mark.parametrize(
    ("parts", "forbidden"),
    [
        (["_engine", "_format", "_live", "_reconcile", "_reports"], ["_adapters", "_mutants"]),
        (["_simulator"], ["_reconcile", "_adapters"]),
        (["_reconcile/remote.py", "_reconcile/kinds.py"], ["_simulator"]),
        (["_adapters"], ["_simulator", "_reconcile.remote", "_reconcile.kinds.KINDS"]),
    ],
)
def test_who_may_not_import_whom(parts, forbidden):
    prefixes = tuple(f"conformance.{name}" for name in forbidden)
    assert [name for name in imports(*parts) if name.startswith(prefixes)] == []


def test_the_public_names():
    assert sorted(conformance.__all__) == sorted(RELEASED_NAMES)
    for name in RELEASED_NAMES:
        assert getattr(conformance, name)


def test_validating_loads_no_heavy_library():
    script = "import sys, conformance as c; c.load(c.shipped_cases()); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"httpx", "jinja2", "jsonschema", "rich", "hypothesis"}.isdisjoint(loaded)


def test_the_body_schemas_are_fresh(tmp_path):
    subprocess.run(
        [sys.executable, PACKAGE.parent / "tools/refresh_schemas.py", tmp_path], check=True
    )
    shipped = {
        path.name: path.read_text() for path in (PACKAGE / "_reconcile/schemas").glob("*.json")
    }
    fresh = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert shipped == fresh, "run .venv/bin/python tools/refresh_schemas.py"
