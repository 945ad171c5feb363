"""Promises about the package's shape."""

import subprocess
import sys
from pathlib import Path

import conformance

PACKAGE = Path(conformance.__file__).parent


def test_the_public_names():
    for name in conformance.__all__:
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
        path.name: path.read_text()
        for path in (PACKAGE / "_families/reconcile/cases/schemas").glob("*.json")
    }
    fresh = {path.name: path.read_text() for path in tmp_path.iterdir()}
    assert shipped == fresh, "run .venv/bin/python tools/refresh_schemas.py"
