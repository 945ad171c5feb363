"""The plugin as users meet it: pytest in a process of its own, in a project of their own."""

import os
import re
import subprocess
import sys

import pytest

import conformance
from conformance._base.http import LoopbackServer
from conformance._service.simulator import Service
from tests.support.verdicts import write_project


@pytest.fixture
def project(tmp_path):
    return write_project(tmp_path / "project")


def run_pytest(folder, *args, **env):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("ANTHROPIC", "PYTEST"))}
    # Other plugins are left out for speed alone.
    argv = [sys.executable, "-m", "pytest", "-p", "conformance", "-v", *map(str, args)]
    done = subprocess.run(
        argv,
        cwd=folder,
        env={**inherited, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "COLUMNS": "200", **env},
        capture_output=True,
        text=True,
    )
    done.text = done.stdout + done.stderr
    done.outcomes = dict(re.findall(r"(?m)^(\S+::\S+) ([A-Z]+)", done.stdout))
    return done


def test_a_run_that_names_no_cases_is_left_alone(project):
    (project / "test_own.py").write_text(
        "import sys\n"
        "def test_imports():\n"
        "    ours = {name for name in sys.modules if name.startswith('conformance')}\n"
        "    plugin = {'conformance._frontends', 'conformance._frontends.pytest_plugin'}\n"
        "    assert ours == {'conformance', 'conformance._frontends.pytest_simulator', *plugin}\n"
    )
    done = run_pytest(project)
    assert done.outcomes == {"test_own.py::test_imports": "PASSED"}
    assert "= conformance =" not in done.text


def test_each_verdict_has_its_outcome(project):
    specs = ["reference", "known.adapter.yaml", "advisory.adapter.yaml"]
    flags = [f"--conformance-adapter={s}" for s in (*specs, "broken:Crashing", "broken:Absent")]
    done = run_pytest(project, "--conformance=cases", *flags, "--conformance-json=out/r.json")
    assert done.returncode == 1
    assert len(done.outcomes) == 20
    assert {
        "cases/good.yaml::reference": "PASSED",
        "cases/bad.yaml::reference": "FAILED",
        "cases/bad.yaml::known": "XFAIL",
        "cases/bad.yaml::lenient": "XFAIL",
        "cases/good.yaml::crashing": "ERROR",
        "cases/good.yaml::absent": "ERROR",
        "cases/deep/skipped.yaml::reference": "SKIPPED",
        "cases/deep/odd.yaml::reference": "SKIPPED",
    }.items() <= done.outcomes.items()
    assert "cases/bad.yaml:10: step 1 of 1 (create the vault), remote" in done.text
    assert "the tool is not installed" in done.text
    assert "Traceback" not in done.text
    results = conformance.read_results(project / "out/r.json")
    assert len(results) == 20
    assert {result.verdict for result in results} == set(conformance.Verdict)


def test_a_case_goes_on_after_a_failed_expectation(project):
    case = project / "cases/bad.yaml"
    case.write_text(case.read_text() + "  - expect: {plan: {keys: create}}\n")
    done = run_pytest(project, "--conformance=cases/bad.yaml")
    assert re.findall(r"bad.yaml:\d+: step (\d) of 2", done.text)[:2] == ["1", "2"]


def test_xdist_gathers_the_results_of_own_and_shipped_cases(project):
    paths = ["--conformance=cases", "--conformance=@shipped/vaults/drift.yaml"]
    done = run_pytest(project, "-p", "xdist", "-n", 2, *paths, "--conformance-json=r.json")
    assert "PASSED @shipped/vaults/drift.yaml::reference" in done.text
    assert {r.case: r.verdict for r in conformance.read_results(project / "r.json")} == {
        "cases/bad": "failed",
        "cases/deep/odd": "unsupported",
        "cases/deep/skipped": "skipped",
        "cases/good": "passed",
        "cases/vaults/drift": "passed",
    }


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], ["test_own.py", "bad.yaml", "odd.yaml", "skipped.yaml", "good.yaml"]),
        (["test_own.py"], ["test_own.py"]),
        (["cases/deep", "cases/good.yaml::known"], ["odd.yaml", "skipped.yaml", "good.yaml"]),
        (["-m", "conformance(tier='core')", "-k", "skip", "."], ["good.yaml"]),
        (["test_own.py", "--conformance=cases/good.yaml"], ["test_own.py", "good.yaml"]),
    ],
)
def test_configured_cases_are_selected_like_any_test(project, arguments, expected):
    (project / "test_own.py").write_text("def test_own(): pass\n")
    (project / "pytest.ini").write_text(
        "[pytest]\nconformance_cases = cases\nconformance_adapters = known.adapter.yaml\n"
    )
    done = run_pytest(project, "--collect-only", "-qq", "--strict-markers", *arguments)
    assert re.findall(r"([\w.]+)::", done.stdout) == expected


