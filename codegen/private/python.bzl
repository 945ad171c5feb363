"""Just enough Python rules to run the engine, so that the module needs no other ruleset."""

visibility("//...")

TOOLCHAIN = Label("//codegen:python_toolchain_type")

# On a platform with no toolchain, a rule with these is skipped. A mandatory one would end the build.
TOOLCHAINS = [config_common.toolchain_type(TOOLCHAIN, mandatory = False)]
NEEDS_PYTHON = {"_needs_python": attr.label(default = ":needs_python")}

PythonLibraryInfo = provider(
    "Compiled Python code.",
    fields = {
        "folder": "An import root.",
        "without_lists": "The same without known-failure lists, of which a test gets only its share.",
    },
)

def is_known_failure_list(file):
    """Tells a known-failure list by its name."""
    return file.basename.endswith("known-failures.yaml")

def _toolchain_probe_impl(ctx):
    return [config_common.FeatureFlagInfo(value = str(ctx.toolchains[TOOLCHAIN] != None))]

toolchain_probe = rule(
    doc = "Tells a `config_setting` whether the platform has a Python toolchain.",
    implementation = _toolchain_probe_impl,
    toolchains = TOOLCHAINS,
)

def runfile(ctx, file):
    """Returns the path of `file` from the root of the runfiles."""
    path = file.short_path
    return path[len("../"):] if path.startswith("../") else ctx.workspace_name + "/" + path

def quote(text):
    """Returns `text` as one word of a shell command."""
    return "'" + text.replace("'", "'\\''") + "'"

def runfiles_of(ctx, targets):
    """Returns the files of `targets`, with all that they need at run time."""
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

def _compile(ctx, python, sources, ending = ".lib"):
    folder = ctx.actions.declare_directory(ctx.label.name + ending)
    args = ctx.actions.args().add(folder.path)
    for source in sources:
        name = runfile(ctx, source).partition("/")[2].removeprefix(ctx.label.package + "/")

        # As in the wheel, our own three packages lie side by side.
        for home in ("adapters/", "codegen/"):
            if name.startswith(home + "conformance_"):
                name = name.removeprefix(home)
        args.add(source).add(name)
    _run_script(ctx, python, ctx.file._precompile, args, sources, [folder])
    return folder

_SOURCES = NEEDS_PYTHON | {
    "srcs": attr.label_list(
        doc = "Modules and their data files. This package's folder is the import root.",
        allow_files = True,
    ),
    "_precompile": attr.label(default = ":precompile.py", allow_single_file = True),
}

def _python_library_impl(ctx):
    python = ctx.toolchains[TOOLCHAIN]
    folder = _compile(ctx, python, ctx.files.srcs)
    code = [source for source in ctx.files.srcs if not is_known_failure_list(source)]
    without_lists = folder if code == ctx.files.srcs else _compile(ctx, python, code, ".run.lib")
    return [
        DefaultInfo(files = depset([folder])),
        PythonLibraryInfo(folder = folder, without_lists = without_lists),
    ]

python_library = rule(
    doc = "Python modules, precompiled. For the `deps` of an adapter or a `python_binary`.",
    implementation = _python_library_impl,
    attrs = _SOURCES,
    toolchains = TOOLCHAINS,
)

LAUNCHER = NEEDS_PYTHON | {"_launcher": attr.label(default = ":launcher.sh.tpl", allow_single_file = True)}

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

def engine_launcher(ctx, libraries, command, runfiles, imports = []):
    """Makes an executable that runs a module of these libraries on the toolchain's Python."""
    folders = [library[PythonLibraryInfo].folder for library in libraries] + imports
    return launcher(ctx, ctx.toolchains[TOOLCHAIN], folders, command, runfiles)

def _engine_binary_impl(ctx):
    return [engine_launcher(ctx, ctx.attr.libraries, [ctx.attr.main], ctx.runfiles())]

engine_binary = rule(
    implementation = _engine_binary_impl,
    attrs = LAUNCHER | {"libraries": attr.label_list(mandatory = True), "main": attr.string(mandatory = True)},
    executable = True,
    toolchains = TOOLCHAINS,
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
    attrs = NEEDS_PYTHON | {
        "pyproject": attr.label(allow_single_file = True),
        "_script": attr.label(default = ":entry_points.py", allow_single_file = True),
    },
    toolchains = TOOLCHAINS,
)

def _python_binary_impl(ctx):
    own = ctx.attr.python
    python = own[platform_common.ToolchainInfo] if own else ctx.toolchains[TOOLCHAIN]
    folders = [_compile(ctx, python, ctx.files.srcs)] + [library[PythonLibraryInfo].folder for library in ctx.attr.deps]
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
    toolchains = TOOLCHAINS,
)
