"""Parity compares bytes, and not some spelling of them."""

import sys

import pytest

from tests.support.cli import cli
from tests.support.commands import write_command_case, write_target

POST = (
    "import os, sys, urllib.request as r; "
    "r.build_opener(r.ProxyHandler({})).open(sys.argv[1], os.fsencode(sys.argv[2]))"
)
PLACES = {
    "stdout": 'printf %s "$v"',
    "stderr": 'printf %s "$v" >&2',
    "content": 'printf %s "$v" >file',
    "name": 'touch "$v"',
    "link": 'ln -s "$v" link',
    "body": f"'{sys.executable}' -S -c '{POST}' \"$1\" \"$v\"",
}


def parity(folder, step, script, *values):
    case = write_command_case(folder, f"steps: [{step}]")
    targets = [
        write_target(folder, f"tool{n}", f"v=$(printf '{value}'); {script}")
        for n, value in enumerate(values)
    ]
    return cli("run", case, "--parity", *(f"--adapter={target}" for target in targets))


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize(
    ("other", "code"), [(r"\377", 0), (r"\\xff", 1), (r"\376", 1), ("ÿ", 1), ("\ufffd", 1)]
)
def test_a_byte_equals_only_itself(tmp_path, place, other, code):
    step = "{args: ['{server-url}'], server: [{body: ok}]}" if place == "body" else "{args: []}"
    outcome = parity(tmp_path, step, PLACES[place], r"\377", other)
    assert outcome.code == code, outcome
    assert "tool0: 1 passed\ntool1: 1 passed" in outcome.out


@pytest.mark.parametrize(("other", "code"), [(' "abc" ', 0), ("abc", 1)])
def test_json_text_is_not_the_same_as_bare_text(tmp_path, other, code):
    outcome = parity(tmp_path, "{compare: json}", PLACES["stdout"], '"abc"', other)
    assert outcome.code == code, outcome
