"""Each kind of expectation holds when true, and fails with exit 1 when false."""

import json

import pytest

from tests.support.cases import SKILL, STORE, WRITER, write_case
from tests.support.cli import cli

HEAD = WRITER + SKILL + STORE
EDIT = "- {}\n- change: {writer: {body: {system: New., metadata: {a.b: c}}}}\n  expect: %s"
DRIFT = "- {}\n- remote: {writer: {patch: {system: Other.}}}\n  expect: %s"
PRUNE = "- {}\n- change: {notes: null}\n  flags: [prune]\n  expect: %s"
FAULT = "- retry: true\n  faults: [{fault: status, status: 500, request: %s}]"


def remote(true, false):
    return EDIT, f"{{remote: {{writer: {{{true}}}}}}}", f"{{remote: {{writer: {{{false}}}}}}}"


def files(true, false):
    template = "{files: {style: {SKILL.md: {$match: kind}, %s}}}"
    return EDIT, template % true, template % false


PAIRS = {
    "plan: action": (EDIT, "{plan: {writer: update}}", "{plan: {writer: replace}}"),
    "plan: unlisted": (EDIT, "{plan: {writer: update, notes: noop}}", "{plan: {}}"),
    "plan: too few fields": (
        EDIT,
        "{plan: {writer: {update: [system, metadata]}}}",
        "{plan: {writer: {update: [system]}}}",
    ),
    "plan: unlisted destroy": (PRUNE, "{plan: {notes: destroy}}", "{plan: {}}"),
    "error: pattern": (DRIFT, "{error: outside|drift}", "{error: quota}"),
    "error: none came": (EDIT, "{}", "{error: outside}"),
    "plan: unexpected error": (DRIFT, "{error: '.'}", "{}"),
    "remote: literal": remote("system: New.", "system: Old."),
    "remote: null": remote("description: null", "system: null"),
    "remote: absent": remote("tools: {$len: 0}", "'tools[0]': null"),
    "remote: $id": remote("id: {$id: writer}", "id: {$id: notes}"),
    "remote: $version": remote("version: {$version: writer}", "version: {$version: style}"),
    "remote: $set": remote("system: {$set: true}", "description: {$set: true}"),
    "remote: $unset": remote("description: {$unset: true}", "tools: {$unset: true}"),
    "remote: $match": remote("name: {$match: '^cf-{run}-'}", "name: {$match: '^writer'}"),
    "remote: $eq": remote("metadata: {$eq: {a.b: c}}", "metadata: {$eq: {}}"),
    "remote: $len": remote("metadata: {$len: 1}", "metadata: {$len: 2}"),
    "remote: dotted key": remote("""'metadata["a.b"]': c""", "metadata.a.b: c"),
    "remote: untracked": (PRUNE, "{}", "{remote: {notes: {id: {$set: true}}}}"),
    "gone: active": (PRUNE, "{gone: [notes]}", "{gone: [writer]}"),
    "files: text": files("""ref/terms.md: 'Say "sign in".'""", "ref/terms.md: Other."),
    "files: unlisted": files("ref/terms.md: {$set: true}", "other.md: {$unset: true}"),
    "files: missing": files(
        "ref/terms.md: {$set: true}", "ref/terms.md: {$set: true}, other.md: {$match: nil}"
    ),
    "requests: count": (
        EDIT,
        "{requests: [{action: update, resource: writer, count: 1}]}",
        "{requests: [{action: update, resource: notes, count: 1}]}",
    ),
    "requests: bounds": (
        EDIT,
        "{requests: [{phase: plan, action: write, count: {max: 0}}]}",
        "{requests: [{phase: apply, action: write, count: {max: 0}}]}",
    ),
    "requests: outcome": (
        EDIT,
        "{requests: [{outcome: accepted, kind: agent, count: {min: 1}}]}",
        "{requests: [{outcome: rejected, kind: agent, count: {min: 1}}]}",
    ),
    "faults: never fired": (FAULT, "{action: create}", "{action: remove}"),
}


@pytest.mark.parametrize("name", PAIRS)
def test_true_passes_and_false_fails(tmp_path, name):
    steps, true, false = PAIRS[name]
    passed = cli("run", write_case(tmp_path, steps % true, head=HEAD))
    assert passed.code == 0, passed
    results = tmp_path / "results.json"
    failed = cli("run", write_case(tmp_path, steps % false, head=HEAD), "--json", results)
    assert failed.code == 1, failed
    (result,) = json.loads(results.read_text())["results"]
    assert {failure["check"] for failure in result["failures"]} == {name.partition(":")[0]}


def test_a_failure_reads_like_a_diff_with_every_mismatch_of_the_step(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = """
        - {}
        - description: look again
          expect:
            remote:
              writer:
                system: Be long.
                version: 2
        - expect: {plan: {writer: create}}
    """
    write_case(tmp_path, steps)
    lines = cli("run", "case.yaml").out.splitlines()
    assert lines[:8] == [
        "[1/1] FAILED case [reference]",
        "  a sample",
        "  case.yaml:13: step 2 of 3 (look again), remote: system of writer on the server",
        '    - expected: "Be long."',
        '    + actual:   "Be brief."',
        "  case.yaml:14: step 2 of 3 (look again), remote: version of writer on the server",
        "    - expected: 2",
        "    + actual:   1",
    ]
    assert [line.strip() for line in lines if line][-2:] == [
        "to reproduce: conformance run case.yaml --adapter reference "
        "--artifacts=conformance-artifacts",
        "reference: 1 failed",
    ]
    assert "case.yaml:15: step 3 of 3, plan" in cli("run", "case.yaml", "--keep-going").out
