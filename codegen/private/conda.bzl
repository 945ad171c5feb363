"""Repository rules that install from conda-forge, through Bazel's downloader.

Packages are unpacked and not relocated, so their bytes are the same on every machine.
"""

_CHANNEL = "CONFORMANCE_CONDA_CHANNEL"
_LOCK_HEADER = "# conda lock, version 1:"
_PYTHON_VERSION = "3.12.15"

def execute(ctx, what, arguments, **kwargs):
    """Runs a set-up command, and fails with its output.

    Args:
      ctx: of a repository rule.
      what: the step, for progress and errors.
      arguments: the command.
      **kwargs: for `ctx.execute`.

    Returns:
      What it printed.
    """
    ctx.report_progress(what)
    result = ctx.execute(arguments, timeout = 1800, **kwargs)
    if result.return_code:
        fail("{} failed:\n{}{}".format(what, result.stdout, result.stderr))
    return result.stdout

def _ask_tooling(ctx, what, arguments):
    script = ctx.path(Label("//tools:setup/conda.py"))
    python = ctx.which("python3")
    if not python:
        fail("{} needs python3 on PATH".format(what))
    answer = execute(ctx, what, [python, script, "tooling"] + arguments)
    ctx.delete("tooling")
    ctx.delete("tooling.lock")
    return answer

def _metadata(ctx, reproducible):
    # Bazel 8.3 and later share a reproducible repository among workspaces.
    return ctx.repo_metadata(reproducible = reproducible) if hasattr(ctx, "repo_metadata") else None

def _conda_channel_impl(ctx):
    ctx.file("address", ctx.getenv(_CHANNEL) or _ask_tooling(ctx, "Finding conda-forge", ["channel"]))
    ctx.file("BUILD.bazel")
    return _metadata(ctx, True)

conda_channel = repository_rule(
    doc = "Holds the address of conda-forge, which no lock does.",
    implementation = _conda_channel_impl,
)

def _shipped_lock(ctx, package, version):
    """Returns the path of this module's lock for a package, if it has one for this machine."""
    path = ctx.path(Label("//:MODULE.bazel")).dirname.get_child("requirements/conda/{}-{}.lock".format(package, version))
    ctx.watch(path)
    return path if path.exists and (ctx.os.name, ctx.os.arch) == ("linux", "amd64") else None

def _install(ctx, lock, specs):
    """Unpacks the files of `lock` into env/. With no lock, it solves for `specs` first."""
    channel = ctx.read(Label("@conformance_conda_channel//:address")).strip().rstrip("/")
    if lock:
        text = ctx.read(lock)
    else:
        text = _ask_tooling(ctx, "Solving " + specs[0], ["lock"] + specs)
        ctx.file("conda.lock", text, executable = False)

        # buildifier: disable=print
        print("{} is not pinned by hash. To pin it, copy {} and name the copy in `lock`.".format(specs[0], ctx.path("conda.lock")))
    header, _, rest = text.partition("\n")
    if _LOCK_HEADER not in header or specs[0] not in header.strip().split(" "):
        fail("{} is no lock of {}: its first line must be `{} {}`".format(lock, specs[0], _LOCK_HEADER, specs[0]))
    downloads = {}
    for line in rest.strip().splitlines():
        sha256, _, name = [part.strip() for part in line.partition(" ")]
        if len(sha256) != 64 or not name:
            fail("{}: {} is not a sha256 and a file's name".format(lock, repr(line)))

        # A .conda file is a zip, and Bazel goes by the ending.
        archive = "archives/" + name.rpartition("/")[2] + (".zip" if name.endswith(".conda") else "")
        downloads[archive] = ctx.download(channel + "/" + name, archive, sha256 = sha256, block = False)
    for archive, download in downloads.items():
        download.wait()
        if archive.endswith(".conda.zip"):
            ctx.extract(archive, "archives")
            stem = archive.removeprefix("archives/").removesuffix(".conda.zip")
            ctx.extract("archives/pkg-{}.tar.zst".format(stem), "env")
        else:
            ctx.extract(archive, "env")
    ctx.delete("archives")

def _conda_tool_impl(ctx):
    # Labels first: resolving one may restart this function.
    template = ctx.path(Label(":tool.BUILD.tpl"))
    lock = ctx.attr.lock
    if not lock and not ctx.attr.pins:
        lock = _shipped_lock(ctx, ctx.attr.package, ctx.attr.version)
    _install(ctx, lock, ["{}=={}".format(ctx.attr.package, ctx.attr.version)] + ctx.attr.pins)
    program = ctx.attr.program or ctx.attr.package
    if not ctx.path("env/bin/" + program).exists:
        fail("{} has no bin/{}: set `program`".format(ctx.attr.package, program))
    ctx.template("BUILD.bazel", template, executable = False, substitutions = {
        "{data}": repr(["env/" + pattern for pattern in ["lib/*.so*"] + ctx.attr.data]),
        "{name}": repr(program),
        "{path}": repr("env/bin/" + program),
    })
    return _metadata(ctx, lock != None)

conda_tool = repository_rule(
    doc = "Installs one program from conda-forge, as `@NAME//:PROGRAM`.",
    implementation = _conda_tool_impl,
    attrs = {
        "data": attr.string_list(doc = "Globs of the files it needs besides shared libraries."),
        "lock": attr.label(doc = "Every file to install, with its sha256. Without one, the rule solves, and prints where it left a lock to copy."),
        "package": attr.string(doc = "The conda-forge package.", mandatory = True),
        "pins": attr.string_list(doc = "Versions of its dependencies, such as `oniguruma==6.9.10`, for when there is no `lock`."),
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
        "{rules}": str(Label("//codegen:defs.bzl")),
    })

    lock = _shipped_lock(ctx, "python", _PYTHON_VERSION)
    _install(ctx, lock, ["python==" + _PYTHON_VERSION, "pip"])
    python = ctx.path("env/bin/python")
    if requirements:
        # conda's pip fits any Python, so it is unpacked where no Python looks.
        environment = {"PYTHONHOME": "", "PYTHONPATH": "env/site-packages"}
        execute(ctx, "Installing the locked Python packages", environment = environment, arguments = [
            python,
            "-BPsm",
            "pip",
            "install",
            "--quiet",
            "--require-hashes",
            "--only-binary=:all:",
            "--no-deps",
            "--no-compile",
            "--target=packages",
        ] + ["--requirement={}".format(path) for path in requirements])
    execute(ctx, "Packing Python", [python, "-IB", pack, "packages", "runtime", "zip" if ctx.attr.zip else "loose"])
    ctx.delete("env")
    ctx.delete("packages")
    return _metadata(ctx, lock != None)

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
