import copy
import json
import random
import re

import pytest

from conformance import load, shipped_cases
from conformance._format.values import walk
from tests.support.cases import SKILL, STORE, WRITER, write_case
from tests.support.cli import cli

HEAD = WRITER + SKILL + STORE
STEP_2 = len(HEAD.splitlines()) + 3


def second_step(tmp_path, step, head=HEAD):
    return write_case(tmp_path, f"- {{}}\n- {step}", head=head)


def edit(body):
    return f"change: {{writer: {{body: {{{body}}}}}}}"


def expect(checks):
    return f"expect: {{remote: {{writer: {{{checks}}}}}}}"


ROSTER = "multiagent: {type: coordinator, agents: [{$ref: %s}]}"
MISTAKES = [
    # The step, the text at the reported column, and part of the message.
    ("expct: {}", "expct", "did you mean 'expect'"),
    ("flags: force", "force", 'write ["force"]'),
    ("flags: [froce]", "froce", "did you mean 'force'"),
    ("expect: {plan: {writter: noop}}", "writter", "did you mean 'writer'"),
    ("expect: {plan: {writer: updte}}", "updte", "did you mean 'update'"),
    ("expect: {plan: {writer: {update: system}}}", "system", "must be a list"),
    ("expect: {error: ''}", "''", "matches anything"),
    ("expect: {error: null}", "null", "must be text"),
    ("expect: {error: '(?=x)'}", "'(", "not an RE2 pattern"),
    ("expect: {gone: [nots]}", "nots", "did you mean 'notes'"),
    ("expect: {files: {writer: {}}}", "writer", "has no files"),
    ("expect: {requests: [{count: {min: 0}}]}", "{min", "give a `max`"),
    ("expect: {requests: [{action: create, resource: notes, count: 0}]}", "resource", "by `kind`"),
    (expect("system: {$set: false}"), "$set", "takes only `true`"),
    (expect("system: {$mach: x}"), "$mach", "did you mean '$match'"),
    (expect("sytem: {$unset: true}"), "sytem", "would always hold"),
    (expect("model: {id: {$set: true}}"), "$set", "a path of its own"),
    (expect("id: {$id: nobody}"), "nobody", "no resource is named"),
    (expect("id: {$version: notes}"), "notes", "has no version"),
    ("change: {nobody: null}", "nobody", "no resource is named"),
    ("change: {writter: {body: {}}}", "writter", "give it a `kind`"),
    ("change: {writer: {kind: vault}}", "vault", "has kind agent"),
    ("change: {style: {files: {../x.md: x}}}", "../x", "must stay inside"),
    ("change: {style: {files: {/x.md: x}}}", "/x", "must stay inside"),
    ("change: {style: {files: {SKILL.md: null}}}", "SKILL", "needs a file named SKILL.md"),
    ("change: {writer: {files: {a.md: x}}}", "files", "only a skill has files"),
    (edit("sytem: x"), "sytem", "did you mean 'system'"),
    (edit("name: fixed"), "fixed", "lacks {run}"),
    (edit("metadata: {count: 3}"), "3", "put it in quotes"),
    (edit("tools: [{type: custom_tool}]"), "custom_tool", "did you mean 'custom'"),
    (edit("skills: [{$ref: stile}]"), "{$ref", "did you mean 'style'"),
    (edit("skills: [{$ref: notes}]"), "{$ref", "needs kind skill"),
    (edit("system: {$ref: style}"), "{$ref", "cannot hold a $ref"),
    (edit(ROSTER % "writer"), "{$ref", "refers to itself"),
    ("remote: {writer: remove}", "remove", "not allowed here"),
    ("remote: {writer: purge}", "purge", "cannot delete"),
    ("remote: {writer: {patch: {sytem: x}}}", "sytem", "did you mean 'system'"),
    ("remote: {style: {files: {a.md: x}}}", "files", "SKILL.md"),
    ("faults: [{fault: status, request: {}}]", "{fault", "'status' is missing"),
]


