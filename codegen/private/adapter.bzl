"""An adapter as Bazel targets: a JSON descriptor whose runfiles hold all that it names."""

load(":python.bzl", "PythonLibraryInfo", "runfile", "runfiles_of")

AdapterInfo = provider("An adapter.", fields = {"descriptor": "Read by conformance._frontends.bazel.adapters."})

RUNTIME = ".runtime"

def _path(ctx, target):
    info = target[DefaultInfo]
    files = [info.files_to_run.executable] if info.files_to_run.executable else info.files.to_list()
    if len(files) != 1:
        fail("{} is neither a program nor a single file".format(target.label))
    return "$RUNFILES_DIR/" + runfile(ctx, files[0])

def _options(ctx):
    text = ctx.attr.options
    for name, target in zip(ctx.attr.data_names + ctx.attr.tool_names, ctx.attr.data + ctx.attr.tools):
        mention = "$(location {})".format(name)
        if mention in text:
            text = text.replace(mention, json.encode(_path(ctx, target))[1:-1])
    return json.decode(text)

def _adapter_impl(ctx):
    spec = ctx.attr.binary or ctx.attr.manifest
    known_failures = ctx.attr.known_failures
    descriptor = ctx.actions.declare_file(ctx.label.name + ".json")

    # Executable, since that is how an action gets a target's runfiles.
    ctx.actions.write(descriptor, is_executable = True, content = json.encode({
        "gate": ctx.attr.gate,
        "imports": [
            "$RUNFILES_DIR/" + runfile(ctx, library[PythonLibraryInfo].folder)
            for library in ctx.attr.deps
        ],
        "known_failures": _path(ctx, known_failures) if known_failures else None,
        "options": _options(ctx),
        "spec": _path(ctx, spec) if spec else ctx.attr.uses,
    }))
    needs = [target for target in (spec, known_failures) if target]
    runfiles = runfiles_of(ctx, needs + ctx.attr.deps + ctx.attr.data + ctx.attr.tools)
    return [
        DefaultInfo(executable = descriptor, runfiles = runfiles),
        AdapterInfo(descriptor = descriptor),
    ]

_adapter = rule(
    implementation = _adapter_impl,
    attrs = {
        "binary": attr.label(allow_files = True, cfg = "target", executable = True),
        "data": attr.label_list(allow_files = True),
        "data_names": attr.string_list(),
        "deps": attr.label_list(providers = [PythonLibraryInfo]),
        "gate": attr.string(values = ["", "advisory", "blocking"]),
        "known_failures": attr.label(allow_single_file = True),
        "manifest": attr.label(allow_single_file = [".adapter.yaml"]),
        "options": attr.string(),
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
    """An adapter, for the `target` of an entry in conformance.yaml.

    Args:
      name: the target's name. `NAME.runtime` is the same with `tools`.
      binary: an executable that speaks the stdio protocol.
      manifest: or a `*.adapter.yaml`. List the files that it names in `data`.
      uses: or a Python adapter: a shipped one's name, or `module:attribute`.
      options: the adapter's options. `$(location LABEL)` in a string is the absolute path of an
        entry of `data` or `tools`, spelled as it is there.
      data: files and programs that rendering needs too.
      deps: `python_library` targets, for `uses`.
      tools: files and programs that only a run needs. Validation never fetches or builds them.
      known_failures: a known-failure list.
      gate: `advisory` reports failures without failing the test.
      **kwargs: attributes common to all rules, such as `visibility`.
    """
    if len([given for given in (binary, manifest, uses) if given]) != 1:
        fail("conformance_adapter {}: set one of `binary`, `manifest` and `uses`".format(name))
    encoded = json.encode(options)
    for mention in encoded.split("$(location ")[1:]:
        label = mention.partition(")")[0]
        if label not in data + tools:
            fail("conformance_adapter {}: add \"{}\" to `data` or `tools`".format(name, label))
    common = dict(
        binary = binary,
        manifest = manifest,
        uses = uses,
        options = encoded,
        data = data,
        data_names = data,
        deps = deps,
        gate = gate,
        **kwargs
    )
    _adapter(name = name, **common)

    # Manual, or a wildcard would install every tool.
    common["tags"] = kwargs.get("tags", []) + ["manual"]
    _adapter(
        name = name + RUNTIME,
        tools = tools,
        tool_names = tools,
        known_failures = known_failures,
        **common
    )
