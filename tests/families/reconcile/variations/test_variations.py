"""A case runs again with each request failed, in each spelling, and under other settings."""

import pytest

from conformance import Verdict, load, load_adapter, run, shipped_cases
from conformance_adapters.reference.session import ReferenceSession
from tests.support.reconcile import (
    CHAIN,
    LIFE,
    VAULT,
    mutant,
    outcome,
    points,
    problems,
    with_session,
)
from tests.support.scripted import Scripted

READ_BACK = "- {retry: true, faults: [{fault: status, status: 403, request: {%s}%s}]}"


def test_each_request_fails_in_each_way_that_it_can(tmp_path):
    result = outcome(tmp_path, VAULT + "vary: [faults]\n", LIFE, load_adapter("reference"))
    assert result.verdict is Verdict.PASSED
    assert [each.name for each in result.variations] == [
        *(f"step 1, create of vault in apply, {way}" for way in ("refused", "landed")),
        *(
            f"step 2, read of vault in {p}, {w}"
            for p in ("plan", "apply")
            for w in ("refused", "gone")
        ),
        *(f"step 2, update of vault in apply, {way}" for way in ("refused", "landed", "gone")),
        *(f"step 3, remove of vault in apply, {way}" for way in ("refused", "landed", "gone")),
    ]


@pytest.mark.parametrize(
    ("name", "case", "variation", "check"),
    [
        (
            "loses-id-when-read-back-fails",
            "each_request/vault",
            "step 1, read of vault in apply, refused",
            "tracking",
        ),
        (
            "records-refused-secret",
            "each_request/bearer-token",
            "step 2, update of vault_credential in apply, refused",
            "requests",
        ),
        (
            "swallows-refused-update",
            "each_request/memory-store",
            "step 2, update of memory_store in apply, refused",
            "remote",
        ),
        (
            "quotes-refused-request",
            "each_request/variable",
            "step 1, create of vault_credential in apply, refused",
            "secret",
        ),
        (
            "fails-when-just-gone",
            "each_request/memory",
            "step 3, remove of memory in apply, gone",
            "apply",
        ),
        ("cannot-hold-unknown-auth", "spellings/vault-credential", "spelling unknown", "plan"),
        ("compares-json-as-text", "spellings/vault", "spelling literal-json", "plan"),
        ("sends-null-as-text", "spellings/memory-store", "spelling nulls", "plan"),
    ],
)
def test_a_failure_names_its_variation_and_an_ordinary_case_shows_it_too(
    tmp_path, name, case, variation, check
):
    (result,) = run(load(shipped_cases() / f"{case}.yaml"), mutant(name))
    assert (variation, check) in [(each.variation, each.check) for each in result.failures]
    assert all(each.variation for each in result.failures)
    (tmp_path / "case.yaml").write_text(result.run_of(variation).case, encoding="utf-8")
    (alone,) = run(load(tmp_path / "case.yaml"), mutant(name))
    assert (check in [each.check for each in alone.failures], alone.variations) == (True, ())
    assert run(load(tmp_path / "case.yaml"), load_adapter("reference"))[0].verdict is Verdict.PASSED


def test_one_option_runs_any_case_in_each_spelling(tmp_path):
    adapter = mutant("compares-json-as-text")
    assert points(outcome(tmp_path, VAULT, "- {}", adapter)) == []
    result = outcome(tmp_path, VAULT, "- {}", adapter, spellings=True)
    assert [(f.variation, f.step) for f in result.failures] == [("spelling literal-json", 2)]
    assert {each.only_with for each in result.variations} == {("spellings",)}


def test_a_failure_of_the_plain_run_is_not_told_again(tmp_path):
    steps = "- expect: {remote: {safe: {metadata.team: other}}}"
    result = outcome(tmp_path, VAULT, steps, load_adapter("reference"), spellings=True)
    assert (points(result), len(result.variations)) == ([(1, "remote")], 2)


def test_a_case_runs_under_the_settings_that_bear_on_its_kinds(tmp_path):
    class Configurable(Scripted):
        def with_settings(self, name):
            varied = Scripted()
            varied.removals = {"vault": name}
            return varied

    adapter = Configurable()
    adapter.settings = {"delete": frozenset({"vault"}), "other": frozenset({"agent"})}
    result = outcome(tmp_path, VAULT + "vary: [settings]\n", "- {}", adapter)
    assert [each.name for each in result.variations] == ["settings delete"]
    assert [(f.variation, f.check) for f in result.failures] == [("settings delete", "removal")]


@pytest.mark.parametrize(
    ("request_", "key", "found"),
    [
        ("phase: apply, action: read", "", []),
        ("phase: apply, action: read", ", optional: false", [(1, "faults")]),
        ("action: update", "", [(1, "faults")]),
        ("action: update", ", optional: true", []),
    ],
)
def test_a_fault_need_not_fire_if_it_is_optional(tmp_path, request_, key, found):
    assert points(outcome(tmp_path, VAULT, READ_BACK % (request_, key))) == found


@pytest.mark.parametrize(("word", "method"), [("archive", "POST"), ("purge", "DELETE")])
def test_an_edit_fault_removes_an_object_between_the_plan_and_the_apply(tmp_path, word, method):
    steps = f"- {{}}\n- faults: [{{fault: edit, resource: safe, {word}: true}}]"
    result = outcome(tmp_path, VAULT, steps)
    assert points(result)[0] == (2, "apply")
    edits = [each for each in result.requests if each.step == 2 and each.method != "GET"]
    assert [(each.client, each.method) for each in edits] == [("runner", method)]


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("remote: {safe: pause}", "the API cannot pause kind vault"),
        ("faults: [{fault: edit, resource: lead, purge: true}]", "cannot delete kind agent"),
        ("faults: [{fault: edit, resource: safe, purge: true, patch: {}}]", "either `purge` or"),
    ],
)
def test_an_edit_that_the_api_cannot_make_is_refused(tmp_path, step, message):
    loads, text = problems(tmp_path, VAULT + CHAIN, f"- {{}}\n- {step}")
    assert not loads
    assert message in text


def test_a_bug_at_teardown_costs_no_spelling():
    adapter = with_session(type("Leaky", (ReferenceSession,), {"destroy": lambda _: None}))
    (result,) = run(load(shipped_cases() / "spellings/vault.yaml"), adapter)
    assert (points(result), len(result.variations)) == ([(None, "teardown")], 2)
