"""The macros of generated BUILD files.

`adapters` is what conformance.yaml says of each adapter, by name.
"""

load("@conformance_provider//:given.bzl", "GIVEN_TABLE")
load(":adapter.bzl", "RUNTIME")
load(":checks.bzl", "conformance_case_link", "conformance_inputs", "conformance_staleness_test", "conformance_validation", "conformance_validation_test")
load(":gates.bzl", "DEFAULT", "WITH_CREDENTIALS", "WITH_PYTHON", "WITH_TOOLS", "reason", "setting")
load(":runs.bzl", "conformance_run_test")
load(":shipped_cases.bzl", "SHIPPED_CASES")
load(":update.bzl", "conformance_update")

visibility("//...")

_FORMAT = 1

# An edit validates this many cases again, though only its own test runs.
_CASES_PER_ACTION = 25
_OUTCOME = ".outcome"

# Bazel's error for a missing target gives only its name, so the name gives the mend.
_SECTION = "_if_this_is_missing_run_conformance_generate"
_NEVER_CASES = ("conformance.yaml", "known-failures.yaml", ".adapter.yaml", ".provider.yaml")

_SIMULATED_TAGS = ["block-network"]
_LIVE_TAGS = [
    "live",
    "manual",
    # These two keep it out of every cache.
    "external",
    "no-cache",
    # A sandbox has a /tmp of its own, and the tests share their rate limits there.
    "local",
    # This gives it time for teardown after Ctrl-C too.
    "supports-graceful-termination",
]

def _distinct(items):
    return {item: None for item in items}.keys()

def _by_target(adapters):
    return {adapter["target"]: name for name, adapter in adapters.items()}

def _has_given_table(adapter):
    """Tells whether the command line has replaced the table that the BUILD file was generated for."""
    return bool(GIVEN_TABLE) and native.package_relative_label(adapter["target"]) == Label("//adapters:terraform")

def _gates(name, adapter):
    gates = WITH_PYTHON + select({
        setting("every_adapter"): [],
        ":_only_" + name: [],
        DEFAULT: reason("left_out_by_adapter_flag"),
    })
    if "absent_if" in adapter:
        gates += select({adapter["absent_if"]: reason("needs_a_binary"), DEFAULT: []})
    return gates

def _adapter_tests(case, name, adapter, exclusion):
    common = dict(
        adapters = {adapter["target"] + RUNTIME: name},
        inputs = case.name + ".inputs",
        size = "small",
    )
    tags = case.tags + adapter.get("tags", [])
    gates = _gates(name, adapter) + (reason(exclusion) if exclusion else [])
    real = adapter.get("real_tool", False)
    conformance_run_test(
        name = "{}.{}".format(case.name, name),
        test_id = "{}.{}".format(case.id, name),
        flags = ["--config=tools"] if real else [],
        tags = _distinct(tags + _SIMULATED_TAGS + (["real-tool"] if real else [])),
        target_compatible_with = gates + (WITH_TOOLS if real else []),
        timeout = adapter.get("timeout", "short"),
        **common
    )
    if case.live:
        conformance_run_test(
            name = "{}.{}.live".format(case.name, name),
            test_id = "{}.{}.live".format(case.id, name),
            live = Label(":live_settings"),
            flags = ["--config=live"],
            tags = _distinct(tags + _LIVE_TAGS),
            target_compatible_with = gates + WITH_CREDENTIALS,
            # It may wait its turn under the rate limits, and being cut short costs money.
            timeout = "long",
            **common
        )

