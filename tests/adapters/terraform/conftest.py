"""A Terraform session whose commands get scripted output."""

import contextlib

import pytest

from conformance import load_adapter
from conformance_adapters.terraform.tables.table import shipped_tables
from tests.support.scripted_context import ScriptedContext


@pytest.fixture
def context(tmp_path):
    (workdir := tmp_path / "cf-some-run" / "work").mkdir(parents=True)
    return ScriptedContext(workdir)


@pytest.fixture
def session(context, tmp_path):
    table = tmp_path / "table.yaml"
    table.write_text(shipped_tables()["modus-agendi"].read_text().replace("reattach:", "# "))
    adapter = load_adapter("terraform", binary="true", provider=table, provider_binary="true")
    with contextlib.closing(adapter.start(context)) as session:
        yield session
