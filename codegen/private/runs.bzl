"""The test that runs a case: with one adapter, live, or with several for parity."""

load(":adapter.bzl", "AdapterInfo", "imports_of")
load(":checks.bzl", "RenderedInfo")
load(":flags.bzl", "FlagInfo", "flag_text")
load(":live.bzl", "LIVE_VARIABLES", "LiveInfo")
load(":python.bzl", "LAUNCHER", "TOOLCHAINS", "engine_launcher", "runfile", "runfiles_of")
load(":test_filter.bzl", "TEST_FILTER")

visibility("//...")

# In our own checkout, Bazel is behind a script that sets it up.
_BAZEL = "bazel" if Label(":runs.bzl").repo_name else "tools/bazel"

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
    reimport = ctx.attr._reimport[FlagInfo].value
    if reimport:
        flags.append(flag_text("import", "true"))
    settings = {
        "case": case.case,
        "command": [_BAZEL, "test"] + {flag: None for flag in flags + live.flags}.keys(),
        "divergence": json.decode(ctx.attr.divergence),
        "live": live.live,
        "models": live.models,
        "parity": ctx.attr.parity,
        "reimport": reimport,
        "runs": runs,
    }
    runfiles = runfiles_of(ctx, ctx.attr.adapters.keys()).merge(ctx.runfiles(files))
    command = ["conformance._frontends.bazel.start", json.encode(settings)]
    providers = [engine_launcher(ctx, [ctx.attr._engine], command, runfiles, imports_of(ctx.attr.adapters))]
    if ctx.attr.live:
        providers.append(RunEnvironmentInfo(inherited_environment = LIVE_VARIABLES))
    return providers

conformance_run_test = rule(
    implementation = _run_test_impl,
    attrs = LAUNCHER | TEST_FILTER | {
        "adapters": attr.label_keyed_string_dict(providers = [AdapterInfo]),
        "divergence": attr.string(doc = "What parity accepts in the whole suite, as JSON.", default = "[]"),
        "flags": attr.string_list(doc = "What selects this test, for the command that reproduces it."),
        "inputs": attr.label(mandatory = True, providers = [RenderedInfo]),
        "live": attr.label(providers = [LiveInfo]),
        "parity": attr.bool(),
        "_engine": attr.label(default = "//:engine"),
        "_reimport": attr.label(default = "//:import"),
    },
    test = True,
    toolchains = TOOLCHAINS,
)
