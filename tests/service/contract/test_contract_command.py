"""`conformance contract`, with a loopback simulator that demands a key as the live service."""

import contextlib
import signal
import subprocess
import sys

import pytest

from conformance._base.http import DropConnection, LoopbackServer, Response
from conformance._service.contract.checks import BEHAVIOURS
from conformance._service.simulator import Service
from tests.support.cli import cli
from tests.support.simulator import Api

KEY = "sk-canary-0123456789"


@pytest.fixture(autouse=True)
def environment(monkeypatch, tmp_path):
    monkeypatch.setenv("CONFORMANCE_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)


@pytest.fixture
def service():
    return Service(api_key=KEY)


@contextlib.contextmanager
def live(handler):
    with LoopbackServer(handler) as server:
        gate = ["--live", "--credentials", "env", "--base-url", server.url]
        yield ["contract", *gate, "--rate-limit", "1000000,1000000"]


def active(service):
    everything = [each for objects in service.snapshot().values() for each in objects]
    return [each for each in everything if not each.get("archived_at")]


def test_a_whole_live_run_leaves_only_a_bystanders_object(service):
    api = Api()
    api.service = service
    _, bystander = api.send("POST", "vaults", {"display_name": "cf-ours"}, {"x-api-key": KEY})
    with live(service.handle) as command:
        code, out, err = cli(*command)
    assert (code, err.count("\n")) == (0, 1)
    assert err.startswith("left out: ")
    assert out.endswith(f"live service: {sum(not each.costly for each in BEHAVIOURS)} confirmed\n")
    assert active(service) == [bystander]
    assert api.send("GET", "deployment_runs", headers={"x-api-key": KEY}) == (200, {"data": []})


def test_a_check_that_bills_runs_live_only_under_its_full_name(service):
    with live(service.handle) as command:
        assert cli(*command, "--filter", "runs/manual-*").code == 2
        named = cli(*command, "--filter", "runs/manual-run")
    assert (named.code, named.err) == (0, "")
    assert named.out.startswith("confirmed  runs/manual-run\nasked a stand-in on loopback, http")


@pytest.mark.parametrize("status", [200, 400])
@pytest.mark.parametrize("where", ["/v1/models", "/v1/vaults"])
def test_html_in_place_of_json_is_no_finding(service, where, status):
    def portal(request):
        if request.path == where:
            return Response(status, {"content-type": "text/html"}, b"<html>Sign in</html>")
        return service.handle(request)

    with live(portal) as command:
        code, out, err = cli(*command, "--filter", "stores/vault-fields")
    assert code == 3
    assert "HTML in place of JSON" in out + err
    assert ("conformance sweep --run" in err) == (where == "/v1/vaults")


def test_a_key_in_the_environment_starts_nothing(monkeypatch):
    requests = []
    with LoopbackServer(requests.append) as server:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        simulated = cli("contract", "--filter", "lists/paging")
        ungated = cli("contract", "--live")
    assert simulated == (0, "confirmed  lists/paging\nsimulator: 1 confirmed\n", "")
    assert (ungated.code, requests) == (2, [])


def test_a_rejected_key_is_one_error():
    with live(Service(api_key="another").handle) as command:
        code, out, err = cli(*command)
    assert (code, out, err.count("\n")) == (3, "", 1)
    assert "rejected the key" in err


def test_a_filter_that_matches_nothing():
    code, _, err = cli("contract", "--filter", "skill/*")
    assert code == 2
    assert "skills/*" in err


@pytest.mark.parametrize("form", [[], ["--markdown"]])
def test_a_difference_exits_1_and_shows_no_key(service, form):
    def echoing(request):
        if request.path == "/v1/agents":
            return Response.of_json(200, {"seen": f"a|b {request.headers['x-api-key']}"})
        return service.handle(request)

    with live(echoing) as command:
        code, out, _ = cli(*command, "--filter", "wire/agents-need-the-beta", *form)
    assert code == 1
    assert "different" in out
    assert ("a\\|b" if form else "a|b") in out
    assert "canary" not in out


def test_a_create_whose_reply_is_lost_is_found_and_removed(service):
    def dropping(request):
        reply = service.handle(request)
        if (request.method, request.path) == ("POST", "/v1/deployments"):
            raise DropConnection
        return reply

    with live(dropping) as command:
        code, out, _ = cli(*command, "--filter", "deployments/upcoming-runs")
    assert code == 3
    assert out.startswith("unmeasured")
    assert len(service.snapshot()["deployment"]) == 1
    assert active(service) == []


def test_what_cannot_be_removed_is_named(service):
    def keeping(request):
        return Response(403) if request.method == "DELETE" else service.handle(request)

    with live(keeping) as command:
        code, _, err = cli(*command, "--filter", "stores/no-archived-at")
    (store,) = service.snapshot()["memory_store"]
    assert code == 3
    assert f"could not remove memory_stores/{store['id']}" in err
    assert f"sweep --run {store['name'].split('-')[1]}" in err
    assert store["archived_at"]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_while_a_schedule_exists_leaves_nothing(service, number):
    def interrupting(request):
        if (request.method, request.path) == ("POST", "/v1/deployments"):
            process.send_signal(number)
        return service.handle(request)

    with live(interrupting) as command:
        process = subprocess.Popen(
            [sys.executable, "-m", "conformance", *command, "--filter", "deployments/clearing"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            # A shell ignores SIGINT in background jobs, and the command would inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        _, err = process.communicate(timeout=120)
    assert process.returncode == 3
    assert err.startswith("conformance: tearing down")
    assert err.endswith("conformance: interrupted\n")
    assert len(service.snapshot()["deployment"]) == 1
    assert active(service) == []
