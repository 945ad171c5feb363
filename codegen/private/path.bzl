"""A repository rule for a program that is already on this machine."""

visibility("//...")

def _path_tool_impl(ctx):
    template = ctx.path(Label(":tool.BUILD.tpl"))
    program = ctx.which(ctx.attr.program)
    if not program:
        fail("{} is not on PATH".format(ctx.attr.program))
    ctx.watch(program)
    ctx.symlink(program, "bin/" + ctx.attr.program)
    ctx.template("BUILD.bazel", template, executable = False, substitutions = {
        "{data}": "[]",
        "{name}": repr(ctx.attr.program),
        "{path}": repr("bin/" + ctx.attr.program),
    })

path_tool = repository_rule(
    doc = "One self-contained program from PATH, as `@NAME//:PROGRAM`. Its bytes are in the cache key.",
    implementation = _path_tool_impl,
    attrs = {"program": attr.string(doc = "The program's name.", mandatory = True)},
    environ = ["PATH"],
    local = True,
)
