"""Files as people save them, and files past the limits."""

import pytest

from conformance import InvalidInput, Ref, load, load_file
from tests.support.cases import SKILL, WRITER, write_case

CLEAN = """\
schema: 1
name: naïve 名前
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
      system: |
        Two
        lines.
steps:
  - expect: {plan: {writer: create}}
  - change: {writer: {body: {name: "cf-{run}-editor"}}}
    expect: {remote: {writer: {name: "cf-{run}-editor"}}}
"""


def read(tmp_path, content):
    path = tmp_path / "case.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_file(path)


@pytest.mark.parametrize(
    "saved",
    [
        f"\ufeff{CLEAN}",
        CLEAN.replace("\n", "\r\n"),
        f"\ufeff---\n{CLEAN}...\n".replace("\n", "\r\n"),
        f"%YAML 1.2\n---\n# Why.\n{CLEAN}---\n",
        CLEAN.rstrip(),
        CLEAN.replace('"', ""),
        CLEAN.replace('"cf-{run}-editor"', "&n cf-{run}-editor", 1).replace(
            '"cf-{run}-editor"', "*n"
        ),
        CLEAN.replace("    kind: agent", "    <<: {kind: agent}"),
    ],
)
def test_other_spellings_mean_the_same(tmp_path, saved):
    assert read(tmp_path, saved).digest == read(tmp_path, CLEAN).digest


@pytest.mark.parametrize("word", ["on", "no", "Yes", "2026-01-02", "12:30", "1_000", "0b1"])
def test_words_and_dates_stay_text(tmp_path, word):
    case = read(
        tmp_path,
        CLEAN.replace("      system:", f"      metadata: {{{word}: {word}}}\n      system:"),
    )
    assert case.steps[0].desired["writer"].body["metadata"] == {word: word}


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 8)}]\n" for n in range(12)
)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.encode("utf-16"), "save it as UTF-8"),
        (CLEAN.encode("utf-16-le"), "UTF-8"),
        (CLEAN.encode("latin-1", "replace"), ":2:1: the file is not UTF-8"),
        (CLEAN.replace("    kind", "\tkind"), "not tabs"),
        (CLEAN + "name: again\n", ":16:1: 'name' is repeated from line 2"),
        (f"{CLEAN}---\n{CLEAN}", "a second YAML document"),
        (CLEAN.replace("naïve", "!!python/object/apply:os.getcwd"), "is not supported"),
        (CLEAN.replace("naïve 名前", "*missing"), "names no finished anchor"),
        ("a: &a [*a]", "names no finished anchor"),
        ("", "a case is a mapping"),
        ("- 1", "a case is a mapping"),
        ("#" * (2**20 + 1), "over the limit of 1 MiB"),
        ("[" * 100_000, "limit of 64"),
        (BOMB, "aliases expanded"),
    ],
    ids=lambda value: value if len(value) < 40 and isinstance(value, str) else "",
)
def test_what_cannot_be_read_names_the_cause(tmp_path, content, message):
    with pytest.raises(InvalidInput) as refusal:
        read(tmp_path, content)
    assert message in str(refusal.value)


def test_each_step_carries_its_full_desired_state(tmp_path):
    steps = """
        - {}
        - change:
            writer: {body: {system: null, skills: [{$ref: style}], metadata: {a: b}}}
            style: {files: {ref/terms.md: null, new.md: Text.}}
        - change: {writer: {body: {skills: null, metadata: {a: null}}}, style: null}
        - change: {style: {kind: vault, body: {display_name: "cf-{run}"}}}
    """
    (case,) = load(write_case(tmp_path, steps, head=WRITER + SKILL))
    first, second, third, fourth = (step.desired for step in case.steps)
    assert first["writer"].body["system"] == "Be brief."
    assert "system" not in second["writer"].body
    assert second["writer"].body["skills"] == [Ref("style")]
    assert second["style"].files.keys() == {"SKILL.md", "new.md"}
    assert third.keys() == {"writer"}
    assert third["writer"].body["metadata"] == {}
    assert fourth["style"].kind == "vault"
