"""A failure keeps what each step did to the tool, so that a report can say so without the case."""

from conformance import load, read_results, run, write_results
from tests.support.cases import write_case
from tests.support.scripted import Scripted

STEPS = """\
- expect: {remote: {writer: {system: Wrong.}}}
- {remote: {writer: {patch: {system: Ramble.}}}, flags: [force]}
- change: {writer: {body: {system: Rhyme.}}}
  faults: [{fault: status, status: 500, commit: true, request: {action: update, kind: agent}}]
  retry: true
- {change: {writer: null}, expect: {plan: {writer: create}}}
"""


def test_a_stored_failure_has_each_steps_trigger_and_each_failing_steps_files(tmp_path):
    write_results(run(load(write_case(tmp_path, STEPS)), Scripted()), tmp_path / "r.json")
    (result,) = read_results(tmp_path / "r.json")
    assert [step.splitlines() for step in result.triggers] == [
        ["The configuration declares agent writer."],
        [
            'Outside the tool, writer is updated with {"system": "Ramble."}.',
            "The tool runs with force.",
        ],
        [
            'The configuration changes writer by the merge patch {"system": "Rhyme."}.',
            "Injected fault: the tool's first update request for agent takes effect, "
            "but is answered with 500.",
            "After an error, the tool runs once more.",
        ],
        ["The configuration drops writer."],
    ]
    assert {"step-1", "step-3"} <= {path.partition("/")[0] for path in result.inputs}
