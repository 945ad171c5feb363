"""What the last release's manual shows still works, unless the changelog gives its upgrade step."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

import conformance
from tests.support.bazel import CHECKOUT, Workspace, copy_module
from tests.support.cli import cli

pytestmark = pytest.mark.xdist_group("compatibility")

CHANGELOG = (CHECKOUT / "CHANGELOG.md").read_text()
# These commands need nothing but the release's own files, and take a moment each.
SELF_CONTAINED = re.compile(
    r"conformance (schema|surface|(render|smoke|run) .*examples/adapter"
    r"|run (cases/vaults --json|@shipped/skills)|report results.json --junit)"
)


@pytest.fixture
def manual(last_release):
    pages = [last_release.root / "README.md", *sorted(last_release.root.glob("docs/**/*.md"))]
    return {page.stem: page.read_text() for page in pages}


def blocks(text, language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", text)


def commands(manual):
    for text in manual.values():
        for block in blocks(text, "(?:sh|console)"):
            lines = block.replace("\\\n", " ").splitlines()
            for line in (line.strip().removeprefix("$ ") for line in lines):
                if line.startswith("conformance "):
                    yield shlex.split(line.partition(" > ")[0], comments=True)


def test_each_of_its_commands_has_the_flags_that_it_shows(manual):
    shown = list(commands(manual))
    assert len(shown) > 40
    for words in shown:
        own = words[1 : words.index("--")] if "--" in words else words[1:]
        usage = cli(*own[: 2 if own[0] == "provider" else 1], "--help")
        assert usage.code == 0, words
        flags = {word.partition("=")[0] for word in own if word.startswith("--")}
        assert flags <= set(re.findall(r"--[\w-]+", usage.out)), words


def test_each_flag_in_its_table_of_run_is_there(manual):
    rows = re.findall(r"(?m)^\| `--.*", manual["running"])
    flags = {flag for row in rows for flag in re.findall(r"`(--[\w-]+)", row)}
    assert len(flags) > 10
    assert flags <= set(re.findall(r"--[\w-]+", cli("run", "--help").out))


def test_its_self_contained_commands_succeed(manual, last_release, tmp_path, monkeypatch):
    monkeypatch.chdir(last_release.root)
    chosen = [words for words in commands(manual) if SELF_CONTAINED.match(shlex.join(words))]
    assert len(chosen) > 6
    for words in chosen:
        outcome = cli(*(word.replace("/tmp/", f"{tmp_path}/") for word in words[1:]))
        assert outcome.code == 0, (words, outcome)


def test_its_cases_pass(manual, tmp_path):
    cases = [*blocks(manual["README"], "yaml"), *blocks(manual["cases"], "yaml")]
    for number, text in enumerate(cases):
        (tmp_path / f"{number}.yaml").write_text(text)
    assert f"reference: {len(cases)} passed" in cli("run", tmp_path).out


def test_its_command_case_passes(manual, tmp_path):
    case, manifest = blocks(manual["commands"], "yaml")
    (tmp_path / "sort.yaml").write_text(case)
    (tmp_path / "sort.adapter.yaml").write_text(manifest)
    assert cli("run", tmp_path / "sort.yaml", "--adapter", tmp_path / "sort.adapter.yaml").code == 0


def test_its_python_examples_run(manual):
    (script,) = blocks(manual["running"], "python")
    assert "PASSED" in subprocess.check_output([sys.executable, "-c", script], text=True)
    (source,) = blocks(manual["adapters"], "python")
    exec(source, names := {})
    vault = conformance.Resource("vault", {"display_name": "keys"})
    assert names["MyAdapter"]().render({"keys": vault}) == {"keys.json": '{"display_name": "keys"}'}


def test_the_names_that_it_shows_are_there(manual):
    table = manual["running"].partition("| names | job |")[2].partition("\n\n")[0]
    names = {
        name for row in table.splitlines()[2:] for name in re.findall(r"`(\w+)", row.split("|")[1])
    }
    assert len(names) > 30
    assert [
        n for n in names - set(conformance.__all__) if f"`conformance.{n}`" not in CHANGELOG
    ] == []


@pytest.mark.slow
@pytest.mark.bazel
def test_its_monorepo_builds_with_the_files_that_it_generated(last_release, tmp_path):
    module = copy_module(tmp_path / "module")
    shutil.rmtree(example := module / "examples/monorepo")
    shutil.copytree(last_release.root / "examples/monorepo", example)
    with Workspace(example, tmp_path / "output") as workspace:
        workspace.bazel("test", "//cases:hand-over", "//cases:hand-over.storectl").ok()
