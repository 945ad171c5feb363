"""An adapter as Bazel targets: a JSON descriptor whose runfiles hold all that it names."""

load(":python.bzl", "PythonLibraryInfo", "is_known_failure_list", "runfile", "runfiles_of")

visibility("//...")

AdapterInfo = provider(
    "An adapter.",
    fields = {
        "descriptor": "The file that conformance._frontends.descriptors reads.",
        "flags": "The flags that chose its tools, for the command that reproduces a failure.",
        "imports": "The import roots that a program needs in order to load it.",
        "known_failures": "The list that its declaration names, or None.",
    },
)

RUNTIME = ".runtime"

_NO_BINARY = Label("//adapters:no_binary")
_TOOL_FLAGS = {
    Label("//:" + name): name
    for name in ["ant", "previous_terraform_provider", "terraform", "terraform_provider"]
}
_DEFAULT_TOOLS = [_NO_BINARY, Label("//tools:testing_provider"), Label("@opentofu//:tofu")]
_GIVEN_PROVIDER = Label("@conformance_provider")

def imports_of(adapters):
    """Returns the import roots of these adapter targets."""
    return depset([folder for adapter in adapters for folder in adapter[AdapterInfo].imports]).to_list()

def _path(ctx, target):
    info = target[DefaultInfo]
    files = [info.files_to_run.executable] if info.files_to_run.executable else info.files.to_list()
    if len(files) != 1:
        fail("{} is neither a program nor a single file".format(target.label))
    return "$RUNFILES_DIR/" + runfile(ctx, files[0])

def _options(ctx):
    text = ctx.attr.options
    absent = []
    for name, target in zip(ctx.attr.data_names + ctx.attr.tool_names, ctx.attr.data + ctx.attr.tools):
        mention = "$(location {})".format(name)
        if target.label == _NO_BINARY:
            absent.append(mention)
        elif mention in text:
            text = text.replace(mention, json.encode(_path(ctx, target))[1:-1])
    return {name: value for name, value in json.decode(text).items() if value not in absent}

def _flags(ctx):
    return ctx.attr.flags + [
        "--@rules_conformance//:{}={}".format(flag, tool.label)
        for flag, tool in zip(ctx.attr.tool_flags, ctx.attr.tools)
        if flag and tool.label not in _DEFAULT_TOOLS and tool.label.repo_name != _GIVEN_PROVIDER.repo_name
    ]

def _data(ctx):
    """Returns the runfiles of `data`. A run gets no whole list, so that a new entry leaves it cached."""
    runfiles = []
    for target in ctx.attr.data:
        files = target[DefaultInfo].files.to_list()
        others = [file for file in files if not is_known_failure_list(file)]
        is_cut = ctx.attr.runtime and others != files
        runfiles.append(ctx.runfiles(others) if is_cut else runfiles_of(ctx, [target]))
    return runfiles

def _adapter_impl(ctx):
    spec = ctx.attr.binary or ctx.attr.manifest
    known_failures = None if ctx.attr.runtime else ctx.attr.known_failures
    libraries = [library[PythonLibraryInfo] for library in ctx.attr.deps]
    folders = [library.without_lists if ctx.attr.runtime else library.folder for library in libraries]
    descriptor = ctx.actions.declare_file(ctx.label.name + ".json")

    # It is executable, since that is how an action gets a target's runfiles.
    ctx.actions.write(descriptor, is_executable = True, content = json.encode({
        "gate": ctx.attr.gate or None,
        "known_failures": _path(ctx, known_failures) if known_failures else None,
        "options": _options(ctx),
        "spec": _path(ctx, spec) if spec else ctx.attr.uses,
    }))
    needs = [target for target in (spec, known_failures) if target] + ctx.attr.tools
    runfiles = runfiles_of(ctx, needs).merge_all([ctx.runfiles(folders)] + _data(ctx))
    return [
        DefaultInfo(executable = descriptor, runfiles = runfiles),
        AdapterInfo(descriptor = descriptor, flags = _flags(ctx), imports = folders, known_failures = ctx.file.known_failures),
    ]

