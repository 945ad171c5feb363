"""What the reconcile family does in a live run, against a simulator on loopback."""

import contextlib
import dataclasses

import httpx
import pytest

from conformance import NotFound, RemoteError, ToolError, Verdict
from conformance._base.http import Response
from tests.live.conftest import loopback_only, service  # noqa: F401 - these are fixtures
from tests.support.cli import cli
from tests.support.hosted import hosted as hosting
from tests.support.reconcile import CREDENTIAL, VAULT, outcome, points
from tests.support.scripted import Scripted

PAGE = Response(200, {"content-type": "text/html"}, b"<html>Please sign in</html>")
AUTH = {"type": "static_bearer", "mcp_server_url": "https://a.example.com/", "token": "a"}


@pytest.fixture
def hosted(request):
    return request.getfixturevalue("service")


@pytest.mark.parametrize("token", ["qzx", 'long "quoted" qzx'])
def test_a_trace_holds_no_write_only_value(tmp_path, hosted, token):
    resources = VAULT + CREDENTIAL.replace("token: one", f"token: '{token}'")
    steps = "- expect: {remote: {login: {display_name: Other}}}"
    kept = tmp_path / "kept"
    result = outcome(tmp_path, resources, steps, live=hosted.live, artifacts=kept)
    assert points(result) == [(1, "remote")]
    assert any(b"qzx" in request.body for request in hosted.requests)
    (trace,) = kept.rglob("http.jsonl")
    assert "qzx" not in trace.read_text() + repr(result.requests)
    assert result.inputs
    assert "qzx" not in repr(result)
    assert not [file for file in kept.rglob("*") if file.is_file() and b"qzx" in file.read_bytes()]
    assert hosted.occupied() == []


@pytest.mark.parametrize("method", ["POST", "GET"])
def test_a_page_in_place_of_json_is_a_clear_error(tmp_path, hosted, method):
    def intercept(_, request, forward):
        return PAGE if request.method == method and "vaults" in request.path else forward(request)

    hosted.intercept = intercept
    result = outcome(tmp_path, VAULT, "- {}", live=hosted.live)
    assert result.verdict is Verdict.ERRORED
    assert "JSON" in result.reason
    assert "Error" not in result.reason
    if hosted.occupied() or method == "GET":
        assert f"conformance sweep --run {result.run_id}" in result.reason


@pytest.mark.parametrize("status", [200, 404])
def test_a_page_in_place_of_one_read_is_not_held_against_the_tool(tmp_path, hosted, status):
    def plan(session, flags):
        hosted.intercept = lambda *_: dataclasses.replace(PAGE, status=status)
        with contextlib.suppress(httpx.TransportError):
            session.http("GET", "/v1/vaults")
        hosted.intercept = None
        raise ToolError("unreadable reply")

    result = outcome(tmp_path, VAULT, "- {}", Scripted(plan=plan), live=hosted.live)
    assert result.verdict is Verdict.ERRORED
    assert "HTML in place of JSON" in result.reason


def test_the_runners_client_refuses_a_page_and_finds_a_credential_by_its_vault(hosted):
    vault = hosted.create("vaults", display_name="safe")["id"]
    login = hosted.create(f"vaults/{vault}/credentials", auth=AUTH)["id"]
    with hosted.objects() as remote:
        with pytest.raises(NotFound):
            remote.get("vault_credential", login)
        remote.ledger.parents |= dict.fromkeys((login, login[:-2] + "AA"), vault)
        remote.destroy("vault_credential", login)
        assert remote.get("vault_credential", login)["archived_at"]
        with pytest.raises(NotFound):
            remote.get("vault_credential", login[:-2] + "AA")
        hosted.intercept = lambda *_: PAGE
        with pytest.raises(RemoteError, match="HTML in place of JSON"):
            remote.get("vault", vault)
        hosted.intercept = lambda *_: Response(200, {}, b"OK")
        with pytest.raises(RemoteError, match="not the API's JSON"):
            remote.get("vault", vault)


def test_the_runner_waits_for_an_archive_to_show_where_an_active_object_has_no_such_key(tmp_path):
    with hosting(tmp_path, read_lag=0.2) as lagging, lagging.objects() as remote:
        store = remote.create("memory_store", {"name": "notes"})
        assert "archived_at" not in remote.get("memory_store", store)
        remote.destroy("memory_store", store)
        assert remote.get("memory_store", store)["archived_at"]


def test_a_tool_cannot_add_a_credential_to_a_vault_of_another_run(tmp_path, hosted):
    def apply(session, flags):
        session.http("POST", f"/v1/vaults/{theirs}/credentials", json={"auth": AUTH})
        session.real.apply(flags)

    theirs = hosted.create("vaults", display_name="theirs")["id"]
    result = outcome(tmp_path, VAULT, "- {}", Scripted(apply=apply), live=hosted.live)
    assert points(result) == [(1, "requests")]
    assert hosted.service.snapshot()["vault_credential"] == []


def test_a_sweep_removes_the_credentials_of_a_leftover_vault(tmp_path, hosted):
    run_id = outcome(tmp_path, VAULT, "- {}").run_id
    vault = hosted.create("vaults", display_name=f"cf-{run_id}-safe")["id"]
    login = hosted.create(f"vaults/{vault}/credentials", auth=AUTH)["id"]
    swept = cli("sweep", "--run", run_id, "--yes", *hosted.access)
    assert swept.out.startswith(f"vault_credential {login}")
    assert hosted.occupied() == []
