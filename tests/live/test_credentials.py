"""Workspace ids, bearer tokens and the service's retry hints."""

import dataclasses

import pytest

from conformance import RemoteError
from conformance._base.http import Response
from tests.live.sweeping import sweep_flags
from tests.support.cases import write_case
from tests.support.cli import cli
from tests.support.hosted import KEY


def test_the_workspace_is_named_on_every_request(tmp_path, service, monkeypatch):
    def demand_workspace(_, request, forward):
        headers = dict(request.headers)
        if headers.pop("anthropic-workspace-id", None) != "wrkspc_01A":
            return Response.of_json(400, {"error": {"message": "anthropic-workspace-id: required"}})
        return forward(dataclasses.replace(request, headers=headers))

    service.intercept = demand_workspace
    case = write_case(tmp_path)
    assert "ANTHROPIC_WORKSPACE_ID" in cli("run", case, *service.flags).err
    monkeypatch.setenv("ANTHROPIC_WORKSPACE_ID", "wrkspc_01A")
    assert cli("run", case, *service.flags).code == 0
    assert cli("sweep", *sweep_flags(service)).code == 0


@pytest.mark.parametrize("source", ["env", "file"])
def test_a_token_goes_as_a_bearer_with_its_beta(tmp_path, service, monkeypatch, source):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", KEY)
    service.key_file.write_text(f"Bearer {KEY}\n")
    flags = ["--credentials=env"] if source == "env" else []
    assert cli("run", write_case(tmp_path), *service.flags, *flags).code == 0
    for request in service.requests:
        assert request.headers["authorization"] == f"Bearer {KEY}"
        assert "x-api-key" not in request.headers
        assert request.headers["anthropic-beta"].split(",").count("oauth-2025-04-20") == 1


def test_a_login_token_is_known_by_its_prefix(service):
    service.key_file.write_text("sk-ant-oat01-unknown")
    assert cli("sweep", *sweep_flags(service)).code == 3
    assert service.requests[0].headers["authorization"] == "Bearer sk-ant-oat01-unknown"


@pytest.mark.parametrize(
    ("status", "headers", "is_repeated"),
    [
        (429, {"retry-after-ms": "1", "retry-after": "3600"}, True),
        (429, {"retry-after-ms": "1", "x-should-retry": "false"}, False),
        (500, {"x-should-retry": "false"}, False),
        (409, {"retry-after-ms": "1", "x-should-retry": "true"}, True),
        (409, {}, False),
    ],
)
def test_the_retry_hints_are_obeyed(service, status, headers, is_repeated):
    for at in (1, 2):
        service.requests.clear()
        service.intercept = lambda n, request, forward, at=at: (
            Response(status, headers) if n == at else forward(request)
        )
        assert cli("sweep", *sweep_flags(service)).code == (0 if is_repeated else 3)


def test_no_hint_repeats_a_write_that_may_have_landed(service):
    id = service.create("vaults", display_name="keys")["id"]
    service.intercept = lambda *_: Response(500, {"x-should-retry": "true"})
    with service.objects() as remote, pytest.raises(RemoteError):
        remote.update("vault", id, {"display_name": "other"}, {})
    assert [request.method for request in service.requests].count("POST") == 1
