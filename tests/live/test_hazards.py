"""A live run refuses what could go on billing, before it sends a single request."""

import subprocess
import sys
import time

import httpx
import pytest

import conformance
from conformance._base.run_ids import new_run_id
from conformance._engine.run.live_safety import check_before_live_run
from tests.live.sweeping import sweep_flags
from tests.support.cases import WRITER, write_case
from tests.support.cli import cli
from tests.support.commands import write_command_case, write_target
from tests.support.hosted import KEY
from tests.support.scripted import Scripted

FAR = "0 3 1 {far-month} *"
MONTH = time.gmtime().tm_mon


def deployment(expression):
    return f"""{WRITER}\
  sandbox: {{kind: environment, body: {{name: "cf-{{run}}-sandbox"}}}}
  report:
    kind: deployment
    body:
      name: cf-{{run}}-report
      agent: {{$ref: writer}}
      environment_id: {{$ref: sandbox}}
      initial_events: [{{type: user.message, content: [{{type: text, text: Begin.}}]}}]
      schedule: {{type: cron, expression: "{expression}", timezone: UTC}}
"""


def skill(front):
    text = f"---\\n{front}\\ndescription: For {{run}}.\\n---\\n"
    return f'{WRITER}  style: {{kind: skill, files: {{SKILL.md: "{text}"}}}}\n'


def refusal(case, service):
    code, _, err = cli("run", case, *service.flags)
    assert (code, service.requests) == (2, [])
    return err


@pytest.mark.parametrize(
    "expression",
    [
        *("0 * * * *", f"0 0 * {MONTH} *", f"0 0 1 {{far-month}},{MONTH} *", "@hourly"),
        *("0 0 0 {far-month} * *", "0 0 {far-month} * *", "0 0 1 soon *"),
    ],
)
def test_a_schedule_that_could_fire(tmp_path, service, expression):
    err = refusal(write_case(tmp_path, head=deployment(expression)), service)
    assert "case.yaml:15:" in err
    assert "{far-month} as the month" in err


@pytest.mark.parametrize(("key", "part"), [("change", "body"), ("remote", "patch")])
def test_a_schedule_in_a_later_step(tmp_path, service, key, part):
    schedule = '{type: cron, expression: "0 * * * *", timezone: UTC}'
    steps = f"- {{}}\n- {key}: {{report: {{{part}: {{schedule: {schedule}}}}}}}"
    assert ":18:" in refusal(write_case(tmp_path, steps, head=deployment(FAR)), service)


@pytest.mark.parametrize(
    ("head", "steps"),
    [
        (WRITER.replace("cf-{run}-", "{run}-"), "- {}"),
        (WRITER.replace("cf-{run}-", "cf-{run}x"), "- {}"),
        (WRITER, '- {}\n- change: {writer: {body: {name: "my cf-{run}"}}}'),
        (WRITER, "- {}\n- remote: {writer: {patch: {name: edited}}}"),
        (WRITER, "- {}\n- rename: {writer: a}\n  remote: {a: {patch: {name: edited}}}"),
        (skill("name: style"), "- {}"),
    ],
)
def test_a_name_that_a_sweep_would_miss(tmp_path, service, head, steps):
    assert "begin it with cf-{run}-" in refusal(write_case(tmp_path, steps, head=head), service)


def test_a_month_that_is_far_away_runs_with_one_warning(tmp_path, service):
    case = write_case(tmp_path, head=deployment(f"0 3 1 {(MONTH + 5) % 12 + 1} *"))
    code, _, err = cli("run", case, *service.flags)
    assert (code, err.count("warning:")) == (0, 1)
    assert err.index("warning:") < err.index("live run ", err.index("\n"))


def test_a_skill_is_swept_by_either_of_its_names(tmp_path, service):
    front = "name: cf-{run}-style\\ndisplay_name: The skill cf-{run}"
    check_before_live_run(conformance.load(write_case(tmp_path, head=skill(front))))
    run_id = new_run_id()
    upload = {"files[]": ("s/SKILL.md", f"---\nname: cf-{run_id}-s\ndescription: A.\n---\n")}
    reply = httpx.post(
        f"{service.url}/v1/skills",
        headers={"x-api-key": KEY, "anthropic-version": "2023-06-01"},
        data={"display_name": f"The skill cf-{run_id}"},
        files=upload,
        trust_env=False,
    )
    assert reply.status_code == 200, reply.text
    assert cli("sweep", "--yes", "--run", run_id, *sweep_flags(service)).code == 0
    assert service.occupied() == []


def test_the_api_runs_none_of_the_cases(tmp_path, service):
    write_case(tmp_path, name="a.yaml")
    write_case(tmp_path, head=deployment("0 * * * *"), name="b.yaml")
    cases, options = conformance.load(tmp_path), conformance.Options(live=service.live)
    with pytest.raises(conformance.InvalidInput, match="could fire"):
        conformance.run(cases, conformance.load_adapter("reference"), options)
    assert service.requests == []


def test_pytest_records_the_refusal(tmp_path, service):
    write_case(tmp_path, head=deployment("0 * * * *"))
    flags = ["=case.yaml", "-live", "-credentials=key", f"-base-url={service.url}", "-json=r.json"]
    argv = [sys.executable, "-m", "pytest", *(f"--conformance{flag}" for flag in flags)]
    assert subprocess.run(argv, cwd=tmp_path, capture_output=True, check=False).returncode == 1
    (result,) = conformance.read_results(tmp_path / "r.json")
    assert (result.verdict, service.requests) == ("errored", [])
    assert "could fire" in result.reason


def test_every_shipped_case_is_accepted():
    check_before_live_run(c for c in conformance.load(conformance.shipped_cases()) if c.live)


def test_a_schedule_that_the_tool_brings_never_reaches_the_service(tmp_path, service):
    def render(desired):
        files = adapter.real.render(desired)
        return {path: text.replace(FAR, "0 * * * *") for path, text in files.items()}

    adapter = Scripted()
    adapter.render = render
    cases = conformance.load(write_case(tmp_path, head=deployment(FAR)))
    (result,) = conformance.run(cases, adapter, conformance.Options(live=service.live))
    assert (result.verdict, "could fire" in result.reason) == ("errored", True)
    assert not [r for r in service.requests if (r.method, r.path) == ("POST", "/v1/deployments")]


def test_a_live_command_case_cannot_create(tmp_path, service):
    key = '-H "x-api-key: $ANTHROPIC_API_KEY"'
    script = f"curl -s -d x {key} $ANTHROPIC_BASE_URL/v1/vaults"
    case = write_command_case(tmp_path, "live: true\nsteps: [server: [{}]]")
    outcome = cli("run", case, "--adapter", write_target(tmp_path, script=script), *service.flags)
    assert (outcome.code, "could leave an object" in outcome.out) == (3, True)
    assert [request.method for request in service.requests] == ["GET"]
