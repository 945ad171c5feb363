"""One rule says which replies are an outage, in both families and in every command."""

import shlex

import pytest

from conformance._base.http import Response
from tests.live.sweeping import sweep_flags
from tests.support.cases import write_case
from tests.support.cli import cli
from tests.support.commands import write_command_case, write_target

HTML = {"content-type": "text/html", "x-should-retry": "false"}
PAGE = b"<!DOCTYPE html><title>Sign in</title>"
CURL = 'curl -qsf -d {} -H "x-api-key: $ANTHROPIC_API_KEY" "$ANTHROPIC_BASE_URL/v1/messages"'


def answer_writes_with(service, reply):
    service.intercept = lambda _, r, forward: reply if r.method == "POST" else forward(r)


@pytest.mark.parametrize(
    ("reply", "code"),
    [(Response(403), 3), (Response(402), 3), (Response(400), 1)],
    ids=["403", "402", "400"],
)
def test_a_reply_has_one_meaning_everywhere(tmp_path, service, reply, code):
    answer_writes_with(service, reply)
    command = write_command_case(tmp_path, "live: true\nsteps: [server: [{}]]", "command.yaml")
    tool = write_target(tmp_path, script=CURL)
    assert cli("run", write_case(tmp_path), *service.flags).code == code
    assert cli("run", command, "--adapter", tool, *service.flags).code == code
    assert cli("contract", "--filter=stores/archived-vault", *service.flags).code == code


@pytest.mark.parametrize("command", ["run", "sweep", "contract"])
@pytest.mark.parametrize(
    ("first", "status"),
    [(1, 200), *(pytest.param(2, status, marks=pytest.mark.slow) for status in (200, 404))],
)
def test_html_in_place_of_json_is_a_clear_error(tmp_path, service, command, first, status):
    page = Response(status, HTML, PAGE)
    service.intercept = lambda number, r, forward: page if number >= first else forward(r)
    arguments = {
        "run": [write_case(tmp_path)],
        "contract": ["--filter=stores/archived-vault"],
        "sweep": [],
    }
    flags = sweep_flags(service) if command == "sweep" else service.flags
    code, out, err = cli(command, *arguments[command], *flags)
    assert code == 3
    assert "HTML in place of JSON" in out + err
    assert "Traceback" not in err


def test_the_printed_sweep_command_removes_what_was_left(tmp_path, service):
    def refuse_after_the_create(_, request, forward):
        return Response(403) if service.occupied() else forward(request)

    service.intercept = refuse_after_the_create
    code, _, err = cli("run", write_case(tmp_path), *service.flags)
    assert code == 3
    assert service.occupied()

    service.intercept = None
    _, *words = shlex.split(err.splitlines()[-1].partition("run: ")[2])
    assert cli(*words).code == 0
    assert service.occupied() == []


def test_a_clean_run_prints_no_sweep_command(tmp_path, service):
    code, out, err = cli("run", write_case(tmp_path), *service.flags)
    assert code == 0
    assert "conformance sweep" not in out + err
