import pytest

from conformance import read_results
from tests.support.cases import write_case
from tests.support.cli import cli
from tests.support.hosted import KEY, hosted


@pytest.fixture
def service(tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORMANCE_RUNTIME_DIR", str(tmp_path / "runtime"))
    with hosted(tmp_path) as running:
        yield running


def test_a_live_result_says_what_it_met_and_holds_no_key(tmp_path, service):
    case, path = write_case(tmp_path, "- expect: {plan: {}}"), tmp_path / "r.json"
    assert cli("run", case, *service.flags, "--json", path).code == 1
    (result,) = read_results(path)
    assert (result.service, result.on_loopback) == (service.url, True)
    assert f"--base-url={service.url}" in result.reproduce
    assert KEY not in path.read_text()
