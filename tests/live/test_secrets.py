import json
import os

from conformance import ToolError
from conformance._base.http import Response
from tests.support.cases import write_case
from tests.support.cli import cli
from tests.support.hosted import KEY
from tests.support.scripted import Scripted

SEEN = []


def indiscreet():
    """Shows both keys everywhere. Only an adapter in our own process could get at the real one."""

    def apply(session, flags):
        session.real.apply(flags)
        keys = f"{os.environ['ANTHROPIC_API_KEY']} {session.context.api_key}"
        script = 'env; echo "$1" | tee state.txt >&2; touch "$2"'
        SEEN.append(session.context.run(["sh", "-c", script, "sh", keys, KEY]).stdout)
        SEEN.append(session.context.api_key)
        session.http("POST", f"/v1/vaults?key={KEY}", json={keys: keys})
        # Long enough to be clipped, so that a key lies across each cut.
        raise ToolError(f"{keys} " * 300)

    return Scripted(apply=apply)


def test_a_key_that_the_tool_prints_is_in_no_output(tmp_path, service, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    kept = tmp_path / "kept"
    code, out, err = cli(
        *("run", write_case(tmp_path), "--adapter", f"{__name__}:indiscreet"),
        *("--live", "--credentials", "env", "--base-url", service.url),
        *("--junit", kept / "junit.xml", "--json", kept / "results.json", "--artifacts", kept),
    )
    assert code == 1
    environment, throw_away = SEEN[-2:]
    assert f"ANTHROPIC_API_KEY={throw_away}" in environment
    assert KEY not in environment
    files = {path: path.read_text() for path in kept.rglob("*") if path.is_file()}
    names = {path.name for path in files}
    assert names >= {"junit.xml", "results.json", "http.jsonl", "commands.txt", "state.txt"}
    for text in [out, err, *files.values(), *map(str, files)]:
        assert "canary" not in text
        assert throw_away[-8:] not in text
    assert "[redacted]" in out


def test_a_key_that_the_service_echoes_is_not_shown(tmp_path, service):
    refusal = json.dumps({"error": {"message": f"{KEY} has expired"}}).encode()
    service.intercept = lambda *_: Response(401, body=refusal)
    code, _, err = cli("run", write_case(tmp_path), *service.flags)
    assert code == 3
    assert "[redacted] has expired" in err
