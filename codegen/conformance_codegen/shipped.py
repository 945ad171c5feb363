"""The shipped cases in another module. codegen/private/shipped.bzl is the other half."""

import posixpath
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from conformance._base.errors import InvalidInput, Problem
from conformance._engine.loaders.cases import find_case_files
from conformance._engine.model.case import Case
from conformance._engine.model.implementation import Implementation
from conformance._engine.model.shipped import shipped_cases
from conformance._engine.results.result import Verdict
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.cases.case import ReconcileCase
from conformance._format.values import choose_from
from conformance_codegen import starlark
from conformance_codegen.cases import bazel_tags, is_fitted, verdict_without_running
from conformance_codegen.suite import Choice, Suite

INDEX = "codegen/private/shipped_cases.bzl"
FOLDER = "cases/"


@dataclass(frozen=True)
class Answers:
    """What the adapters say of the chosen cases, in terms that new cases seldom change."""

    abilities: dict[str, list[str]]
    aliases: dict[str, str]
    unsupported: dict[str, list[str]]
    fitted: dict[str, list[str]]
    """The cases that run without their incidental parts, where abilities or parity hang on it."""


def shipped_files() -> dict[str, Path]:
    """Return the file of each shipped case, by `cases/FOLDER/NAME.yaml`."""
    files = find_case_files([shipped_cases()])
    return {FOLDER + file.relative_to(shipped_cases()).as_posix(): file for file in files}


def format_index(cases: Mapping[str, Case]) -> str:
    def entry(case: Case) -> dict[str, object]:
        optional = {"folders": case.folders, "only": case.only, "skip": case.skip}
        given = {key: sorted(values) for key, values in optional.items() if values}
        return {"live": case.live, "needs": _needs(case), "tags": bazel_tags(case), **given}

    entries = {path.removeprefix(FOLDER): entry(case) for path, case in cases.items()}
    return starlark.render("shipped_cases.bzl.j2", cases=entries)


def ask(
    suite: Suite, choice: Choice, cases: Mapping[str, Case], adapters: Mapping[str, Implementation]
) -> Answers:
    """Ask the adapters about the chosen cases. One that is not at hand gets no abilities."""
    if problems := list(_choice_problems(suite, choice, cases)):
        raise InvalidInput(problems)
    chosen = [case for path, case in cases.items() if is_chosen(suite, path, bazel_tags(case))]
    if not chosen:
        message = "shipped: no case meets all of this, once `exclude` is applied"
        raise InvalidInput([suite.document.problem(("shipped",), message, key=True)])
    answers = Answers({name: [] for name in suite.entries}, {}, {}, {})
    for name, adapter in adapters.items():
        abilities = answers.abilities[name] = _abilities(adapter, cases)
        if adapter.original_name:
            answers.aliases[name] = adapter.original_name
        for case in chosen:
            verdict = verdict_without_running(case, adapter)
            is_able = set(_needs(case)) <= set(abilities)
            if is_able and verdict is Verdict.UNSUPPORTED:
                answers.unsupported.setdefault(name, []).append(case.id.removeprefix(FOLDER))
            elif verdict is None and (not is_able or (suite.parity and is_fitted(case, adapter))):
                answers.fitted.setdefault(name, []).append(case.id.removeprefix(FOLDER))
    return answers


def _needs(case: Case) -> list[str]:
    return sorted({*case.requires, *_kinds(case)})


def _kinds(case: Case) -> frozenset[str]:
    return case.kinds if isinstance(case, ReconcileCase) else frozenset()


def _abilities(adapter: Implementation, cases: Mapping[str, Case]) -> list[str]:
    kinds = {kind for case in cases.values() for kind in _kinds(case)}
    managed = [kind for kind in kinds if isinstance(adapter, Adapter) and adapter.supports(kind)]
    return sorted({*adapter.capabilities, *managed})


def is_chosen(suite: Suite, path: str, tags: Collection[str]) -> bool:
    """Tell whether the suite runs the shipped case that has this path and these Bazel tags."""
    choice, inside = suite.shipped, path.removeprefix(FOLDER)
    spellings = (inside, path, f"@shipped/{inside}")
    return (
        choice is not None
        and (not choice.folders or posixpath.dirname(inside) in choice.folders)
        and (not choice.tags or any(tag in tags for tag in choice.tags))
        and (not choice.tiers or any(f"tier-{tier}" in tags for tier in choice.tiers))
        and not any(fnmatchcase(text, glob) for text in spellings for glob in suite.exclude)
    )


def _choice_problems(suite: Suite, choice: Choice, cases: Mapping[str, Case]) -> Iterator[Problem]:
    """Refuse a word that selects nothing, since it is most likely a typo."""
    folders = {posixpath.dirname(path.removeprefix(FOLDER)) for path in cases}
    tags = {tag for case in cases.values() for tag in bazel_tags(case)}
    tiers = {case.tier for case in cases.values() if case.tier}
    for key, words, known in (
        ("folders", choice.folders, folders),
        ("tags", choice.tags, tags),
        ("tiers", choice.tiers, tiers),
    ):
        for word in sorted(set(words) - known):
            message = f"shipped.{key}: no shipped case has {word!r}; {choose_from(word, known)}"
            yield suite.document.problem(("shipped", key), message)
