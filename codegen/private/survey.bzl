"""What only a repository rule can find out, since it sees the whole workspace."""

visibility("//...")

def run(ctx, arguments, **kwargs):
    """Runs a command, and fails with its own words."""
    result = ctx.execute(arguments, **kwargs)
    if result.return_code:
        fail(result.stderr)

def survey(ctx, module, arguments = []):
    """Runs a program on the workspace. Bazel runs it again when something that it read changes.

    Args:
      ctx: of a repository rule.
      module: in conformance._frontends.bazel. It writes survey.json.
      arguments: those that follow the workspace's root.

    Returns:
      What it found.
    """
    python = ctx.path(Label("@conformance_python//:runtime/bin/python"))
    root = ctx.path(Label("//:MODULE.bazel")).dirname
    for code in ("adapters/conformance_adapters", "codegen/conformance_codegen", "conformance"):
        ctx.watch_tree(root.get_child(code))
    run(
        ctx,
        [python, "-BPs", "-X", "utf8", "-m", "conformance._frontends.bazel." + module, ctx.workspace_root] + arguments,
        environment = {"PYTHONHOME": "", "PYTHONPATH": "{0}:{0}/adapters:{0}/codegen".format(root)},
    )
    found = json.decode(ctx.read("survey.json", watch = "no"))
    ctx.delete("survey.json")
    for file in found.pop("files_read"):
        ctx.watch(file)
    for folder in found.pop("folders_read"):
        ctx.path(folder).readdir(watch = "yes")
    return found

_CHECK = """\
load({rules}, "filter_check")
filter_check(name = "filter_check", test_ids = {test_ids}, visibility = ["//visibility:public"])
"""

def _suite_tests_impl(ctx):
    check = _CHECK.format(rules = repr(str(Label(":test_filter.bzl"))), test_ids = repr(survey(ctx, "suite_tests")["test_ids"]))
    ctx.file("BUILD.bazel", check, executable = False)

suite_tests = repository_rule(
    doc = "Checks --test_filter against the tests of every suite. Only a filter that leaves one out fetches it.",
    implementation = _suite_tests_impl,
)
