import pytest

from conformance import read_results
from tests.support.cases import WRITER, write_case
from tests.support.cli import cli
from tests.support.hosted import KEY, hosted

NEAR_SCHEDULE = """\
  sandbox: {kind: environment, body: {name: "cf-{run}-sandbox"}}
  hourly:
    kind: deployment
    body:
      name: cf-{run}-hourly
      agent: {$ref: writer}
      environment_id: {$ref: sandbox}
      initial_events: [{type: user.message, content: [{type: text, text: Begin.}]}]
      schedule: {type: cron, expression: "0 * * * *", timezone: UTC}
"""


@pytest.fixture
def service(tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORMANCE_RUNTIME_DIR", str(tmp_path / "runtime"))
    with hosted(tmp_path) as running:
        yield running


def test_a_live_run_warns_once_before_it_creates_anything(tmp_path, service):
    err = cli("run", write_case(tmp_path, head=WRITER + NEAR_SCHEDULE), *service.flags).err
    assert err.count("warning:") == 1
    assert err.index("warning:") < err.index("live run")


def test_a_live_result_says_what_it_met_and_holds_no_key(tmp_path, service):
    case, path = write_case(tmp_path, "- expect: {plan: {}}"), tmp_path / "r.json"
    assert cli("run", case, *service.flags, "--json", path).code == 1
    (result,) = read_results(path)
    assert (result.service, result.on_loopback) == (service.url, True)
    assert f"--base-url={service.url}" in result.reproduce
    assert KEY not in path.read_text()
