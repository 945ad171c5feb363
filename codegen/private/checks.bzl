"""Validation, rendering and the staleness check: all actions of a persistent Python worker.

A check's action writes a shell script that replays its outcome, and that script is the test. So
no test starts Python, and an invalid case is a failed test, not a broken build.
"""

load(":adapter.bzl", "AdapterInfo")

RenderedInfo = provider(
    "A case as the runner takes it.",
    fields = {
        "by_adapter": "Adapter name to a struct of `compiled` (a file) and `inputs` (a folder).",
        "path": "The case file, from the root of its module.",
    },
)

_WORKER = {
    "adapters": attr.label_keyed_string_dict(cfg = "exec", providers = [AdapterInfo]),
    "_worker": attr.label(default = ":worker", cfg = "exec", executable = True),
}

_CASE = _WORKER | {"src": attr.label(allow_single_file = True, mandatory = True)}

def _work(ctx, mnemonic, adapters, request, inputs, outputs):
    # The adapters are start-up arguments, so each set of them gets workers of its own.
    descriptors = {name: target[AdapterInfo].descriptor.path for target, name in adapters.items()}
    args = ctx.actions.args().add(json.encode(request))
    args.use_param_file("@%s", use_always = True).set_param_file_format("multiline")
    ctx.actions.run(
        executable = ctx.executable._worker,
        arguments = [json.encode(descriptors), args],
        inputs = inputs,
        tools = [target[DefaultInfo].files_to_run for target in adapters],
        outputs = outputs,
        mnemonic = mnemonic,
        progress_message = "Checking %{label}",
        execution_requirements = {"requires-worker-protocol": "json", "supports-workers": "1"},
        toolchain = None,
    )

def _source(file):
    return {"path": "/".join([part for part in (file.owner.package, file.owner.name) if part]), "source": file.path}

def _validation_test_impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    request = _source(ctx.file.src) | {"action": "validate", "script": script.path}
    _work(ctx, "ConformanceValidate", ctx.attr.adapters, request, [ctx.file.src], [script])
    return [DefaultInfo(executable = script)]

conformance_validation_test = rule(implementation = _validation_test_impl, attrs = _CASE, test = True)

def _inputs_impl(ctx):
    by_adapter = {}
    for target, name in ctx.attr.adapters.items():
        compiled = ctx.actions.declare_file("{}/{}.json".format(ctx.label.name, name))
        inputs = ctx.actions.declare_directory("{}/{}".format(ctx.label.name, name))
        request = _source(ctx.file.src) | {"action": "render", "compiled": compiled.path, "inputs": inputs.path}
        _work(ctx, "ConformanceRender", {target: name}, request, [ctx.file.src], [compiled, inputs])
        by_adapter[name] = struct(compiled = compiled, inputs = inputs)

    # Rendering leaves its errors for the tests to report. A build of this target stops on them.
    stamp = ctx.actions.declare_file(ctx.label.name + ".ok")
    request = _source(ctx.file.src) | {"action": "require", "stamp": stamp.path}
    _work(ctx, "ConformanceValidate", ctx.attr.adapters, request, [ctx.file.src], [stamp])
    return [
        DefaultInfo(files = depset([rendered.inputs for rendered in by_adapter.values()] + [stamp])),
        RenderedInfo(by_adapter = by_adapter, path = request["path"]),
    ]

conformance_inputs = rule(implementation = _inputs_impl, attrs = _CASE)

def _staleness_test_impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    request = {
        "action": "compare",
        "files": {file["path"]: file["source"] for file in [_source(file) for file in ctx.files.srcs]},
        "package": ctx.label.package,
        "script": script.path,
        "shipped": {file["path"]: file["source"] for file in [_source(file) for file in ctx.files.shipped]},
    }
    _work(ctx, "ConformanceValidate", ctx.attr.adapters, request, ctx.files.srcs + ctx.files.shipped, [script])
    return [DefaultInfo(executable = script)]

conformance_staleness_test = rule(
    implementation = _staleness_test_impl,
    attrs = _WORKER | {
        "shipped": attr.label_list(allow_files = True),
        "srcs": attr.label_list(allow_files = True),
    },
    test = True,
)

def _surface_test_impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    request = {"action": "surface", "script": script.path, "test": ctx.label.package + "/" + ctx.label.name}
    _work(ctx, "ConformanceValidate", {ctx.attr.adapter: "adapter"}, request, [], [script])
    return [DefaultInfo(executable = script)]

conformance_surface_test = rule(
    doc = "Checks that an adapter maps or declines every body field, as `conformance surface` does.",
    implementation = _surface_test_impl,
    attrs = {
        "adapter": attr.label(doc = "A `conformance_adapter`.", cfg = "exec", mandatory = True, providers = [AdapterInfo]),
        "_worker": _WORKER["_worker"],
    },
    test = True,
)