_adapter = rule(
    implementation = _adapter_impl,
    attrs = {
        "binary": attr.label(allow_files = True, cfg = "target", executable = True),
        "data": attr.label_list(allow_files = True),
        "data_names": attr.string_list(),
        "deps": attr.label_list(providers = [PythonLibraryInfo]),
        "flags": attr.string_list(),
        "gate": attr.string(values = ["", "advisory", "blocking"]),
        "known_failures": attr.label(allow_single_file = True),
        "manifest": attr.label(allow_single_file = [".adapter.yaml"]),
        "options": attr.string(),
        "runtime": attr.bool(),
        "tool_flags": attr.string_list(),
        "tool_names": attr.string_list(),
        "tools": attr.label_list(allow_files = True),
        "uses": attr.string(),
    },
    executable = True,
)

def conformance_adapter(
        name,
        binary = None,
        manifest = None,
        uses = None,
        options = {},
        data = [],
        deps = [],
        tools = [],
        known_failures = None,
        gate = None,
        **kwargs):
    """Declares an adapter that suites share, as the `target` of their entries in conformance.yaml.

    An entry in conformance.yaml takes the same arguments, so one suite does not need this macro.

    Args:
      name: The target's name. `NAME.runtime` is the same with `tools`.
      binary: An executable that speaks the stdio protocol. Give one of `binary`, `manifest` and `uses`.
      manifest: A `*.adapter.yaml`. List the files that it names in `data`.
      uses: A Python adapter: a shipped one's name, or `module:attribute`.
      options: The adapter's options. `$(location LABEL)` in a string is the absolute path of an
        entry of `data` or `tools`, spelled as it is there.
      data: The files and programs that rendering needs too.
      deps: The `python_library` targets that hold the module of `uses`.
      tools: The files and programs that only a run needs. Validation never fetches or builds them.
      known_failures: A known-failure list. It adds to a shipped table's.
      gate: `advisory` reports failures without failing the test.
      **kwargs: The attributes that all rules have, such as `visibility`.
    """
    if len([given for given in (binary, manifest, uses) if given]) != 1:
        fail("conformance_adapter {}: set one of `binary`, `manifest` and `uses`".format(name))
    for mention in json.encode(options).split("$(location ")[1:]:
        label = mention.partition(")")[0]
        if label not in data + tools:
            fail("conformance_adapter {}: add \"{}\" to `data` or `tools`".format(name, label))
    adapter_targets(
        name,
        options,
        options,
        tools,
        known_failures,
        binary = binary,
        manifest = manifest,
        uses = uses,
        data = data,
        deps = deps,
        gate = gate,
        **kwargs
    )

def adapter_targets(name, options, run_options, tools, known_failures, data, tags = [], **common):
    """Declares an adapter twice: for rendering, and with its tools for a run.

    Args:
      name: The name of the first. The second has `RUNTIME` added.
      options: The options for rendering.
      run_options: The options for a run.
      tools: As for `conformance_adapter`.
      known_failures: As for `conformance_adapter`. Rendering hands each run its excerpt.
      data: As for `conformance_adapter`.
      tags: The tags of both.
      **common: The other attributes of both.
    """

    # Validation judges the cases that do not run, so it needs a list as much as a run does.
    lists = [tool for tool in tools if str(tool).endswith("known-failures.yaml")]
    data, tools = data + [each for each in lists if each not in data], [tool for tool in tools if tool not in lists]
    common |= {"data": data, "data_names": [str(label) for label in data]}
    _adapter(name = name, options = json.encode(options), known_failures = known_failures, tags = tags, **common)
    _adapter(
        name = name + RUNTIME,
        known_failures = known_failures,
        options = json.encode(run_options),
        runtime = True,
        tools = tools,
        tool_flags = [_TOOL_FLAGS.get(native.package_relative_label(tool), "") for tool in tools],
        tool_names = [str(tool) for tool in tools],
        # Without this, a wildcard would install every tool.
        tags = [tag for tag in tags if tag != "manual"] + ["manual"],
        **common
    )
