"""The reference reconciler passes the suite, and handles what no case can express."""

import json
from types import SimpleNamespace

import pytest

import conformance
from conformance import Action, Flags, Live, Options, Planned, Resource, ToolError, Verdict
from conformance._base.http import LoopbackServer, Response
from conformance._engine.loaders.inputs import remove_files, write_files
from conformance._families.reconcile.run import execution
from conformance._families.reconcile.run.services import guesses_in, note_guesses
from conformance._service.simulator import Service
from conformance_adapters.reference import ReferenceAdapter

KEY = "sk-ant-test-reference"
VAULT = Resource("vault", {"display_name": "keys"})


def not_passed(results):
    return "\n".join(conformance.describe(r) for r in results if r.verdict is not Verdict.PASSED)


def reconcile_cases():
    cases = conformance.load(conformance.shipped_cases())
    return [case for case in cases if case.family == "reconcile"]


@pytest.fixture(scope="module")
def whole_run():
    """Give the results, and each case's guesses, since a result that passed keeps no requests."""
    guesses = {}

    def keep(case, trial, tracking):
        guesses[case.id] = {name for each in trial.requests for name in guesses_in(each)}
        note_guesses(case, trial, tracking)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(execution, "note_guesses", keep)
        return conformance.run(reconcile_cases(), ReferenceAdapter(), Options(jobs=4)), guesses


def test_it_passes_every_case(whole_run):
    assert not not_passed(whole_run[0])


def test_no_core_case_touches_an_assumed_or_disputed_behaviour(whole_run):
    results, guesses = whole_run
    assert guesses["cases/environments/host-case"] == {"environments/host-case"}
    core = {result.case: guesses[result.case] for result in results if result.tier == "core"}
    assert core
    assert {case: names for case, names in core.items() if names} == {}


@pytest.mark.slow
def test_it_passes_every_live_case_when_reads_lag_and_requests_are_limited(tmp_path):
    service = Service(api_key=KEY, read_lag=0.3, rate_limits=(1200, 6000))
    (tmp_path / "key").write_text(KEY)
    server = LoopbackServer(service.handle)
    # No pacing to speak of, so that the limits are really met.
    live = Live(
        credentials=tmp_path / "key",
        base_url=server.url,
        writes_per_minute=10**6,
        reads_per_minute=10**6,
    )
    cases = [case for case in reconcile_cases() if case.live]
    try:
        results = conformance.run(cases, ReferenceAdapter(), Options(jobs=16, live=live))
    finally:
        server.close()
    assert not not_passed(results)
    assert not [o for kind in service.snapshot().values() for o in kind if not o.get("archived_at")]


class Bench:
    """One session, straight against a simulator."""

    def __init__(self, workdir):
        self.workdir = workdir
        self.service = Service()
        self.handle = self.service.handle
        self.server = LoopbackServer(lambda request: self.handle(request))
        self.written = {}
        context = SimpleNamespace(
            workdir=workdir, base_url=self.server.url, api_key=KEY, timeout=60
        )
        self.session = ReferenceAdapter().start(context)

    def declare(self, **desired):
        remove_files(self.written, self.workdir)
        self.written = ReferenceAdapter().render(desired)
        write_files(self.written, self.workdir)

    def active(self, kind):
        return [o["id"] for o in self.service.snapshot()[kind] if not o.get("archived_at")]


@pytest.fixture
def bench(tmp_path):
    bench = Bench(tmp_path)
    yield bench
    bench.session.close()
    bench.server.close()


def test_a_later_run_adopts_a_create_that_an_outage_hid(bench):
    def outage(request):
        if request.method == "POST":
            bench.service.handle(request)
        return Response(503)

    bench.declare(keys=VAULT)
    bench.handle = outage
    with pytest.raises(ToolError, match="503"):
        bench.session.apply(Flags())
    assert bench.session.ids() == {}
    bench.handle = bench.service.handle
    bench.session.apply(Flags())
    assert bench.active("vault") == [bench.session.ids()["keys"]]


def test_a_name_changes_its_kind_only_with_prune(bench):
    bench.declare(thing=VAULT)
    bench.session.apply(Flags())
    bench.declare(thing=Resource("memory_store", {"name": "notes"}))
    with pytest.raises(ToolError, match="thing: this file was a vault"):
        bench.session.plan(Flags(force=True))
    assert bench.session.plan(Flags(prune=True)) == {"thing": Planned(Action.REPLACE)}
    bench.session.apply(Flags(prune=True))
    assert bench.active("vault") == []
    assert bench.session.ids() == {"thing": bench.active("memory_store")[0]}


def test_the_state_file_holds_no_value_of_a_body(bench):
    bench.declare(keys=Resource("vault", {"display_name": "keys", "metadata": {"a": "hunter2"}}))
    bench.session.apply(Flags())
    state = (bench.workdir / "reference-state.json").read_text()
    assert bench.active("vault")[0] in state
    assert "hunter2" not in state


def test_a_newer_state_file_is_refused_and_kept(bench):
    state = bench.workdir / "reference-state.json"
    state.write_text(json.dumps({"version": 2}))
    bench.declare(keys=VAULT)
    with pytest.raises(ToolError, match="newer version"):
        bench.session.apply(Flags())
    assert json.loads(state.read_text()) == {"version": 2}
    assert bench.active("vault") == []


def test_a_malformed_body_gets_the_servers_refusal(bench):
    bench.declare(writer=Resource("agent", {"name": "writer", "model": {"speed": "fast"}}))
    with pytest.raises(ToolError, match=r"writer: POST /v1/agents: 400"):
        bench.session.apply(Flags())


@pytest.mark.parametrize("model", ["claude-opus-5-5", "claude-haiku-5-5"])
def test_a_deleted_effort_goes_back_to_the_models_own_default(bench, model):
    for written in ({"id": model, "effort": "high"}, model):
        bench.declare(writer=Resource("agent", {"name": "writer", "model": written}))
        bench.session.apply(Flags())
    assert bench.service.snapshot()["agent"][0]["model"]["effort"] == {"type": "medium"}


@pytest.mark.parametrize("url", ["https://MCP.example.com:443/A//", "https://example.com?a=B/"])
def test_a_server_url_that_the_service_rewrites_does_not_block_a_new_token(bench, url):
    for token in ("one", "two"):
        auth = {"type": "static_bearer", "mcp_server_url": url, "token": token}
        body = {"vault_id": conformance.Ref("keys"), "auth": auth}
        bench.declare(keys=VAULT, wiki=Resource("vault_credential", body))
        bench.session.apply(Flags())
    (stored,) = bench.service.snapshot()["vault_credential"]
    assert stored["auth"]["mcp_server_url"] != url
    assert stored["updated_at"] != stored["created_at"]
