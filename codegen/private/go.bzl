"""A repository rule that runs `go install`, with the `go` on PATH."""

load(":conda.bzl", "execute")

def _go_tool_impl(ctx):
    target = "{}@{}".format(ctx.attr.package, ctx.attr.version)
    template = ctx.path(Label(":tool.BUILD.tpl"))
    go = ctx.which("go")
    if not go:
        fail("{} is not installed: put go on PATH, which builds it".format(target))

    # Static, and without this machine's paths: the same Go gives the same bytes everywhere.
    execute(ctx, "Installing " + target, [go, "install", "-trimpath", target], environment = {
        "CGO_ENABLED": "0",
        "GOBIN": str(ctx.path("bin")),
    })
    program = ctx.path("bin").readdir()[0].basename
    ctx.template("BUILD.bazel", template, executable = False, substitutions = {
        "{data}": "[]",
        "{name}": repr(program),
        "{path}": repr("bin/" + program),
    })

go_tool = repository_rule(
    doc = "Installs one Go program, as `@NAME//:PROGRAM`. Go checks it against its checksum database.",
    implementation = _go_tool_impl,
    attrs = {
        "package": attr.string(doc = "The import path of its main package.", mandatory = True),
        "version": attr.string(doc = "The module's exact version.", mandatory = True),
    },
)
