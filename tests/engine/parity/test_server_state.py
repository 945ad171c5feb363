"""Parity of reconcilers: the plan and the whole server state."""

import json

from conformance import Action, Options, Planned, load, load_adapter, run, shipped_cases
from tests.support.cases import EVERY_KIND, write_case
from tests.support.cli import cli
from tests.support.scripted import Scripted


def named(name, **methods):
    adapter = Scripted(**methods)
    adapter.name = name
    return adapter


def stamp(session, flags):
    session.real.apply(flags)
    session.http("POST", f"/v1/agents/{session.ids()['writer']}", json={"description": "stamped"})


def hide(session, flags):
    return {} if session.ids() else session.real.plan(flags)


def replace(session, flags):
    return {name: Planned(Action.REPLACE) for name in hide(session, flags)}


TWIN = named("twin")
STAMPER = named("stamper", apply=stamp, plan=hide)
REPLACER = named("replacer", plan=replace)


def parity(path, odd, monkeypatch):
    monkeypatch.setattr("tests.support.scripted.ODD", odd, raising=False)
    monkeypatch.setattr("tests.support.scripted.TWIN", TWIN, raising=False)
    specs = ("reference", "tests.support.scripted:TWIN", "tests.support.scripted:ODD")
    return cli("run", path, "--parity", *(f"--adapter={spec}" for spec in specs))


def test_tools_that_both_pass_can_differ_on_the_server(tmp_path, monkeypatch):
    outcome = parity(write_case(tmp_path), STAMPER, monkeypatch)
    assert outcome.code == 1
    assert "stamper: 1 passed" in outcome.out
    assert "server.writer.description: stamper is the odd one out" in outcome.out


def test_or_in_the_plan(tmp_path, monkeypatch):
    outcome = parity(write_case(tmp_path), REPLACER, monkeypatch)
    assert "plan.writer: replacer is the odd one out" in outcome.out


def observed(*paths):
    results = run(load(*paths), load_adapter("reference"), Options(observe=True, jobs=2))
    return [result.observations for result in results]


def test_ids_become_names_and_order_is_kept(tmp_path):
    (tmp_path / "case.yaml").write_text(EVERY_KIND)
    ((_, second),) = observed(tmp_path)
    assert second["plan"] == {"keys": "replace"}
    assert second["server"]["report"]["agent"] == {
        "type": "agent",
        "id": {"$id": "writer"},
        "version": {"$version": "writer"},
    }
    assert second["server"]["style"]["files"]["ref/terms.md"] == 'Say "sign in".'
    assert second["server"]["notes"]["name"] == "cf-{run}-notes"
    assert second["untracked"] == [{"kind": "vault", "was": "keys", "state": "archived"}]


def test_no_id_or_time_is_left_in_any_kind():
    folders = [shipped_cases() / name for name in ("deployments", "references", "skills")]
    first, second = observed(*folders), observed(*folders)
    assert all(first)
    assert json.dumps(first) == json.dumps(second)
