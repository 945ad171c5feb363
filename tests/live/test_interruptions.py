"""A case with all six kinds is cut short at each of its requests. Nothing may be left."""

import random
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from conformance._base.http import DropConnection, Response
from conformance._live.lease import lease
from tests.live.sweeping import sweep_flags
from tests.support.cases import EVERY_KIND
from tests.support.cli import cli
from tests.support.hosted import hosted

WAYS = ["error", "SIGTERM", "SIGKILL"]


@pytest.fixture
def case(tmp_path):
    (tmp_path / "case.yaml").write_text(EVERY_KIND)
    return tmp_path / "case.yaml"


@pytest.fixture
def request_count(case, service):
    assert cli("run", case, *service.flags).code == 0
    return len(service.requests)


def interrupt(case, way, at):
    chance = random.Random(f"{way} {at}")
    commits, status = chance.random() < 0.5, chance.choice([None, 403, 500, 529])
    fired = []
    with hosted(case.parent) as service, lease() as other_run:
        bystanders = [
            service.create("agents", name=f"cf-{other_run}-writer", model="claude-sonnet-4-6"),
            service.create("memory_stores", name="cf-notes"),
        ]

        def intercept(number, request, forward):
            if number != at:
                return forward(request)
            fired.append(request)
            if way == "error":
                if commits and status != 403:
                    forward(request)
                if status is None:
                    raise DropConnection
                return Response(status)
            # Either the signal or the write comes first.
            reply = forward(request) if commits else None
            process.send_signal(getattr(signal, way))
            return reply or forward(request)

        service.intercept = intercept
        if way == "error":
            cli("run", case, *service.flags)
        else:
            command = [sys.executable, "-m", "conformance", "run", case, *service.flags]
            with service.busy:
                process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
            assert b"Traceback" not in process.communicate(timeout=120)[1]
        if way == "SIGKILL":
            assert cli("sweep", "--yes", *sweep_flags(service)).code == 0
        assert fired
        assert service.occupied() == bystanders, f"{way} at request {at}: {fired[0].target}"


@pytest.mark.parametrize("way", WAYS)
def test_at_a_few_requests(case, request_count, way):
    for at in random.Random(way).sample(range(1, request_count + 1), 2):
        interrupt(case, way, at)


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS)
def test_at_every_request(case, request_count, way):
    for at in range(1, request_count + 1):
        interrupt(case, way, at)


def test_the_docs_give_the_count(request_count):
    text = (Path(__file__).parents[2] / "docs/reference/live.md").read_text()
    assert re.search(r"(\d+) interruptions", text)[1] == str(request_count * len(WAYS))


def test_sigint_tears_down_and_marks_the_rest_as_not_measured(tmp_path, case, service):
    (tmp_path / "later.yaml").write_text(EVERY_KIND)

    def intercept(_, request, forward):
        if request.path == "/v1/deployments" and request.method == "POST":
            process.send_signal(signal.SIGINT)
        return forward(request)

    service.intercept = intercept
    with service.busy:
        process = subprocess.Popen(
            [sys.executable, "-m", "conformance", "run", tmp_path, *service.flags],
            stdout=subprocess.PIPE,
            text=True,
            # A shell starts its background jobs with SIGINT ignored, and children inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
    out = process.communicate(timeout=120)[0]
    assert process.returncode == 3
    assert "interrupted before this case began" in out
    assert service.occupied() == []