@pytest.mark.parametrize(("step", "culprit", "message"), MISTAKES, ids=[m[0] for m in MISTAKES])
def test_a_mistake_is_placed_and_mended(tmp_path, step, culprit, message):
    path = second_step(tmp_path, step)
    code, _, err = cli("validate", path)
    assert code == 2
    found = next((line for line in err.splitlines() if message in line), None)
    assert found, err
    line, column = map(int, re.match(rf"{re.escape(str(path))}:(\d+):(\d+): ", found).groups())
    assert line == STEP_2
    assert path.read_text().splitlines()[line - 1][column - 1 :].startswith(culprit)


def test_a_cycle_is_named(tmp_path):
    other = f"{{kind: agent, body: {{name: 'cf-{{run}}', model: m, {ROSTER % 'writer'}}}}}"
    step = f"change: {{other: {other}, writer: {{body: {{{ROSTER % 'other'}}}}}}}"
    err = cli("validate", second_step(tmp_path, step)).err
    assert re.search("writer -> other -> writer|other -> writer -> other", err)


def test_all_errors_of_all_files_come_in_one_run(tmp_path):
    write_case(
        tmp_path, f"- flags: x\n- {edit('sytem: x')}\n- remote: {{no: archive}}", name="a.yaml"
    )
    write_case(tmp_path, "- [", name="b.yaml")
    write_case(tmp_path, name="c.yaml")
    code, out, err = cli("validate", tmp_path)
    assert (code, out) == (2, "1 valid, 2 invalid\n")
    places = re.findall(r"(\w)\.yaml:(\d+)", err)
    assert places == [("a", "8"), ("a", "9"), ("a", "10"), ("b", "9")]


def test_a_body_may_be_wrong_only_while_an_error_is_expected(tmp_path):
    steps = f"- {{}}\n- {edit('sytem: x')}\n  expect: {{error: sytem}}\n"
    assert cli("validate", write_case(tmp_path, steps)).code == 0
    assert cli("validate", write_case(tmp_path, steps + f"- {edit('sytem: null')}")).code == 0
    assert cli("validate", write_case(tmp_path, steps + "- {}")).code == 2


def test_a_field_newer_than_the_schemas_has_a_way_through(tmp_path):
    step = f"{edit('mood: calm')}\n  {expect('mood: calm')}"
    assert "list it in `new_fields`" in cli("validate", second_step(tmp_path, step)).err
    assert cli("run", second_step(tmp_path, step, f"new_fields: [mood]\n{HEAD}")).code == 0


def test_checks_beside_an_error_only_warn(tmp_path):
    code, _, err = cli("validate", second_step(tmp_path, "expect: {error: x, plan: {}}"))
    assert code == 0
    assert "warning: `plan` is never checked" in err


@pytest.mark.parametrize(
    "step", ["description: x", "expect: {gone: [notes]}", expect("tools: {$len: 0}")]
)
def test_portable_refuses_extensions(tmp_path, step):
    assert cli("validate", "--portable", second_step(tmp_path, expect("version: 1"))).code == 0
    assert cli("validate", second_step(tmp_path, step)).code == 0
    code, _, err = cli("validate", "--portable", second_step(tmp_path, step))
    assert code == 2
    assert "is an extension" in err


def test_no_damage_to_a_case_gives_a_traceback(tmp_path):
    chance = random.Random(7)
    junk = [None, True, 3, "", "x", [], {}, [None], [[]], {"x": None}, {"$ref": "x"}, {"$id": []}]
    cases = [case.data for case in load(shipped_cases())]
    for number in range(400):
        data = copy.deepcopy(chance.choice(cases))
        for _ in range(chance.randint(1, 3)):
            holder = chance.choice([v for _, v in walk(data) if v and isinstance(v, dict | list)])
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if chance.random() < 0.25:
                del holder[key]
            else:
                holder[key] = copy.deepcopy(chance.choice(junk))
        (tmp_path / f"{number}.yaml").write_text(json.dumps(data, indent=1))
    code, out, err = cli("validate", "--portable", tmp_path)
    assert code == 2
    assert int(re.search(r"(\d+) invalid", out)[1]) > 300
    assert all(re.match(r".*\.yaml:\d+:\d+: ", line) for line in err.splitlines())
