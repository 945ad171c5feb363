"""The test that runs a case: with one adapter, live, or with several for parity."""

load(":adapter.bzl", "AdapterInfo", "imports_of")
load(":checks.bzl", "RenderedInfo")
load(":flags.bzl", "FlagInfo")
load(":gates.bzl", "TEST_FILTER")
load(":python.bzl", "LAUNCHER", "TOOLCHAINS", "engine_launcher", "runfile", "runfiles_of")

visibility("//...")

_PROXY_VARIABLES = ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"]
_LIVE_VARIABLES = _PROXY_VARIABLES + [name.lower() for name in _PROXY_VARIABLES] + [
    "ANTHROPIC_BASE_URL",
    "ANTHROPIC_WORKSPACE_ID",
    "CONFORMANCE_RUNTIME_DIR",
    "SSL_CERT_DIR",
    "SSL_CERT_FILE",
]
_KEY_VARIABLES = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"]

# In our own checkout, Bazel is behind a script that sets it up.
_BAZEL = "bazel" if Label(":runs.bzl").repo_name else "tools/bazel"

def _flag(name, value):
    # The long form works in any module, with or without aliases.
    return "--@rules_conformance//:{}={}".format(name, value)

def _live(ctx):
    credentials = ctx.attr._credentials[FlagInfo].value
    if credentials != "env" and not credentials.startswith("/"):
        # The value is not shown, in case it is the key itself.
        fail("--credentials takes `env` or the absolute path of a key file")
    live, models = {"credentials": credentials}, {}
    flags = [] if credentials == "env" else [_flag("credentials", credentials)]
    rate_limit = ctx.attr._rate_limit[FlagInfo].value
    if rate_limit:
        limits = [int(word) if word.isdigit() else 0 for word in rate_limit.split(",")]
        if len(limits) != 2 or 0 in limits:
            fail("--rate_limit takes writes and reads per minute, like 300,1200")
        live |= {"reads_per_minute": limits[1], "writes_per_minute": limits[0]}
        flags.append(_flag("rate_limit", rate_limit))
    for swap in ctx.attr._model[FlagInfo].value:
        old, _, new = swap.partition("=")
        if not old or not new:
            fail("--model takes OLD=NEW, not " + repr(swap))
        models[old] = new
        flags.append(_flag("model", swap))
    return live, models, flags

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
    live, models, live_flags = _live(ctx) if ctx.attr.mode == "live" else (None, {}, [])
    reimport = ctx.attr._reimport[FlagInfo].value and ctx.attr.mode != "parity"
    if reimport:
        flags.append(_flag("import", "true"))
    settings = {
        "case": case.case,
        "command": [_BAZEL, "test"] + {flag: None for flag in flags + live_flags}.keys(),
        "divergence": json.decode(ctx.attr.divergence),
        "live": live,
        "models": models,
        "parity": ctx.attr.mode == "parity",
        "reimport": reimport,
        "runs": runs,
    }
    runfiles = runfiles_of(ctx, ctx.attr.adapters.keys()).merge(ctx.runfiles(files))
    command = ["conformance._frontends.bazel.start", json.encode(settings)]
    providers = [engine_launcher(ctx, [ctx.attr._engine], command, runfiles, imports_of(ctx.attr.adapters))]
    if live:
        key = _KEY_VARIABLES if live["credentials"] == "env" else []
        providers.append(RunEnvironmentInfo(inherited_environment = _LIVE_VARIABLES + key))
    return providers

conformance_run_test = rule(
    implementation = _run_test_impl,
    attrs = LAUNCHER | TEST_FILTER | {
        "adapters": attr.label_keyed_string_dict(providers = [AdapterInfo]),
        "divergence": attr.string(doc = "What parity accepts in the whole suite, as JSON.", default = "[]"),
        "flags": attr.string_list(doc = "What selects this test, for the command that reproduces it."),
        "inputs": attr.label(mandatory = True, providers = [RenderedInfo]),
        "mode": attr.string(values = ["simulated", "live", "parity"]),
        "_credentials": attr.label(default = "//:credentials"),
        "_engine": attr.label(default = "//:engine"),
        "_model": attr.label(default = "//:model"),
        "_rate_limit": attr.label(default = "//:rate_limit"),
        "_reimport": attr.label(default = "//:import"),
    },
    test = True,
    toolchains = TOOLCHAINS,
)
