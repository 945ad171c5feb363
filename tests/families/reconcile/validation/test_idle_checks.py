"""A mistake in a case must not leave a check that cannot fail."""

import pytest

from tests.support.cases import SKILL
from tests.support.reconcile import CHAIN, CREDENTIAL, VAULT, outcome, points, problems

TOOLS = """\
  bot:
    kind: agent
    body:
      name: cf-{run}-bot
      model: claude-sonnet-4-6
      metadata: {team: docs}
      tools: [{type: custom, name: find, description: Finds., input_schema: {type: object}}]
"""


def expecting(check):
    return f"- expect: {{remote: {{bot: {{{check}}}}}}}"


@pytest.mark.parametrize(
    ("check", "hint"),
    [
        ("descripton: {$match: '.'}", "did you mean 'description'"),
        ("model.sped: {$match: nil}", "did you mean 'speed'"),
        ("tools.name: {$unset: true}", "`tools` is a list"),
        ("'model[0]': {$unset: true}", "has no field '0'"),
        ("name.type: {$unset: true}", "single value"),
        ("model.system: {$unset: true}", "has no field 'system'"),
        ("'tools[system=find]': {$unset: true}", "has no field 'system'"),
    ],
)
def test_an_impossible_path_warns_and_fails(tmp_path, check, hint):
    loads, text = problems(tmp_path, TOOLS, expecting(check))
    assert loads
    assert hint in text
    result = outcome(tmp_path, TOOLS, expecting(check))
    assert points(result) == [(1, "remote")]
    assert hint in result.failures[0].detail


def test_possible_paths_are_silent_and_hold(tmp_path):
    steps = expecting(
        "'tools[1].name': {$unset: true}, 'tools[name=find].description': Finds., "
        "'tools[name=lose]': {$unset: true}, 'tools[0].input_schema.type': object, "
        "multiagent.agents: {$unset: true}, system: {$match: '^(<nil>)?$'}"
    )
    assert problems(tmp_path, TOOLS, steps) == (True, "")
    assert points(outcome(tmp_path, TOOLS, steps)) == []


@pytest.mark.parametrize("pattern", ["[a-z]", "vanilla|.+"])
def test_a_pattern_that_matches_nil_unawares_warns_and_keeps_upstreams_meaning(tmp_path, pattern):
    steps = expecting(f"system: {{$match: '{pattern}'}}")
    assert "also matches `<nil>`" in problems(tmp_path, TOOLS, steps)[1]
    assert points(outcome(tmp_path, TOOLS, steps)) == []


@pytest.mark.parametrize(
    ("step", "warning"),
    [
        ("change: {safe: {body: {metadat: null}}}", "did you mean 'metadata'"),
        ("change: {safe: {body: {metadata: {taem: null}}}}", "deletes nothing"),
        ("change: {style: {files: {ref/term.md: null}}}", "did you mean 'ref/terms.md'"),
        ("remote: {safe: {patch: {metadata: {taem: null}}}}", "deletes nothing"),
        ("expect: {error: 'drift|'}", "matches any error"),
        ("expect: {remote: {safe: {'metadata[0]': {$unset: true}}}}", "is no list"),
    ],
)
def test_a_step_that_tests_nothing_warns(tmp_path, step, warning):
    loads, text = problems(tmp_path, VAULT + SKILL, f"- {{}}\n- {step}")
    assert loads
    assert warning in text


def test_an_empty_list_of_fields_means_no_field(tmp_path):
    steps = "- {}\n- change: {%s}\n  expect: {plan: {%s: {update: []}}}"
    edit = steps % ("safe: {body: {metadata: {team: web}}}", "safe")
    (failure,) = outcome(tmp_path, VAULT, edit).failures
    assert (failure.expected, failure.actual) == ("update []", "update [metadata]")
    assert points(outcome(tmp_path, SKILL, steps % ("style: {files: {a.md: A}}", "style"))) == []


def test_whole_numbers_may_be_written_as_floats(tmp_path):
    steps = """
        - faults:
            - {fault: status, status: 429.0, nth: 1.0, retry_after: 0.0, request: {action: create}}
            - {fault: lag, reads: 1.0, request: {action: create}, nth: 2}
          expect: {requests: [{action: create, count: 2.0}]}
    """
    result = outcome(tmp_path, VAULT, steps + "    - expect: {plan: {safe: create}}")
    assert points(result) == [(2, "plan")]
    assert repr(result.requests[0].status) == "429"


@pytest.mark.parametrize("where", ["change: {job: {body: %s}}", "remote: {job: {patch: %s}}"])
@pytest.mark.parametrize(("month", "warns"), [("*", True), ("3", True), ("{far-month}", False)])
def test_a_schedule_that_can_fire_warns(tmp_path, where, month, warns):
    schedule = f'{{schedule: {{type: cron, expression: "0 9 1 {month} *", timezone: UTC}}}}'
    loads, text = problems(tmp_path, CHAIN, f"- {{}}\n- {where % schedule}")
    assert (loads, "this schedule can fire" in text) == (True, warns)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("expect: {requests: [{resource: login, count: 0, body: {auth.tokn: a}}]}", "'token'"),
        ("expect: {requests: [{action: read, count: 0, body: {auth.token: a}}]}", "no JSON body"),
        ("expect: {requests: [{count: 0, body: {auth: {$id: safe}}}]}", "unknown matcher"),
        ("expect: {requests: [{count: 0, body: {auth.tokn: a}}]}", "did you mean 'token'"),
        ("expect: {requests: [{phase: import, count: 0}]}", "this step has no `import`"),
        ("import: [sofe]", "did you mean 'safe'"),
        ("{import: [new], change: {new: {kind: skill, files: {SKILL.md: a}}}}", "no object"),
        ("rename: {sofe: other}", "did you mean 'safe'"),
        ("rename: {safe: login}", "is in use"),
        ("rename: {safe: a, login: a}", "is in use"),
        ("{rename: {safe: a}, expect: {plan: {safe: noop}}}", "no resource is named 'safe'"),
        ("change: {login: {body: {vault_id: vlt_01theirs}}}", "must be a $ref"),
        ("change: {style: {files: {a.png: {base64: '*'}}}}", "not base64"),
        ("expect: {files: {style: {a.png: {base64: 5}}}}", "not base64"),
        ("change: {style: {files: {SKILL.md: {base64: AA==}}}}", "must be text"),
        ("change: {style: {files_from: absent.files}}", "No such file"),
        ("change: {style: {files_from: ../up.files}}", "directly beside the case"),
    ],
)
def test_a_mistake_in_the_newer_words_is_refused(tmp_path, step, message):
    loads, text = problems(tmp_path, VAULT + CREDENTIAL + SKILL, f"- {{}}\n- {step}")
    assert not loads
    assert message in text


def test_portable_refuses_the_newer_words(tmp_path):
    steps = """
        - {}
        - import: [safe]
          rename: {style: look}
          change: {look: {files: {a.png: {base64: AA==}}}}
          expect: {remote: {safe: {"metadata[a=b]": x}}}
    """
    text = problems(tmp_path, VAULT + CREDENTIAL + SKILL, steps, portable=True)[1]
    for word in ("`import`", "`rename`", "`base64`", "vault_credential", "picked by a key"):
        assert word in text
