"""Just enough Python rules to run the engine, so that the module needs no other ruleset."""

TOOLCHAIN = Label("//codegen:python_toolchain_type")

PythonLibraryInfo = provider("Compiled Python code.", fields = {"folder": "An import root."})

def runfile(ctx, file):
    """The path of `file` from the root of the runfiles."""
    path = file.short_path
    return path[len("../"):] if path.startswith("../") else ctx.workspace_name + "/" + path

def quote(text):
    """`text` as one word of a shell command."""
    return "'" + text.replace("'", "'\\''") + "'"

def runfiles_of(ctx, targets):
    """The files of `targets`, with all that they need at run time."""
    files = depset(transitive = [target[DefaultInfo].files for target in targets])
    return ctx.runfiles(transitive_files = files).merge_all(
        [target[DefaultInfo].default_runfiles for target in targets],
    )

def _python_environment_impl(ctx):
    runfiles = runfiles_of(ctx, [ctx.attr.interpreter] + ctx.attr.data)
    return [platform_common.ToolchainInfo(
        interpreter = ctx.executable.interpreter,
        tool = ctx.attr.interpreter[DefaultInfo].files_to_run,
        runfiles = runfiles,
    )]

python_environment = rule(
    doc = "A Python 3.11 or later with its packages: a toolchain, or one `python_binary`'s own.",
    implementation = _python_environment_impl,
    attrs = {
        "data": attr.label_list(doc = "Its standard library and packages.", allow_files = True),
        "interpreter": attr.label(
            doc = "A program that takes Python's arguments, and keeps what `PYTHONPATH` holds.",
            allow_files = True,
            cfg = "target",
            executable = True,
            mandatory = True,
        ),
    },
)

def _run_script(ctx, python, script, args, inputs, outputs):
    ctx.actions.run(
        executable = python.interpreter,
        arguments = ["-BPs", script.path, args],
        inputs = depset(inputs + [script], transitive = [python.runfiles.files]),
        tools = [python.tool],
        outputs = outputs,
        mnemonic = "ConformancePython",
        toolchain = None,
    )

def _compile(ctx, python):
    folder = ctx.actions.declare_directory(ctx.label.name + ".lib")
    args = ctx.actions.args().add(folder.path)
    for source in ctx.files.srcs:
        args.add(source).add(runfile(ctx, source).partition("/")[2].removeprefix(ctx.label.package + "/"))
    _run_script(ctx, python, ctx.file._precompile, args, ctx.files.srcs, [folder])
    return folder

_SOURCES = {
    "srcs": attr.label_list(
        doc = "Modules and their data files. This package's folder is the import root.",
        allow_files = True,
    ),
    "_precompile": attr.label(default = ":precompile.py", allow_single_file = True),
}

def _python_library_impl(ctx):
    folder = _compile(ctx, ctx.toolchains[TOOLCHAIN])
    return [DefaultInfo(files = depset([folder])), PythonLibraryInfo(folder = folder)]

python_library = rule(
    doc = "Python modules, precompiled. For the `deps` of an adapter or a `python_binary`.",
    implementation = _python_library_impl,
    attrs = _SOURCES,
    toolchains = [TOOLCHAIN],
)

LAUNCHER = {"_launcher": attr.label(default = ":launcher.sh.tpl", allow_single_file = True)}

def launcher(ctx, python, folders, command, runfiles):
    """Makes a rule's executable.

    Args:
      ctx: of a rule that has the attributes in `LAUNCHER`.
      python: a `python_environment`'s ToolchainInfo.
      folders: the import roots.
      command: the module to run, then its first arguments.
      runfiles: whatever else it needs.

    Returns:
      The rule's DefaultInfo.
    """

    # With an ending, so that it cannot collide with a folder of the same name.
    executable = ctx.actions.declare_file(ctx.label.name + ".sh")
    ctx.actions.expand_template(
        template = ctx.file._launcher,
        output = executable,
        is_executable = True,
        substitutions = {
            "{imports}": ":".join(['"$RUNFILES_DIR"/' + quote(runfile(ctx, f)) for f in folders]),
            "{main}": " ".join([quote(word) for word in command]),
            "{python}": quote(runfile(ctx, python.interpreter)),
        },
    )
    return DefaultInfo(
        executable = executable,
        runfiles = ctx.runfiles(folders).merge_all([python.runfiles, runfiles]),
    )

def engine_launcher(ctx, libraries, command, runfiles):
    """Like `launcher`, for a module of these libraries, on the toolchain's Python."""
    folders = [library[PythonLibraryInfo].folder for library in libraries]
    return launcher(ctx, ctx.toolchains[TOOLCHAIN], folders, command, runfiles)

def _engine_binary_impl(ctx):
    return [engine_launcher(ctx, ctx.attr.libraries, [ctx.attr.main], ctx.runfiles())]

engine_binary = rule(
    implementation = _engine_binary_impl,
    attrs = LAUNCHER | {"libraries": attr.label_list(mandatory = True), "main": attr.string(mandatory = True)},
    executable = True,
    toolchains = [TOOLCHAIN],
)

def _entry_points_impl(ctx):
    names = ["METADATA", "entry_points.txt"]
    files = [ctx.actions.declare_file("rules_conformance.dist-info/" + name) for name in names]
    args = ctx.actions.args().add(ctx.file.pyproject).add_all(files)
    _run_script(ctx, ctx.toolchains[TOOLCHAIN], ctx.file._script, args, [ctx.file.pyproject], files)
    return [DefaultInfo(files = depset(files))]

entry_points = rule(
    doc = "The metadata that pip would install, by which the engine finds the shipped adapters.",
    implementation = _entry_points_impl,
    attrs = {
        "pyproject": attr.label(allow_single_file = True),
        "_script": attr.label(default = ":entry_points.py", allow_single_file = True),
    },
    toolchains = [TOOLCHAIN],
)

def _python_binary_impl(ctx):
    own = ctx.attr.python
    python = own[platform_common.ToolchainInfo] if own else ctx.toolchains[TOOLCHAIN]
    folders = [_compile(ctx, python)] + [library[PythonLibraryInfo].folder for library in ctx.attr.deps]
    return [launcher(ctx, python, folders, [ctx.attr.main], runfiles_of(ctx, ctx.attr.data))]

python_binary = rule(
    doc = "A Python program, for a workspace that has no Python rules of its own.",
    implementation = _python_binary_impl,
    attrs = _SOURCES | LAUNCHER | {
        "data": attr.label_list(doc = "Files and programs that it needs.", allow_files = True),
        "deps": attr.label_list(doc = "Further import roots.", providers = [PythonLibraryInfo]),
        "main": attr.string(doc = "The module to run, as for `python -m`.", mandatory = True),
        "python": attr.label(
            doc = "A `python_environment`. Default: the toolchain's.",
            providers = [platform_common.ToolchainInfo],
        ),
    },
    executable = True,
    toolchains = [TOOLCHAIN],
)
