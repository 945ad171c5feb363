"""`conformance run --update` as a `bazel run` target."""

load(":adapter.bzl", "AdapterInfo", "imports_of")
load(":flags.bzl", "ADDED_CHECKS", "BAZEL", "added_checks", "flag_text")
load(":python.bzl", "LAUNCHER", "TOOLCHAINS", "engine_launcher", "runfile", "runfiles_of")

visibility("//...")

def _conformance_update_impl(ctx):
    adapter, checks = ctx.attr.adapter[AdapterInfo], added_checks(ctx)

    # Only its path is used, since the list may not exist yet.
    known = adapter.known_failures
    settings = {
        "checks": checks,
        "command": [BAZEL, "run"] + adapter.flags + [flag_text(check, "true") for check in checks],
        "descriptor": runfile(ctx, adapter.descriptor),
        "known_failures": (runfile(ctx, known) if known.is_source else known.path) if known else None,
        "name": ctx.label.name.removesuffix(".update"),
        "package": ctx.label.package,
    }
    command = ["conformance._frontends.bazel.update", json.encode(settings)]
    adapters = [ctx.attr.adapter]
    return [engine_launcher(ctx, [ctx.attr._package], command, runfiles_of(ctx, adapters), imports_of(adapters))]

conformance_update = rule(
    implementation = _conformance_update_impl,
    attrs = LAUNCHER | ADDED_CHECKS | {
        "adapter": attr.label(mandatory = True, providers = [AdapterInfo]),
        "_package": attr.label(default = "//:package"),
    },
    executable = True,
    toolchains = TOOLCHAINS,
)
