import pytest

from conformance._base.run_ids import new_run_id
from conformance._live.lease import lease
from tests.support.cli import cli
from tests.support.hosted import UNPACED


def sweep(service, *flags):
    return cli("sweep", *service.access, "--rate-limit", UNPACED, *flags)


def vault(service, name, hours_ago=0):
    service.clock_offset = -3600 * hours_ago
    service.create("vaults", display_name=name)
    return name


@pytest.fixture
def finished():
    with lease() as run_id:
        return run_id


def test_it_only_lists_unless_told(service, finished):
    name = vault(service, f"cf-{finished}-keys")
    code, out, _ = sweep(service)
    assert code == 0
    assert f"{name}: would be removed" in out
    assert service.names() == [name]
    assert {request.method for request in service.requests} == {"GET"}

    assert sweep(service, "--yes").code == 0
    assert service.names() == []


@pytest.mark.parametrize("by_id", [False, True])
def test_a_run_in_progress_is_left_alone_however_old(service, by_id):
    with lease() as run_id:
        name = vault(service, f"cf-{run_id}-keys", hours_ago=9)
        out = sweep(service, "--yes", *(["--run", run_id] if by_id else [])).out
    assert "its run is in progress" in out
    assert service.names() == [name]


def test_another_machines_run_goes_by_age_or_by_name(service):
    old, busy, young = new_run_id(), new_run_id(), new_run_id()
    vault(service, f"cf-{old}-keys", hours_ago=3)
    spared = [
        vault(service, f"cf-{busy}-first", hours_ago=3),
        vault(service, f"cf-{busy}-second"),
        vault(service, f"cf-{young}-keys"),
    ]
    assert "0 removed" in sweep(service, "--yes", "--older-than", "4h").out
    assert "may be in progress" in sweep(service, "--yes", "--older-than", "0s").out
    assert service.names() == sorted(spared)
    sweep(service, "--yes", "--run", busy)
    assert service.names() == [f"cf-{young}-keys"]


def test_similar_names_are_left_alone(service, finished):
    wrong_check = finished[:7] + ("0" if finished[7] != "0" else "1")
    names = [f"cf-{wrong_check}-keys", f"cf-{finished}0-keys", f"copy of cf-{finished}", "cf-keys"]
    for name in names:
        vault(service, name, hours_ago=9)
    for flags in ([], ["--run", finished]):
        assert sweep(service, "--yes", *flags).code == 0
    assert service.names() == sorted(names)


def test_a_suite_with_its_own_prefix(service, finished):
    vault(service, f"team-{finished}-keys")
    assert "see --prefix" in sweep(service, "--yes").out
    sweep(service, "--yes", "--prefix", "team-")
    assert service.names() == []


def test_dependants_go_first_and_every_page_is_read(service, finished):
    place = service.create("environments", name=f"cf-{finished}-place")
    agent = service.create("agents", name=f"cf-{finished}-agent", model="claude-sonnet-4-6")
    events = [{"type": "user.message", "content": [{"type": "text", "text": "Begin."}]}]
    service.create(
        "deployments",
        name=f"cf-{finished}-job",
        agent=agent["id"],
        environment_id=place["id"],
        initial_events=events,
    )
    for number in range(105):
        vault(service, f"cf-{finished}-{number}")
    assert "108 removed" in sweep(service, "--yes").out
    order = [r.path.split("/")[2] for r in service.requests if r.method != "GET"]
    assert list(dict.fromkeys(order)) == ["deployments", "agents", "vaults", "environments"]
    assert service.names() == []


@pytest.mark.parametrize("flags", [["--run", "cf-"], ["--run", ""], ["--older-than", "soon"]])
def test_a_bad_selection_is_refused(service, flags):
    assert sweep(service, "--yes", *flags).code == 2
    assert service.requests == []
