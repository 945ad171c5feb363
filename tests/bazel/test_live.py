"""Live targets, aimed at a loopback simulator that demands a key."""

import re

import pytest

import conformance
from tests.support.hosted import KEY, UNPACED, hosted

pytestmark = [pytest.mark.bazel, pytest.mark.xdist_group("bazel")]

LIVE = ("--config=live", f"--rate_limit={UNPACED}")
TARGETS = {"//suite/probed:vault.probe.live", "//suite/probed:vault.reference.live"}


@pytest.fixture
def service(workspace, tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORMANCE_RUNTIME_DIR", str(tmp_path / "runtime"))
    with hosted(tmp_path) as service:
        service.env = {
            "ANTHROPIC_BASE_URL": service.url,
            "CONFORMANCE_RUNTIME_DIR": str(tmp_path / "runtime"),
        }
        line = f"build:live --credentials={service.key_file}\n"
        with workspace.changed({"user.bazelrc": line}):
            yield service


def test_live_targets_run_every_time_and_leave_nothing(workspace, service):
    for _ in range(2):
        service.requests.clear()
        outcome = workspace.test(*LIVE, "//suite/probed:all", env=service.env).ok()
        assert outcome.executed == set(outcome.statuses) == TARGETS
        assert [r.path for r in service.requests if r.method == "POST"].count("/v1/vaults") == 2
        assert service.occupied() == []


@pytest.mark.slow
def test_one_flag_narrows_a_run_to_an_adapter(workspace, service):
    outcome = workspace.test(*LIVE, "--adapter=probe", "//suite/probed:all", env=service.env)
    assert outcome.ok().executed == {"//suite/probed:vault.probe.live"}


def test_a_test_filter_bills_for_no_other_case(workspace, service):
    outcome = workspace.test(*LIVE, "--test_filter=vault.pro", "//suite/...", env=service.env)
    assert outcome.ok().executed == {"//suite/probed:vault.probe.live"}
    assert outcome.statuses["//suite/main:first.reference.live"] == "SKIPPED"
    assert [r.path for r in service.requests if r.method == "POST"].count("/v1/vaults") == 1


@pytest.mark.slow
def test_live_tests_run_beside_the_tools_config_and_see_the_proxy_settings(workspace, service):
    hosts = dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1")
    proxies = dict.fromkeys(("ALL_PROXY", "https_proxy", "HTTP_PROXY"), service.url)
    settings = hosts | proxies | {"SSL_CERT_DIR": "/etc/ssl/certs"}
    env = service.env | settings
    assert workspace.test(*LIVE, "--config=tools", *TARGETS, env=env).ok().executed == TARGETS
    log = (workspace.logs("//suite/probed:vault.probe.live") / "test.log").read_text()
    assert set(settings) <= set(log.split())


def test_a_key_in_the_environment_starts_nothing(workspace, service):
    env = {**service.env, "ANTHROPIC_API_KEY": KEY}
    workspace.test("//suite/...", env=env).ok()
    with workspace.changed({".bazelrc": None}):
        statuses = workspace.test("//suite/probed:all", env=env).ok().statuses
        named = workspace.test(min(TARGETS), env=env)
    assert {statuses[target] for target in TARGETS} == {"SKIPPED"}
    assert named.code != 0
    assert "needs_credentials_flag" in named.output
    assert service.requests == []


@pytest.mark.parametrize(("key", "message"), [("", "other-key"), ("sk-ant-wrong", "401")])
def test_a_missing_or_rejected_key_is_an_error(workspace, service, tmp_path, key, message):
    (tmp_path / "other-key").write_text(key)
    (tmp_path / "other-key").chmod(0o600)
    flag = f"--credentials={tmp_path}/other-key"
    outcome = workspace.test(*LIVE, flag, "//suite/probed:all", env=service.env)
    assert outcome.statuses == dict.fromkeys(TARGETS, "FAILED")
    assert message in outcome.output
    assert "Traceback" not in outcome.output


@pytest.mark.parametrize(
    ("line", "mend"), [(None, "needs a key"), ("test:live --credentials=env\n", ":live=true")]
)
def test_without_a_key_file_nothing_starts_and_the_line_is_given(workspace, service, line, mend):
    with workspace.changed({"user.bazelrc": line}):
        env = {**service.env, "ANTHROPIC_API_KEY": KEY}
        outcome = workspace.test("--config=live", "//suite/probed:all", env=env)
    assert outcome.code == 1
    assert "\nbuild:live --credentials=/absolute/path/to/key\n" in outcome.output
    assert mend in outcome.output
    assert service.requests == []


def test_no_live_test_inherits_a_key(workspace, service):
    inherited = 'providers(target)["RunEnvironmentInfo"].inherited_environment'
    flags = ("--output=starlark", f"--starlark:expr={inherited}")
    output = workspace.bazel("cquery", *LIVE, *flags, min(TARGETS)).ok().output
    names = set(re.findall(r'"(ANTHROPIC_\w+)"', output))
    assert names == {"ANTHROPIC_BASE_URL", "ANTHROPIC_WORKSPACE_ID"}


def test_the_key_is_in_no_event_or_log_of_bazel(workspace, service, tmp_path):
    records = [workspace.root / "bazel-events.json", tmp_path / "execution.json"]
    flag = f"--execution_log_json_file={records[1]}"
    env = {**service.env, "ANTHROPIC_API_KEY": KEY}
    outcome = workspace.test(*LIVE, flag, "//suite/probed:all", env=env).ok()
    assert outcome.executed == TARGETS
    assert all("vault.probe.live" in record.read_text() for record in records)
    logs = [path for target in TARGETS for path in workspace.logs(target).rglob("*")]
    texts = [path.read_bytes() for path in (*records, *logs) if path.is_file()]
    assert not any(KEY.encode() in text for text in texts)


@pytest.mark.slow
def test_bazels_timeout_leaves_nothing(workspace, service):
    label = "//suite/probed:vault.probe.live"
    with workspace.changed({"suite/probed/tool.txt": "hang\n"}):
        outcome = workspace.test(*LIVE, "--test_timeout=8", label, env=service.env)
    assert outcome.statuses == {label: "TIMEOUT"}
    assert service.service.snapshot()["vault"]
    assert service.occupied() == []


@pytest.mark.slow
def test_the_documented_command_twice(workspace, service):
    cases = sum(case.live for case in conformance.load(workspace.root / "cases/skills"))
    for _ in range(2):
        outcome = workspace.test("--config=live", "//cases/skills:all", env=service.env).ok()
        assert "(cached)" not in outcome.output
        assert sum(label.endswith(".reference.live") for label in outcome.executed) == cases
        assert any(label.endswith(".terraform.live") for label in outcome.executed)
        assert service.occupied() == []
