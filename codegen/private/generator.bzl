"""`conformance generate` as a `bazel run` target."""

load(":adapter.bzl", "AdapterInfo")
load(":python.bzl", "LAUNCHER", "TOOLCHAIN", "engine_launcher", "runfile", "runfiles_of")

def _conformance_generator_impl(ctx):
    built = {
        "//{}:{}".format(target.label.package, target.label.name): runfile(ctx, target[AdapterInfo].descriptor)
        for target in ctx.attr.adapters
    }
    command = ["conformance._frontends.bazel.generate", json.encode(built)]
    return [engine_launcher(ctx, ctx.attr._libraries, command, runfiles_of(ctx, ctx.attr.adapters))]

conformance_generator = rule(
    doc = "Writes the workspace's BUILD files. Takes the arguments of `conformance generate`.",
    implementation = _conformance_generator_impl,
    attrs = LAUNCHER | {
        "adapters": attr.label_list(
            doc = "The adapters that only Bazel can build. It asks them which cases they support.",
            providers = [AdapterInfo],
        ),
        "_libraries": attr.label_list(default = ["//:package", "//adapters:library", "//codegen:library"]),
    },
    executable = True,
    toolchains = [TOOLCHAIN],
)
