"""The macros of generated BUILD files.

`adapters` is what conformance.yaml says of each adapter, by name. A test that must not run is
incompatible, which Bazel shows as SKIPPED, and so never as PASSED.
"""

load(":adapter.bzl", "RUNTIME")
load(":checks.bzl", "conformance_inputs", "conformance_staleness_test", "conformance_validation_test")
load(":runs.bzl", "conformance_run_test")

_FORMAT = 1
_DEFAULT = "//conditions:default"

def _reason(name):
    """A constraint that no platform meets. Bazel shows its name to whoever asks for the test."""
    return [Label(":" + name)]

_WITH_TOOLS = select({Label(":real_tools"): [], _DEFAULT: _reason("needs_config_tools")})
_WITH_CREDENTIALS = select({Label(":no_credentials"): _reason("needs_credentials_flag"), _DEFAULT: []})

_SIMULATED_TAGS = ["block-network"]
_LIVE_TAGS = [
    "live",
    "manual",
    # Never cached.
    "external",
    "no-cache",
    # A sandbox has a /tmp of its own, and the tests share their rate limits there.
    "local",
    # On Ctrl-C too, time for teardown.
    "supports-graceful-termination",
]

def _gates(name, adapter):
    gates = select({
        Label(":every_adapter"): [],
        ":_only_" + name: [],
        _DEFAULT: _reason("left_out_by_adapter_flag"),
    })
    if "absent_if" in adapter:
        gates += select({adapter["absent_if"]: _reason("needs_a_binary"), _DEFAULT: []})
    return gates

def _adapter_tests(case, name, adapter, excluded, live, tags):
    common = dict(
        adapters = {adapter["target"] + RUNTIME: name},
        inputs = case + ".inputs",
        size = "small",
    )
    tags = tags + adapter.get("tags", [])
    gates = _gates(name, adapter) + (_reason("case_is_" + excluded) if excluded else [])
    real = adapter.get("real_tool", False)
    conformance_run_test(
        name = "{}.{}".format(case, name),
        mode = "simulated",
        flags = ["--config=tools"] if real else [],
        tags = _distinct(tags + _SIMULATED_TAGS + (["real-tool"] if real else [])),
        target_compatible_with = gates + (_WITH_TOOLS if real else []),
        timeout = adapter.get("timeout", "moderate" if real else "short"),
        **common
    )
    if live:
        conformance_run_test(
            name = "{}.{}.live".format(case, name),
            mode = "live",
            flags = ["--config=live"],
            tags = _distinct(tags + _LIVE_TAGS),
            target_compatible_with = gates + _WITH_CREDENTIALS,
            timeout = "long",
            **common
        )

def _parity_test(case, adapters, tags):
    always = {a["target"] + RUNTIME: name for name, a in adapters.items() if "absent_if" not in a}
    optional = {name: a for name, a in adapters.items() if "absent_if" in a}
    compared, gates = always, _WITH_TOOLS
    for name, adapter in optional.items():
        compared = compared | select({adapter["absent_if"]: {}, _DEFAULT: {adapter["target"] + RUNTIME: name}})

    # It takes two to compare.
    for adapter in optional.values()[:max(0, 2 - len(always))]:
        gates += select({adapter["absent_if"]: _reason("needs_a_binary"), _DEFAULT: []})
    if len(adapters) < 2:
        gates += _reason("needs_two_adapters")
    conformance_run_test(
        name = case + ".parity",
        mode = "parity",
        adapters = compared,
        inputs = case + ".inputs",
        flags = ["--config=tools"],
        tags = _distinct(tags + [tag for a in adapters.values() for tag in a.get("tags", [])] + _SIMULATED_TAGS + ["real-tool"]),
        target_compatible_with = gates + select({Label(":every_adapter"): [], _DEFAULT: _reason("left_out_by_adapter_flag")}),
        size = "small",
        timeout = "moderate",
    )

def _distinct(items):
    return {item: None for item in items}.keys()

def _by_target(adapters):
    return {adapter["target"]: name for name, adapter in adapters.items()}

def conformance_case(name, src, adapters, live = True, parity = False, skipped = [], tags = [], unsupported = []):
    """All the targets of one case.

    Args:
      name: the validation test, and the start of every other name.
      src: the case file.
      adapters: see above.
      live: whether the case can run against a real service.
      parity: whether to compare the adapters.
      skipped: the adapters that the case's `skip` or `only` leaves out.
      tags: for each test.
      unsupported: the adapters that cannot run the case.
    """
    if src.startswith("@"):
        src = Label("//" + src.partition("//")[2])
    elif not native.glob([src], allow_empty = True):
        # A deleted case is for the staleness test to report, which a broken build would prevent.
        return
    conformance_validation_test(name = name, src = src, adapters = _by_target(adapters), size = "small", tags = tags)
    conformance_inputs(name = name + ".inputs", src = src, adapters = _by_target(adapters))

    excluded = {adapter: "skipped" for adapter in skipped} | {adapter: "unsupported" for adapter in unsupported}
    for adapter in adapters:
        _adapter_tests(name, adapter, adapters[adapter], excluded.get(adapter), live, tags)
    if live and adapters:
        # Wildcards leave out manual tests, but not those that a suite lists.
        native.test_suite(name = name + ".live", tests = ["{}.{}.live".format(name, a) for a in adapters])
    if parity:
        _parity_test(name, {a: adapters[a] for a in adapters if a not in excluded}, tags)

def conformance_package(name, format, adapters, config, shipped = False):
    """What a package of cases has once.

    Args:
      name: the test that fails when this BUILD file is stale.
      format: the version of the generated code.
      adapters: see above.
      config: the conformance.yaml that applies.
      shipped: whether the package also runs the cases that come with this module.
    """
    if format != _FORMAT:
        fail("this BUILD file has format {}, and these rules read {}: run `conformance generate`".format(format, _FORMAT))

    # With folders, so that the test also sees cases that have no package yet.
    files = native.glob(["**/*.yaml", "**/*.yml"], allow_empty = True)
    native.exports_files([file for file in files if "/" not in file])
    native.filegroup(name = "case_files", srcs = files, visibility = ["//visibility:public"])
    conformance_staleness_test(
        name = name,
        srcs = _distinct(files + [config]) + native.glob(["BUILD", "BUILD.bazel"], allow_empty = True),
        adapters = _by_target(adapters),
        shipped = [Label("//cases:shipped")] if shipped else [],
        size = "small",
    )
    for adapter in adapters:
        native.config_setting(name = "_only_" + adapter, flag_values = {Label("//:adapter"): adapter})
