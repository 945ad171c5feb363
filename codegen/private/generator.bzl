"""`conformance generate` as a `bazel run` target."""

load(":adapter.bzl", "AdapterInfo", "imports_of")
load(":python.bzl", "LAUNCHER", "TOOLCHAINS", "engine_launcher", "runfile", "runfiles_of")

visibility("//...")

def _conformance_generator_impl(ctx):
    built = {
        "//{}:{}".format(target.label.package, target.label.name): runfile(ctx, target[AdapterInfo].descriptor)
        for target in ctx.attr.adapters
    }
    command = ["conformance._frontends.bazel.cli", "generate", "--built-adapters", json.encode(built)]
    return [engine_launcher(ctx, [ctx.attr._package], command, runfiles_of(ctx, ctx.attr.adapters), imports_of(ctx.attr.adapters))]

conformance_generator = rule(
    doc = """Writes the workspace's BUILD files, and takes the arguments of `conformance generate`.

Only a suite whose adapter is a `conformance_adapter` of your own needs one written by hand.""",
    implementation = _conformance_generator_impl,
    attrs = LAUNCHER | {
        "adapters": attr.label_list(
            doc = "The adapters that only Bazel can build. It asks them which cases they support.",
            providers = [AdapterInfo],
        ),
        "_package": attr.label(default = "//:package"),
    },
    executable = True,
    toolchains = TOOLCHAINS,
)
