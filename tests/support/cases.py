"""Small case files for tests."""

import textwrap

WRITER = """\
schema: 1
name: a sample
resources:
  writer:
    kind: agent
    body: {name: "cf-{run}-writer", model: claude-sonnet-4-6, system: Be brief.}
"""
"""Six lines, to which a test adds more resources and its steps."""

SKILL = """\
  style:
    kind: skill
    files:
      SKILL.md: "---\\nname: cf-{run}-style\\ndescription: House style.\\n---\\nBe kind.\\n"
      ref/terms.md: Say "sign in".
"""

STORE = """\
  notes:
    kind: memory_store
    body: {name: "cf-{run}-notes"}
"""

EVERY_KIND = f"""\
schema: 1
name: every kind, edited and pruned
resources:
{SKILL}{STORE}\
  keys:
    kind: vault
    body: {{display_name: "cf-{{run}}-keys"}}
  sandbox:
    kind: environment
    body: {{name: "cf-{{run}}-sandbox"}}
  writer:
    kind: agent
    body: {{name: "cf-{{run}}-writer", model: claude-sonnet-4-6, skills: [{{$ref: style}}]}}
  report:
    kind: deployment
    body:
      name: cf-{{run}}-report
      agent: {{$ref: writer}}
      environment_id: {{$ref: sandbox}}
      initial_events: [{{type: user.message, content: [{{type: text, text: Begin.}}]}}]
steps:
  - remote: {{}}
  - remote: {{keys: archive}}
    flags: [force]
    expect:
      plan: {{keys: replace}}
      remote: {{report: {{agent.id: {{$id: writer}}}}}}
"""


def write_case(folder, steps="- {}", *, head=WRITER, name="case.yaml"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    body = textwrap.indent(textwrap.dedent(steps).strip("\n"), "  ")
    path.write_text(f"{head}steps:\n{body}\n", encoding="utf-8")
    return path
