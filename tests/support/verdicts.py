"""A small project whose cases and adapters reach every verdict, for real."""

import textwrap

CASE = """\
schema: 1
name: {name}
{extra}
resources:
  keys: {{kind: vault, body: {{display_name: "cf-{{run}}-keys"}}}}
steps:
  - description: create the vault
    expect:
      remote:
        keys: {{display_name: "cf-{{run}}-{expected}"}}
"""

FILES = {
    "MODULE.bazel": "",
    "cases/good.yaml": CASE.format(name="holds", extra="tier: core\ntags: [skip]", expected="keys"),
    "cases/bad.yaml": CASE.format(name="does not hold", extra="", expected="other"),
    "cases/deep/skipped.yaml": CASE.format(name="skips", extra="only: [ant]", expected="keys"),
    "cases/deep/odd.yaml": CASE.format(name="asks", extra="requires: [x-odd]", expected="keys"),
    "advisory.adapter.yaml": "schema: 1\nuses: reference\nname: lenient\ngate: advisory\n",
    "known.adapter.yaml": "schema: 1\nuses: reference\nname: known\n"
    "known_failures: known-failures.yaml\n",
    "known-failures.yaml": textwrap.dedent("""\
        schema: 2
        failures:
          - fault: misnames
            tool_version: v1
            cases:
              cases/bad:
                - {step: 1, check: remote, resource: keys, kind: vault, path: display_name,
                   expected: '"cf-{run}-other"', actual: '"cf-{run}-keys"'}
        """),
    "broken.py": textwrap.dedent("""\
        import conformance

        class Crashing(type(conformance.load_adapter("reference"))):
            name = "crashing"
            gate = "advisory"

            def start(self, context):
                raise RuntimeError("out of cheese")

        class Absent(Crashing):
            name = "absent"

            def version(self):
                raise conformance.AdapterError("the tool is not installed")
        """),
}


def write_project(root):
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root