def test_configured_paths_count_from_their_file_and_tags_are_not_marks(project):
    (project / "pytest.ini").write_text(
        "[pytest]\nconformance_cases = cases\nconformance_adapters = known.adapter.yaml\n"
    )
    assert run_pytest(project / "cases", "good.yaml").outcomes == {"good.yaml::known": "PASSED"}


def test_an_invalid_case_is_a_collection_error(project):
    case = project / "cases/good.yaml"
    case.write_text(case.read_text().replace("expect:", "expcet:"))
    done = run_pytest(project, "--conformance=cases")
    assert done.returncode == pytest.ExitCode.INTERRUPTED
    assert "ERROR collecting cases/good.yaml" in done.text
    assert re.search(r"(?m)^cases/good.yaml:9:5: .*expcet.*expect", done.text)
    assert ".py:" not in done.text


def test_a_run_that_measured_nothing_is_not_green(project):
    done = run_pytest(project, "--conformance=cases/deep")
    assert done.returncode == pytest.ExitCode.NO_TESTS_COLLECTED
    assert "nothing was measured" in done.text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--conformance-adapter=reference"], "add --conformance=PATH"),
        (["--conformance=caess"], "caess: no such file, folder or case id"),
        (["--conformance=cases", "--conformance-adapter=refrence"], "no adapter is named"),
        (["--conformance=cases", "--conformance-timeout=soon"], "not a number of seconds"),
    ],
)
def test_bad_usage(project, arguments, message):
    done = run_pytest(project, *arguments)
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert message in done.stderr


def test_live_needs_both_flags(project, tmp_path):
    service, keys = Service(), []

    def handle(request):
        keys.append(request.headers["x-api-key"])
        return service.handle(request)

    live, credentials = "--conformance-live", "--conformance-credentials=env"
    with LoopbackServer(handle) as server:

        def attempt(*flags):
            return run_pytest(
                project,
                "--conformance=cases/good.yaml",
                *flags,
                ANTHROPIC_API_KEY="sk-for-this-test",
                ANTHROPIC_BASE_URL=server.url,
                CONFORMANCE_RUNTIME_DIR=str(tmp_path / "runtime"),
            )

        assert attempt().outcomes == {"cases/good.yaml::reference": "PASSED"}
        assert attempt(live).returncode == pytest.ExitCode.USAGE_ERROR
        assert attempt(credentials).returncode == pytest.ExitCode.USAGE_ERROR
        assert keys == []
        assert attempt(live, credentials).outcomes == {"cases/good.yaml::reference.live": "PASSED"}
    assert set(keys) == {"sk-for-this-test"}


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        (["--conformance=cases/good.yaml", "--conformance-adapter=nope"], 4),
        (["--conformance=cases/good.yaml", "--conformance=invalid.yaml"], 2),
    ],
)
@pytest.mark.slow
def test_a_run_that_did_not_finish_leaves_no_green_file(project, flags, code):
    (project / "invalid.yaml").write_text("schema: 1\n")
    green = conformance.run(
        conformance.load(project / "cases/good.yaml"), conformance.load_adapter("reference")
    )
    conformance.write_results(green, project / "r.json")
    assert run_pytest(project, *flags, "--conformance-json=r.json").returncode == code
    assert "did not finish" in conformance.read_results(project / "r.json")[-1].reason


@pytest.mark.slow
def test_a_known_failure_that_names_no_case_fails_the_run(project):
    (project / "cases/bad.yaml").unlink()
    done = run_pytest(project, "--conformance=cases", "--conformance-adapter=known.adapter.yaml")
    assert done.returncode == 1
    assert "there is no case cases/bad" in done.text


@pytest.mark.slow
def test_an_adapter_that_measures_nothing_fails_the_run(project):
    (project / "idle.adapter.yaml").write_text("{schema: 1, uses: ant}")
    (project / "cases/good.yaml").write_text(
        "only: [reference]\n" + (project / "cases/good.yaml").read_text()
    )
    flags = ["--conformance-adapter=reference", "--conformance-adapter=idle.adapter.yaml"]
    done = run_pytest(project, "--conformance=cases/good.yaml", *flags)
    assert done.returncode == 5
    assert "ant measured nothing" in done.text


@pytest.mark.slow
@pytest.mark.parametrize("line", ["os._exit(0)", "    def version(self): os._exit(0)"])
def test_an_adapter_that_ends_pytest_is_an_error(project, line):
    (project / "quitting.py").write_text(
        "import os\n"
        "from conformance_adapters.reference import ReferenceAdapter\n"
        "class Adapter(ReferenceAdapter):\n"
        f"    name = 'quitting'\n{line}\n"
    )
    done = run_pytest(project, "--conformance=cases", "--conformance-adapter=quitting:Adapter")
    assert done.returncode == 3
    assert "ended the process (exit code 0)" in done.text