def _parity_test(case, adapters, divergence):
    always = {a["target"] + RUNTIME: name for name, a in adapters.items() if "absent_if" not in a}
    optional = {name: a for name, a in adapters.items() if "absent_if" in a}
    compared, gates = always, WITH_PYTHON + WITH_TOOLS
    for name, adapter in optional.items():
        compared = compared | select({adapter["absent_if"]: {}, DEFAULT: {adapter["target"] + RUNTIME: name}})

    # It takes two to compare.
    for adapter in optional.values()[:max(0, 2 - len(always))]:
        gates += select({adapter["absent_if"]: reason("needs_a_binary"), DEFAULT: []})
    if len(adapters) < 2:
        gates += reason("needs_two_adapters")
    timeouts = ["short"] + [adapter["timeout"] for adapter in adapters.values() if "timeout" in adapter]
    conformance_run_test(
        name = case.name + ".parity",
        test_id = case.id + ".parity",
        parity = True,
        adapters = compared,
        divergence = json.encode(divergence),
        inputs = case.name + ".inputs",
        flags = ["--config=tools"],
        tags = _distinct(case.tags + [tag for a in adapters.values() for tag in a.get("tags", [])] + _SIMULATED_TAGS + ["real-tool"]),
        target_compatible_with = gates + select({setting("every_adapter"): [], DEFAULT: reason("left_out_by_adapter_flag")}),
        size = "small",
        timeout = max(timeouts, key = ["short", "moderate", "long", "eternal"].index),
    )

def _sources(name, src, folders):
    """Returns a case's id, and the attributes that hold its files."""
    if not src.startswith("@"):
        data = native.glob([folder + "/**" for folder in folders], allow_empty = True) if folders else []
        return (native.package_name() + "/" + src.rpartition(".")[0]).lstrip("/"), {"data": data, "src": src}
    file = Label("//" + src.partition("//")[2])
    conformance_case_link(name = name + ".case-link", src = file, tags = ["manual"])
    data = [Label("//{}:_{}".format(file.package, folder)) for folder in folders]
    return file.package + "/" + file.name.rpartition(".")[0], {"data": data, "link": name + ".case-link", "src": file}

def _validation_test(case, src, adapters, data, link = None):
    """Takes the outcome from the package's shared actions, unless the case needs more than its file."""
    if link or data or src.endswith(_NEVER_CASES):
        script = case.name + ".own" + _OUTCOME
        conformance_validation(name = "_validate_" + case.name, srcs = [src], scripts = [script], adapters = adapters, data = data, link = link, tags = ["manual"])
    else:
        script = src + _OUTCOME
    conformance_validation_test(name = case.name, script = script, link = link, size = "small", test_id = case.id, tags = case.tags, target_compatible_with = WITH_PYTHON)

def _shared_validation(files, adapters):
    cases = [file for file in files if "/" not in file and not file.endswith(_NEVER_CASES)]
    for start in range(0, len(cases), _CASES_PER_ACTION):
        srcs = cases[start:start + _CASES_PER_ACTION]
        conformance_validation(
            name = "_validate_from_" + srcs[0],
            srcs = srcs,
            scripts = [src + _OUTCOME for src in srcs],
            adapters = _by_target(adapters),
            tags = ["manual"],
        )

def conformance_case(name, src, adapters, fitted = [], folders = [], live = True, parity = False, skipped = [], tags = [], unsupported = []):
    """Declares all the targets of one case.

    Args:
      name: The validation test, and the start of every other name.
      src: The case file. A label in `@rules_conformance` is a shipped case.
      adapters: See above.
      fitted: The adapters that run it without its incidental parts, which parity cannot compare.
      folders: The folders beside the case that it takes files from.
      live: Whether the case can run against a real service.
      parity: Whether to compare the adapters, or the suite's settings for that.
      skipped: The adapters that the case's `skip` or `only` leaves out.
      tags: The tags of each test.
      unsupported: The adapters that cannot run the case.
    """
    shipped = src.startswith("@")
    if not shipped and not native.glob([src], allow_empty = True):
        # A deleted case is for the staleness test to report, which a broken build would prevent.
        return
    case_id, sources = _sources(name, src, folders)
    case = struct(id = case_id, live = live, name = name, tags = tags)
    sources["adapters"] = _by_target(adapters)
    _validation_test(case, **sources)

    # An invalid case fails this target, so a wildcard that built it would stop before the tests.
    conformance_inputs(name = name + ".inputs", tags = ["manual"], **sources)

    compared = {}
    for adapter_name, adapter in adapters.items():
        is_given = _has_given_table(adapter)
        is_unsupported = adapter_name in unsupported
        if is_given:
            is_unsupported = case_id in GIVEN_TABLE["unsupported_shipped" if shipped else "unsupported"]
        exclusion = None
        if adapter_name in skipped:
            exclusion = "case_is_skipped"
        elif is_unsupported:
            exclusion = "case_is_unsupported"
        _adapter_tests(case, adapter_name, adapter, exclusion)

        # The divergences that cases acknowledge are not those of a provider on the command line.
        if not exclusion and not is_given and adapter_name not in fitted:
            compared[adapter_name] = adapter
    if live and adapters:
        # Wildcards leave out manual tests, but not those that a suite lists.
        native.test_suite(name = name + ".live", tests = ["{}.{}.live".format(name, a) for a in adapters])
    if parity:
        _parity_test(case, compared, [] if parity == True else parity["divergence"])

