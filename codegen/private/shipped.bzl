"""The shipped cases in another module.

The list of cases is this module's own, in shipped_cases.bzl. The other module's BUILD file holds
only its choice and what its adapters can do, so new cases reach it with no change to that file.
conformance_codegen/shipped.py makes the same decisions in Python.
"""

load(":patterns.bzl", "matches")
load(":shipped_cases.bzl", "SHIPPED_CASES")
load(":targets.bzl", "conformance_case")

visibility("//...")

def _shares(one, other):
    return any([item in other for item in one])

def _is_chosen(path, case, folders, tags, tiers, exclude):
    if folders and not any([path.startswith(folder + "/") for folder in folders]):
        return False
    if tags and not _shares(tags, case["tags"]):
        return False
    if tiers and not _shares(["tier-" + tier for tier in tiers], case["tags"]):
        return False
    return not any([matches(start + path, glob) for start in ("", "cases/", "@shipped/") for glob in exclude])

def _is_skipped(case, names):
    return _shares(names, case.get("skip", [])) or not _shares(names, case.get("only", names))

def _unused_name(folder):
    """Returns the folder's name, with a prefix where the user has a package or a target of that name."""
    is_taken = native.existing_rule(folder) or native.subpackages(include = [folder, folder + "/**"], allow_empty = True)
    return "shipped." + folder if is_taken else folder

def conformance_shipped(
        name,
        adapters,
        abilities,
        aliases = {},
        exclude = [],
        fitted = {},
        folders = [],
        parity = False,
        tags = [],
        tiers = [],
        unsupported = {}):
    """Declares the targets of the chosen cases, and a suite for each of their folders.

    Args:
      name: The suite of them all.
      adapters: As for `conformance_case`.
      abilities: The kinds and capabilities that each adapter declares.
      aliases: The name that an adapter gives itself, where the suite calls it otherwise.
      exclude: Globs of the cases to leave out.
      fitted: The cases that each adapter runs without the incidental parts that it lacks.
      folders: If any are given, a case has to lie in one of them.
      parity: As for `conformance_case`.
      tags: If any are given, a case has to have one of them.
      tiers: If any are given, a case has to be in one of them.
      unsupported: The cases that each adapter cannot express, in spite of its abilities.
    """
    chosen = {path: case for path, case in SHIPPED_CASES.items() if _is_chosen(path, case, folders, tags, tiers, exclude)}
    suite_names = {path.partition("/")[0]: None for path in chosen}
    suite_names = {folder: _unused_name(folder) for folder in suite_names}
    suites = {suite: [] for suite in suite_names.values()}
    for path, case in chosen.items():
        folder, _, file = path.partition("/")
        stem = path.rpartition(".")[0]
        target = suite_names[folder] + stem.removeprefix(folder)
        conformance_case(
            name = target,
            src = "@rules_conformance//cases/{}:{}".format(folder, file),
            adapters = adapters,
            fitted = [a for a in adapters if stem in fitted.get(a, [])],
            folders = case.get("folders", []),
            live = case["live"],
            parity = parity,
            skipped = [a for a in adapters if _is_skipped(case, [a, aliases.get(a, a)])],
            tags = case["tags"],
            unsupported = [
                a
                for a in adapters
                if stem in unsupported.get(a, []) or (stem not in fitted.get(a, []) and any([need not in abilities[a] for need in case["needs"]]))
            ],
        )
        endings = adapters.keys() + (["live"] if case["live"] else []) + (["parity"] if parity else [])
        suites[suite_names[folder]] += [target] + [target + "." + ending for ending in endings]
    for suite, tests in suites.items():
        native.test_suite(name = suite, tests = tests)

    # A suite with an empty list would stand for every test of the package.
    if suites:
        native.test_suite(name = name, tests = suites.keys())
