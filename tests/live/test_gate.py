import pytest

from conformance._base.http import Response
from tests.support.cases import write_case
from tests.support.cli import cli
from tests.support.hosted import KEY


@pytest.fixture
def case(tmp_path):
    return write_case(tmp_path)


def test_a_key_in_the_environment_starts_nothing(case, service, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    monkeypatch.setenv("ANTHROPIC_BASE_URL", service.url)
    assert cli("run", case).code == 0
    assert cli("run", case, "--live").code == 2
    assert cli("run", case, "--credentials", "env").code == 2
    assert cli("sweep").code == 2
    assert service.requests == []

    assert cli("run", case, "--live", "--credentials", "env").code == 0
    assert service.requests
    assert service.occupied() == []


@pytest.mark.parametrize(
    ("key", "message"), [("", "holds none"), ("sk-ant-some-other-key", "rejected the key: 401")]
)
def test_a_bad_key_is_one_error(tmp_path, service, monkeypatch, key, message):
    for name in "abc":
        write_case(tmp_path, name=f"cases/{name}.yaml")
    monkeypatch.setenv("ANTHROPIC_API_KEY", key)
    code, out, err = cli(
        "run", tmp_path / "cases", "--live", "--credentials=env", f"--base-url={service.url}"
    )
    assert (code, out) == (3, "")
    assert message in err
    assert len(err.splitlines()) == 1


@pytest.mark.parametrize("content", [KEY, f"\ufeff{KEY}\r\n", f"  {KEY}\n\n"])
def test_a_key_file_as_people_save_it(case, service, content):
    service.key_file.write_bytes(content.encode())
    assert cli("run", case, *service.flags).code == 0


@pytest.mark.parametrize(
    "content", [f"ANTHROPIC_API_KEY={KEY}".encode(), f'"{KEY}"'.encode(), KEY.encode("utf-16")]
)
def test_a_key_file_with_more_than_the_key_is_refused_unseen(case, service, content):
    service.key_file.write_bytes(content)
    code, _, err = cli("run", case, *service.flags)
    assert code == 3
    assert "the key alone" in err
    assert KEY not in err


def test_a_key_given_in_place_of_a_file_is_not_repeated(case):
    code, _, err = cli("run", case, "--live", "--credentials", KEY)
    assert code == 3
    assert "never the key" in err
    assert KEY not in err


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("http://service.invalid", "use https"),
        ("http://127.0.0.1.service.invalid", "use https"),
        ("service.invalid", "malformed"),
        ("https://user:hunter2@service.invalid", "no user, password"),
        ("https://service.invalid/v1/", "ends in /v1"),
    ],
)
def test_an_unsafe_base_url_is_refused_before_any_connection(
    case, service, monkeypatch, url, message
):
    monkeypatch.setattr("httpx.Client", None)
    code, _, err = cli("run", case, "--live", "--credentials", service.key_file, "--base-url", url)
    assert code == 2
    assert message in err
    assert "hunter2" not in err


def test_an_unreachable_service_is_a_setup_error(case, service):
    code, _, err = cli("run", case, "--live", "--credentials", service.key_file)
    assert code == 3
    assert "check the base URL" in err


def test_a_redirect_is_not_followed_with_the_key(case, service):
    service.intercept = lambda *_: Response(307, {"location": f"{service.url}/elsewhere"})
    assert cli("run", case, *service.flags).code == 3
    assert [request.path for request in service.requests] == ["/v1/models"]


def test_a_case_that_needs_the_simulator_does_not_run_live(tmp_path, service):
    case = write_case(tmp_path, "- expect: {requests: [{action: create, count: 1}]}")
    code, out, _ = cli("run", case, *service.flags)
    assert code == 3
    assert "SKIPPED" in out
    assert "needs the simulator" in out
