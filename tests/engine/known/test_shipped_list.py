"""A user's list adds to the one that ships with an adapter."""

import dataclasses
import subprocess
from pathlib import Path

import pytest
import yaml

from conformance import Failure, Result, Verdict, exit_code, load_adapter
from conformance._engine.known.judging import KnownFailures
from conformance._engine.known.reading import read_list
from conformance._engine.known.refreshing import refresh_known_failures
from conformance._format.values import grouped
from tests.support.cases import write_case
from tests.support.cli import cli

RELEASED = "23c1d92:adapters/conformance_adapters/terraform/providers/{}.known-failures.yaml"


def wrong(path):
    return Failure(check="remote", message="", step=1, kind="agent", path=path, actual="1")


def result(case, *paths):
    verdict = Verdict.FAILED if paths else Verdict.PASSED
    failures = tuple(map(wrong, paths))
    return Result(case=case, adapter="a", verdict=verdict, failures=failures, requires=("import",))


AS_SHIPPED = [result("one", "name"), result("two", "name", "system"), result("good")]
BUILDS = {
    "as shipped": AS_SHIPPED,
    "a bug in a case that passed": [*AS_SHIPPED[:2], result("good", "tools")],
    "a further bug in a listed case": [result("one", "name", "tools"), *AS_SHIPPED[1:]],
    "a bug mended": [result("one"), result("two", "system"), AS_SHIPPED[2]],
    "one bug for another": [result("one", "tools"), *AS_SHIPPED[1:]],
    "a case unsupported": [
        *AS_SHIPPED[:2],
        dataclasses.replace(result("good"), verdict=Verdict.UNSUPPORTED),
    ],
}


@pytest.fixture
def shipped(tmp_path):
    path = tmp_path / "conformance_adapters/shipped.known-failures.yaml"
    path.parent.mkdir()
    refresh_known_failures(path, AS_SHIPPED)
    return path


@pytest.fixture
def own(tmp_path):
    path = tmp_path / "known-failures.yaml"
    path.write_text("schema: 2\nfailures: []\n")
    return path


def is_green(own, shipped, results):
    known = KnownFailures(own, shipped)
    whole = [known.judge(each) for each in results]
    by_excerpt = [KnownFailures.from_excerpt(known.excerpt(r.case, "")).judge(r) for r in results]
    assert [each.verdict for each in by_excerpt] == [each.verdict for each in whole]
    return exit_code(whole) == 0


@pytest.mark.parametrize("earlier", BUILDS)
@pytest.mark.parametrize("build", BUILDS)
def test_an_update_makes_this_build_green_and_no_other(own, shipped, earlier, build):
    ours = shipped.read_text()
    assert is_green(own, shipped, BUILDS[build]) == (build == "as shipped")
    refresh_known_failures(own, BUILDS[earlier], shipped=shipped)
    assert exit_code(refresh_known_failures(own, BUILDS[build], shipped=shipped).results) == 0
    green = {name for name, results in BUILDS.items() if is_green(own, shipped, results)}
    # A case that is measured again is no news.
    assert green - {"as shipped" if build == "a case unsupported" else ""} == {build}
    text = own.read_text()
    refresh_known_failures(own, BUILDS[build], shipped=shipped)
    assert (own.read_text(), shipped.read_text()) == (text, ours)


def test_the_users_list_holds_only_what_differs(own, shipped):
    refresh_known_failures(own, BUILDS["a further bug in a listed case"], shipped=shipped)
    assert [(each.case, each.record.path) for each in read_list(own).listings] == [("one", "tools")]
    assert read_list(own).measured == {"two", "good"}
    summary = refresh_known_failures(own, BUILDS["a bug mended"], shipped=shipped).summary
    assert "the shipped list no longer counts for: one, two" in summary
    refresh_known_failures(own, AS_SHIPPED, shipped=shipped)
    assert "overrides" not in yaml.safe_load(own.read_text())


@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize("build", BUILDS)
def test_a_refresh_from_stored_results_leads_to_green_too(own, shipped, build, repeats):
    if repeats:
        own.write_text(shipped.read_text())
    refresh_known_failures(own, map(KnownFailures(own, shipped).judge, BUILDS[build]))
    assert is_green(own, shipped, BUILDS[build])


@pytest.mark.parametrize("provider", ["frank-bee", "madewithlove", "modus-agendi"])
def test_a_copy_of_a_released_list_keeps_working(own, provider):
    command = ["git", "show", RELEASED.format(provider)]
    own.write_bytes(subprocess.check_output(command, cwd=Path(__file__).parent))
    shipped = load_adapter("terraform", provider=provider, known_failures=own).shipped_failures
    plain = (each for each in read_list(shipped).listings if not each.only_with)
    results = [
        dataclasses.replace(result(case, "x"), failures=tuple(e.record.as_failure() for e in found))
        for case, found in grouped(plain, lambda each: each.case).items()
    ]
    assert is_green(own, shipped, results)
    refresh_known_failures(own, results, shipped=shipped)
    assert is_green(own, shipped, results)


def test_a_manifest_adds_to_the_adapters_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    ours = tmp_path / "conformance_adapters/known-failures.yaml"
    Path("with_a_list.py").write_text(
        "from conformance_adapters.reference import ReferenceAdapter\n"
        f"class Tool(ReferenceAdapter):\n    known_failures = {str(ours)!r}\n"
    )
    manifest = "{schema: 1, uses: 'with_a_list:Tool', known_failures: known-failures.yaml}"
    Path("a.adapter.yaml").write_text(manifest)
    for name in ("stays", "mended"):
        write_case(tmp_path, "- expect: {plan: {}}", name=f"suite/{name}.yaml")
    cli("run", "suite", "--json=r.json")
    cli("report", "r.json", "--known-failures", ours)
    text = ours.read_text()
    write_case(tmp_path, name="suite/mended.yaml")
    code, out, _ = cli("run", "suite", "--adapter=with_a_list:Tool")
    assert (code, "give the adapter a `known_failures` of your own" in out) == (1, True)
    assert cli("run", "suite", "--adapter=a.adapter.yaml", "--update").code == 0
    code, out, _ = cli("run", "suite", "--adapter=a.adapter.yaml")
    assert (code, "KNOWN-FAILING" in out, ours.read_text()) == (0, True, text)
    assert read_list(Path("known-failures.yaml")).listings == []
