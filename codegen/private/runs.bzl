"""The test that runs a case: with one adapter, live, or with several for parity."""

load(":adapter.bzl", "AdapterInfo", "imports_of")
load(":checks.bzl", "RenderedInfo")
load(":flags.bzl", "ADDED_CHECKS", "BAZEL", "added_checks", "flag_text")
load(":live.bzl", "LIVE_VARIABLES", "LiveInfo")
load(":python.bzl", "LAUNCHER", "TOOLCHAINS", "engine_launcher", "runfile", "runfiles_of")
load(":test_filter.bzl", "TEST_FILTER")

visibility("//...")

def _run_test_impl(ctx):
    case = ctx.attr.inputs[RenderedInfo]
    runs, files, flags = [], list(case.files), list(ctx.attr.flags)
    for target, name in ctx.attr.adapters.items():
        rendered = case.by_adapter[name]
        files += [rendered.compiled, rendered.inputs]
        flags += target[AdapterInfo].flags
        runs.append({
            "adapter": runfile(ctx, target[AdapterInfo].descriptor),
            "compiled": runfile(ctx, rendered.compiled),
            "inputs": runfile(ctx, rendered.inputs),
            "name": name,
        })
    live = ctx.attr.live[LiveInfo] if ctx.attr.live else LiveInfo(flags = [], live = None, models = {})
    checks = added_checks(ctx)
    flags += [flag_text(check, "true") for check in checks]
    settings = {
        "case": case.case,
        "command": [BAZEL, "test"] + {flag: None for flag in flags + live.flags}.keys(),
        "divergence": json.decode(ctx.attr.divergence),
        "live": live.live,
        "models": live.models,
        "parity": ctx.attr.parity,
        "reimport": "import" in checks,
        "runs": runs,
        "spellings": "spellings" in checks,
    }
    runfiles = runfiles_of(ctx, ctx.attr.adapters.keys()).merge(ctx.runfiles(files))
    command = ["conformance._frontends.bazel.start", json.encode(settings)]
    providers = [engine_launcher(ctx, [ctx.attr._engine], command, runfiles, imports_of(ctx.attr.adapters))]
    if ctx.attr.live:
        providers.append(RunEnvironmentInfo(inherited_environment = LIVE_VARIABLES))
    return providers

conformance_run_test = rule(
    implementation = _run_test_impl,
    attrs = LAUNCHER | TEST_FILTER | ADDED_CHECKS | {
        "adapters": attr.label_keyed_string_dict(providers = [AdapterInfo]),
        "divergence": attr.string(doc = "What parity accepts in the whole suite, as JSON.", default = "[]"),
        "flags": attr.string_list(doc = "What selects this test, for the command that reproduces it."),
        "inputs": attr.label(mandatory = True, providers = [RenderedInfo]),
        "live": attr.label(providers = [LiveInfo]),
        "parity": attr.bool(),
        "_engine": attr.label(default = "//:engine"),
    },
    test = True,
    toolchains = TOOLCHAINS,
)
