"""The Terraform provider that the command line gives, as the repository `@conformance_provider`.

    --repo_env=CONFORMANCE_PROVIDER=NAME, /path/to/table or //label/of:table
    --repo_env=CONFORMANCE_PROVIDER_BINARY=/path/to/binary
    --repo_env=CONFORMANCE_PREVIOUS_PROVIDER_BINARY=/path/to/binary

Only a repository rule can track a file outside the workspace. And only it can ask the table which
cases it supports in time for Bazel to skip the others, whatever the BUILD files were generated for.
"""

load(":survey.bzl", "run", "survey")

_TABLE = "CONFORMANCE_PROVIDER"
_BINARY = "CONFORMANCE_PROVIDER_BINARY"
_PREVIOUS_BINARY = "CONFORMANCE_PREVIOUS_PROVIDER_BINARY"

_BUILD = """\
package(default_visibility = ["//visibility:public"])
alias(name = "binary", actual = {binary})
alias(name = "previous_binary", actual = {previous})
exports_files(glob(["table/**"], allow_empty = True))
"""

def _existing_file(ctx, variable, value):
    if not value.startswith("/"):
        fail("{} takes an absolute path, not {}".format(variable, repr(value)))
    path = ctx.path(value)
    ctx.watch(path)
    if not path.exists or path.is_dir:
        fail("{}: {} is not a file".format(variable, value))
    return path

def _copy_binary(ctx, variable, folder):
    """Returns the copy's label. A link would dangle in a sandbox, which has a /tmp of its own."""
    if not ctx.getenv(variable):
        return None
    path = _existing_file(ctx, variable, ctx.getenv(variable))
    run(ctx, ["install", "-D", "-m755", path, "{}/{}".format(folder, path.basename)])
    return ":{}/{}".format(folder, path.basename)

def _survey(ctx, table):
    """Copies the table here, and returns what conformance._frontends.bazel.survey found."""
    if table.startswith("//"):
        table = str(ctx.path(Label("@@" + table)))  # buildifier: disable=canonical-repository
    if "/" in table or table.endswith((".yaml", ".yml")):
        table = str(_existing_file(ctx, _TABLE, table))
    ctx.report_progress("Asking the provider's table which cases it supports")
    return survey(ctx, "survey", [table])

def _given_provider_impl(ctx):
    table = ctx.getenv(_TABLE)
    found = _survey(ctx, table) if table else None
    none = str(Label("//adapters:no_binary"))
    default = str(Label("//tools:testing_provider" if table in (None, "", "testing") else "//adapters:missing_provider_binary"))
    ctx.file("BUILD.bazel", executable = False, content = _BUILD.format(
        binary = repr(_copy_binary(ctx, _BINARY, "current") or default),
        previous = repr(_copy_binary(ctx, _PREVIOUS_BINARY, "previous") or none),
    ))
    flags = ["--repo_env={}={}".format(name, ctx.getenv(name)) for name in (_TABLE, _BINARY, _PREVIOUS_BINARY) if ctx.getenv(name)]
    ctx.file("given.bzl", "GIVEN_FLAGS = {}\nGIVEN_TABLE = {}\n".format(repr(flags), repr(found)), executable = False)

given_provider = repository_rule(implementation = _given_provider_impl)
