"""Rate limits, lagging reads and retired models."""

import itertools
import json
import subprocess
import sys
import time

import pytest

from conformance import NotFound, RemoteError, load, shipped_cases
from conformance._base.http import Response
from tests.support.cases import STORE, WRITER, write_case
from tests.support.cli import cli
from tests.support.hosted import hosted


def test_the_runners_client_waits_until_its_writes_show(tmp_path):
    with hosted(tmp_path, read_lag=0.3) as service, service.objects() as remote:
        id = service.create("vaults", display_name="before")["id"]
        remote.update("vault", id, {"display_name": "after"}, {})
        assert remote.get("vault", id)["display_name"] == "after"
        remote.destroy("vault", id)
        assert remote.get("vault", id)["archived_at"]
        with pytest.raises(NotFound):
            remote.get("vault", "vlt_01" + "A" * 22)


def test_the_runners_client_honours_retry_after(service):
    id = service.create("vaults", display_name="keys")["id"]
    times = []

    def limit(number, request, forward):
        times.append(time.monotonic())
        return Response(429, {"retry-after": "0.6"}) if number == 1 else forward(request)

    service.intercept = limit
    with service.objects() as remote:
        assert remote.get("vault", id)["id"] == id
    assert times[1] - times[0] >= 0.6


def test_the_runners_client_does_not_repeat_a_write_that_may_have_landed(service):
    id = service.create("agents", name="writer", model="claude-sonnet-4-6")["id"]
    service.intercept = lambda _, r, forward: Response(500) if r.method == "POST" else forward(r)
    with service.objects() as remote, pytest.raises(RemoteError, match="500"):
        remote.update("agent", id, {"system": "Be brief."}, {})
    assert [request.method for request in service.requests].count("POST") == 1


def test_a_stale_read_does_not_pass_for_the_present(tmp_path):
    steps = """
        - {}
        - change: {writer: {body: {system: Be thorough.}}}
          expect: {remote: {writer: {system: Be brief.}}}
    """
    with hosted(tmp_path, read_lag=0.3) as service:
        code, out, _ = cli("run", write_case(tmp_path, steps), *service.flags)
    assert code == 1
    assert '+ actual:   "Be thorough."' in out


def test_processes_share_one_rate_limit(tmp_path):
    # The service allows a burst of 25 writes. Three runs that each paced only themselves would
    # send 15 a second, and use that up.
    stores = "".join(STORE.replace("notes", f"notes{n}") for n in range(5))
    case = write_case(tmp_path, head=WRITER + stores)
    with hosted(tmp_path, rate_limits=(300, 60000)) as service:
        command = [sys.executable, "-m", "conformance", "run", case, "--live", *service.access]
        runs = [subprocess.Popen([*command, "--rate-limit", "300,60000"]) for _ in range(3)]
        assert [run.wait(300) for run in runs] == [0, 0, 0]
    assert [request.method for request in service.requests].count("POST") > 25
    assert 429 not in service.statuses


def test_a_model_is_swapped_in_inputs_and_expectations(tmp_path, service):
    case = write_case(tmp_path, "- expect: {remote: {writer: {model.id: claude-sonnet-4-6}}}")
    swaps = ["--model", "claude-sonnet-4-6=claude-haiku-4-5", "--model", "claude-sonnet-4=no"]
    assert cli("run", case, *service.flags, *swaps).code == 0
    (agent,) = service.service.snapshot()["agent"]
    assert agent["model"]["id"] == "claude-haiku-4-5"


def test_no_shipped_schedule_can_fire_during_a_run():
    def schedules(value):
        if isinstance(value, dict):
            yield from [value["expression"]] if isinstance(value.get("expression"), str) else []
            value = list(value.values())
        for item in value if isinstance(value, list) else ():
            yield from schedules(item)

    written = [
        [[resource.body for resource in step.desired.values()], dict(step.remote)]
        for case in load(shipped_cases())
        for step in case.steps
    ]
    months = {expression.split()[3] for expression in schedules(written)}
    assert months == {"{far-month}"}


@pytest.mark.slow
def test_200_cases_at_16_jobs_against_limits_and_lag(tmp_path):
    shipped = [case for case in load(shipped_cases()) if case.live]
    folder = tmp_path / "cases"
    folder.mkdir()
    for number, case in zip(range(200), itertools.cycle(shipped)):
        (folder / f"{number}.yaml").symlink_to(case.path)
    # A case looks for its folder of files beside the link.
    for files in shipped_cases().rglob("*.files"):
        (folder / files.name).symlink_to(files)
    results = tmp_path / "results.json"

    # A slow machine never reaches the limits, so a read is repeated until the service refuses one.
    def use_up_reads(number, request, forward):
        if number < 100 or request.method != "GET":
            return forward(request)
        service.intercept = None
        replies = (forward(request) for _ in range(6000))
        return next((reply for reply in replies if reply.status == 429), None) or forward(request)

    # We are told of higher limits than the service has, so that pacing alone does not do.
    with hosted(tmp_path, read_lag=0.5, rate_limits=(1500, 6000)) as service:
        service.intercept = use_up_reads
        code, out, _ = cli("run", folder, "--jobs", 16, "--json", results, *service.flags)
        assert code == 0, out
        assert service.occupied() == []
    assert [r["verdict"] for r in json.loads(results.read_text())["results"]] == ["passed"] * 200
    assert 429 in service.statuses