def _absent(adapters):
    """Returns the names of the adapters that would run, but for their `absent_if`."""
    absent = []
    for name, adapter in adapters.items():
        # Ours has no list, and it would make the check run again whenever the config changes.
        if "absent_if" in adapter and native.package_relative_label(adapter["target"]) != Label("//adapters:ant"):
            absent += select({adapter["absent_if"]: [name], DEFAULT: []})
    return absent

def conformance_package(name, format, adapters, config, other_suites = None, shipped = False, subpackages = []):
    """Declares what a package of cases has once.

    Args:
      name: The test that fails when this BUILD file is stale.
      format: The version of the generated code.
      adapters: See above.
      config: The conformance.yaml that applies.
      other_suites: The folders of the suites that lie in this one, or share a known-failure list with it.
      shipped: Whether the package also runs the cases that come with this module.
      subpackages: The nearest packages below this one, as the generator found them.
    """
    if format != _FORMAT:
        fail("this BUILD file has format {}, and these rules read {}: run `conformance generate`".format(format, _FORMAT))

    # The glob enters folders, so that the test also sees cases that have no package yet.
    files = native.glob(["**/*.yaml", "**/*.yml", "*.files/**"], allow_empty = True)
    native.exports_files([file for file in files if "/" not in file])
    native.filegroup(name = "case_files", srcs = files, visibility = ["//visibility:public"])
    for folder in _distinct([file.partition("/")[0] for file in files if ".files/" in file]):
        native.filegroup(name = "_" + folder, srcs = native.glob([folder + "/**"]), visibility = ["//visibility:public"])
    _shared_validation(files, adapters)
    prefix = (native.package_name() + "/").lstrip("/")
    below = native.subpackages(include = ["**"], allow_empty = True)
    native.filegroup(name = _SECTION, visibility = ["//visibility:public"])
    checked = _by_target(adapters)
    for adapter_name, adapter in adapters.items():
        if _has_given_table(adapter):
            checked[adapter["target"]] = adapter_name + " as given"
            checked[Label("//adapters:terraform_as_generated")] = adapter_name
    is_home = not config.startswith("//")
    conformance_staleness_test(
        name = name,
        srcs = _distinct(files + [config]) + native.glob(["BUILD", "BUILD.bazel"], allow_empty = True),
        absent = _absent(adapters),
        adapters = checked,
        other_configs = ["//{}:conformance.yaml".format(folder) for folder in other_suites or []],
        recorded = json.encode({"other_suites": other_suites or ([] if shipped else other_suites), "recorded_subpackages": subpackages}),
        sections = ["//{}{}:{}".format(prefix, folder, _SECTION) for folder in subpackages if folder in below],
        shipped = [Label("//cases:shipped")] if shipped else [],
        shipped_tags = {"cases/" + path: case["tags"] for path, case in SHIPPED_CASES.items() if is_home or ("cases/" + path).startswith(prefix)},
        size = "small",
        subpackages = below,
        target_compatible_with = WITH_PYTHON,
        test_id = prefix + name,
    )
    for adapter in adapters:
        native.config_setting(name = "_only_" + adapter, flag_values = {Label("//:adapter"): adapter})

        # Without the tag, a wildcard would install every tool.
        conformance_update(name = adapter + ".update", adapter = adapters[adapter]["target"] + RUNTIME, tags = ["manual"])
