"""The test that runs a case: with one adapter, live, or with several for parity."""

load(":adapter.bzl", "AdapterInfo")
load(":checks.bzl", "RenderedInfo")
load(":flags.bzl", "FlagInfo")
load(":python.bzl", "LAUNCHER", "TOOLCHAIN", "engine_launcher", "runfile", "runfiles_of")

_LIVE_ENVIRONMENT = [
    "ANTHROPIC_BASE_URL",
    "CONFORMANCE_RUNTIME_DIR",
    "HTTPS_PROXY",
    "NO_PROXY",
    "SSL_CERT_FILE",
]

def _live(ctx):
    credentials = ctx.attr._credentials[FlagInfo].value
    if credentials != "env" and not credentials.startswith("/"):
        # The value is not shown, in case it is the key itself.
        fail("--credentials takes `env` or the absolute path of a key file")
    options, models = {"credentials": credentials}, {}
    flags = [] if credentials == "env" else ["--credentials=" + credentials]
    rate_limit = ctx.attr._rate_limit[FlagInfo].value
    if rate_limit:
        limits = [int(word) if word.isdigit() else 0 for word in rate_limit.split(",")]
        if len(limits) != 2 or 0 in limits:
            fail("--rate_limit takes writes and reads per minute, like 300,1200")
        options |= {"reads_per_minute": limits[1], "writes_per_minute": limits[0]}
        flags.append("--rate_limit=" + rate_limit)
    for swap in ctx.attr._model[FlagInfo].value:
        old, _, new = swap.partition("=")
        if not old or not new:
            fail("--model takes OLD=NEW, not " + repr(swap))
        models[old] = new
        flags.append("--model=" + swap)
    return {"models": models, "options": options}, flags

def _run_test_impl(ctx):
    runs, files = [], []
    for target, name in ctx.attr.adapters.items():
        rendered = ctx.attr.inputs[RenderedInfo].by_adapter[name]
        files += [rendered.compiled, rendered.inputs]
        runs.append({
            "adapter": runfile(ctx, target[AdapterInfo].descriptor),
            "compiled": runfile(ctx, rendered.compiled),
            "inputs": runfile(ctx, rendered.inputs),
            "name": name,
        })
    live, flags = _live(ctx) if ctx.attr.mode == "live" else (None, [])
    path = ctx.attr.inputs[RenderedInfo].path
    settings = {
        "case": path.rpartition(".")[0],
        "flags": ctx.attr.flags + flags,
        "live": live,
        "parity": ctx.attr.mode == "parity",
        "path": path,
        "runs": runs,
    }
    runfiles = runfiles_of(ctx, ctx.attr.adapters.keys()).merge(ctx.runfiles(files))
    command = ["conformance._frontends.bazel.start", json.encode(settings)]
    providers = [engine_launcher(ctx, [ctx.attr._engine], command, runfiles)]
    if live:
        key = ["ANTHROPIC_API_KEY"] if live["options"]["credentials"] == "env" else []
        providers.append(RunEnvironmentInfo(inherited_environment = _LIVE_ENVIRONMENT + key))
    return providers

conformance_run_test = rule(
    implementation = _run_test_impl,
    attrs = LAUNCHER | {
        "adapters": attr.label_keyed_string_dict(providers = [AdapterInfo]),
        "flags": attr.string_list(doc = "What selects this test, for the command that reproduces it."),
        "inputs": attr.label(mandatory = True, providers = [RenderedInfo]),
        "mode": attr.string(values = ["simulated", "live", "parity"]),
        "_credentials": attr.label(default = "//:credentials"),
        "_engine": attr.label(default = "//:engine"),
        "_model": attr.label(default = "//:model"),
        "_rate_limit": attr.label(default = "//:rate_limit"),
    },
    test = True,
    toolchains = [TOOLCHAIN],
)
