"""Small cases and one-line runs for the tests of the reconcile family."""

from conformance import Options, describe, load, run
from conformance._engine.loaders.cases import check_file
from conformance_adapters.mutants import MUTANTS
from tests.support.cases import write_case
from tests.support.scripted import Scripted

TOP = "schema: 1\nname: a sample\nresources:\n"
VAULT = '  safe: {kind: vault, body: {display_name: "cf-{run}-safe", metadata: {team: docs}}}\n'
LIFE = "- {}\n- change: {safe: {body: {metadata: null}}}\n- {change: {safe: null}, flags: [prune]}"
CREDENTIAL = """\
  login:
    kind: vault_credential
    body:
      vault_id: {$ref: safe}
      auth: {type: static_bearer, mcp_server_url: "https://a.example.com/", token: one}
"""
CHAIN = """\
  helper: {kind: agent, body: {name: "cf-{run}-helper", model: claude-sonnet-4-6}}
  lead:
    kind: agent
    body:
      name: cf-{run}-lead
      model: claude-sonnet-4-6
      multiagent: {type: coordinator, agents: [{$ref: helper}]}
  box: {kind: environment, body: {name: "cf-{run}-box"}}
  job:
    kind: deployment
    body:
      name: cf-{run}-job
      agent: {$ref: lead}
      environment_id: {$ref: box}
      initial_events: [{type: user.message, content: [{type: text, text: Begin.}]}]
"""


def outcome(folder, resources, steps, adapter=None, **options):
    case = write_case(folder, steps, head=TOP + resources)
    adapter = adapter or Scripted()
    if isinstance(adapter, Scripted):
        adapter.kinds = adapter.real.kinds
    (result,) = run(load(case), adapter, Options(**options))
    return result


def points(result):
    assert result.measured, describe(result)
    return [(failure.step, failure.check) for failure in result.failures]


def problems(folder, resources, steps, portable=False):
    """Return whether the case loads, and its problems as one text."""
    case, found = check_file(write_case(folder, steps, head=TOP + resources), portable=portable)
    return case is not None, "\n".join(map(str, found))


def mutant(name):
    return next(each for each in MUTANTS if each.name == name).adapter()


def with_session(session_class, **declarations):
    """Return the reference, with another session class and these class attributes."""
    reference = type(Scripted().real)
    members = {"start": lambda _, context: session_class(context), **declarations}
    return type("Altered", (reference,), members)()
