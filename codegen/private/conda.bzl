"""Repository rules that install from conda-forge, with the `micromamba` on PATH."""

# Written into programs in place of the real folder, so that their bytes are the same everywhere.
_NOMINAL_PREFIX = "/nonexistent"

_PYTHON = [
    "python==3.12.15",
    # The libraries that ship with it are part of every cache key, so they are pinned too.
    "bzip2==1.0.8",
    "libexpat==2.8.5",
    "libffi==3.7.0",
    "liblzma==5.8.3",
    "libzlib==1.3.2",
    "openssl==3.6.5",
    "pip",
]

def execute(ctx, what, arguments, **kwargs):
    """Runs a set-up command, and fails with its output.

    Args:
      ctx: of a repository rule.
      what: the step, for progress and errors.
      arguments: the command.
      **kwargs: for `ctx.execute`.
    """
    ctx.report_progress(what)
    result = ctx.execute(arguments, timeout = 1800, **kwargs)
    if result.return_code:
        fail("{} failed:\n{}{}".format(what, result.stdout, result.stderr))

def _create(ctx, folder, packages):
    micromamba = ctx.which("micromamba")
    if not micromamba:
        fail("{} is not installed: put micromamba on PATH, which fetches it".format(packages[0]))
    execute(ctx, "Installing {} from conda-forge".format(packages[0]), [
        micromamba,
        "create",
        "--quiet",
        "--yes",
        "--no-pyc",
        # With hard links, another install would look to Bazel like an edit of this one.
        "--always-copy",
        "--override-channels",
        "--channel=conda-forge",
        "--prefix={}".format(ctx.path(folder)),
        "--relocate-prefix=" + _NOMINAL_PREFIX,
    ] + packages)

def _conda_tool_impl(ctx):
    _create(ctx, "env", ["{}=={}".format(ctx.attr.package, ctx.attr.version)] + ctx.attr.pins)
    program = ctx.attr.program or ctx.attr.package
    if not ctx.path("env/bin/" + program).exists:
        fail("{} has no bin/{}: set `program`".format(ctx.attr.package, program))
    ctx.template("BUILD.bazel", Label(":tool.BUILD.tpl"), executable = False, substitutions = {
        "{data}": repr(["env/" + pattern for pattern in ["lib/*.so*"] + ctx.attr.data]),
        "{name}": repr(program),
        "{path}": repr("env/bin/" + program),
    })

conda_tool = repository_rule(
    doc = "Installs one program from conda-forge, as `@NAME//:PROGRAM`.",
    implementation = _conda_tool_impl,
    attrs = {
        "data": attr.string_list(doc = "Globs of the files it needs besides shared libraries."),
        "package": attr.string(doc = "The conda-forge package.", mandatory = True),
        "pins": attr.string_list(doc = "Versions of its dependencies, such as `oniguruma==6.9.10`."),
        "program": attr.string(doc = "The file in `bin/`. Default: the package's name."),
        "version": attr.string(doc = "The package's exact version.", mandatory = True),
    },
)

def _conda_python_impl(ctx):
    # Labels first: resolving one may restart this function.
    pack = ctx.path(Label(":pack_python.py"))
    requirements = [ctx.path(label) for label in ctx.attr.requirements]
    for path in [pack] + requirements:
        ctx.watch(path)
    ctx.template("BUILD.bazel", Label(":python.BUILD.tpl"), executable = False, substitutions = {
        "{rules}": str(Label(":python.bzl")),
    })

    _create(ctx, "env", _PYTHON)
    python = [ctx.path("env/bin/python"), "-I", "-B"]
    if requirements:
        execute(ctx, "Installing the locked Python packages", python + [
            "-m",
            "pip",
            "install",
            "--quiet",
            "--require-hashes",
            "--only-binary=:all:",
            "--no-deps",
            "--no-compile",
            "--target=packages",
        ] + ["--requirement={}".format(path) for path in requirements])
    execute(ctx, "Packing Python", python + [pack, "packages", "runtime", "zip" if ctx.attr.zip else "loose"])
    ctx.delete("env")
    ctx.delete("packages")

    # Bazel 8.3 and later then share the result among workspaces.
    return ctx.repo_metadata(reproducible = True) if hasattr(ctx, "repo_metadata") else None

conda_python = repository_rule(
    doc = "Installs Python with locked packages, as the `python_environment` `@NAME//:python`.",
    implementation = _conda_python_impl,
    attrs = {
        "requirements": attr.label_list(doc = "pip requirement files: complete, with hashes."),
        "zip": attr.bool(
            doc = "Pack the packages into one file. Turn it off for one that opens its data by path.",
            default = True,
        ),
    },
)
