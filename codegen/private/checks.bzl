"""Validation, rendering and the staleness check, which are all actions of a persistent Python worker.

A check's action writes a shell script that replays its outcome, and that script is the test. So
no test starts Python, and an invalid case is a failed test, not a broken build.
"""

load(":adapter.bzl", "AdapterInfo")
load(":flags.bzl", "FlagInfo")
load(":gates.bzl", "WITH_PYTHON")
load(":python.bzl", "runfile")
load(":test_filter.bzl", "TEST_FILTER")

visibility("//...")

RenderedInfo = provider(
    "A case as the runner takes it.",
    fields = {
        "by_adapter": "A struct of `compiled` (a file) and `inputs` (a folder), by adapter name.",
        "case": "The case's id, origin and paths, as conformance._frontends.bazel.settings reads them.",
        "files": "What a run needs besides the rendered files.",
    },
)

_WORKER = {
    "adapters": attr.label_keyed_string_dict(cfg = "exec", providers = [AdapterInfo]),
    "_worker": attr.label(default = ":worker", cfg = "exec", executable = True),
}

_CASE = _WORKER | {
    "data": attr.label_list(doc = "The files in the folders that the case names.", allow_files = True),
    "link": attr.label(doc = "For a shipped case, its `conformance_case_link`.", allow_single_file = True),
}

_ONE_FILE = attr.label(allow_single_file = True, mandatory = True)

def _work(ctx, mnemonic, adapters, request, inputs, outputs):
    # The adapters are start-up arguments, so each set of them gets workers of its own.
    descriptors = {name: target[AdapterInfo].descriptor.path for target, name in adapters.items()}
    imports = [
        "{}.runfiles/{}".format(target[AdapterInfo].descriptor.path, runfile(ctx, folder))
        for target in adapters
        for folder in target[AdapterInfo].imports
    ]
    args = ctx.actions.args().add(json.encode(request))
    args.use_param_file("@%s", use_always = True).set_param_file_format("multiline")
    ctx.actions.run(
        executable = ctx.executable._worker,
        arguments = [json.encode(descriptors), args],
        env = {"CONFORMANCE_IMPORTS": ":".join(imports)},
        inputs = inputs,
        tools = [target[DefaultInfo].files_to_run for target in adapters],
        outputs = outputs,
        mnemonic = mnemonic,
        progress_message = "Checking %{label}",
        execution_requirements = {"requires-worker-protocol": "json", "supports-workers": "1"},
        toolchain = None,
    )

def _in_module(file):
    return "/".join([part for part in (file.owner.package, file.owner.name) if part])

def _case(ctx, src):
    path, link = _in_module(src), ctx.file.link
    return {
        "id": path.rpartition(".")[0],
        "origin": "shipped" if link else "",
        "package": ctx.label.package,
        "path": "bazel-bin/" + link.short_path if link else path,
        "source": src.path,
    }

def _case_link_impl(ctx):
    link = ctx.actions.declare_file(ctx.label.name.removesuffix(".case-link") + ".yaml")
    ctx.actions.symlink(output = link, target_file = ctx.file.src)
    return [DefaultInfo(files = depset([link]))]

conformance_case_link = rule(
    doc = "Puts a case of another module into bazel-bin, so that a failure can cite a path that opens.",
    implementation = _case_link_impl,
    attrs = {"src": _ONE_FILE},
)

def _validation_impl(ctx):
    scripts = ctx.outputs.scripts
    request = {
        "action": "validate",
        "cases": [_case(ctx, src) for src in ctx.files.srcs],
        "reimport": ctx.attr._reimport[FlagInfo].value,
        "scripts": [script.path for script in scripts],
    }
    _work(ctx, "ConformanceValidate", ctx.attr.adapters, request, ctx.files.srcs + ctx.files.data, scripts)

conformance_validation = rule(
    doc = "Validates several cases in one action, since an action costs about as much as a case.",
    implementation = _validation_impl,
    attrs = _CASE | {
        "scripts": attr.output_list(doc = "The outcome of each case, as a test's script."),
        "srcs": attr.label_list(allow_files = True),
        "_reimport": attr.label(default = "//:import"),
    },
)

def _validation_test_impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    ctx.actions.symlink(output = script, target_file = ctx.file.script, is_executable = True)
    return [DefaultInfo(executable = script, runfiles = ctx.runfiles(ctx.files.link))]

conformance_validation_test = rule(
    implementation = _validation_test_impl,
    attrs = TEST_FILTER | {"link": _CASE["link"], "script": _ONE_FILE},
    test = True,
)

def _inputs_impl(ctx):
    case, sources = _case(ctx, ctx.file.src), [ctx.file.src] + ctx.files.data
    by_adapter = {}
    for target, name in ctx.attr.adapters.items():
        compiled = ctx.actions.declare_file("{}/{}.json".format(ctx.label.name, name))
        inputs = ctx.actions.declare_directory("{}/{}".format(ctx.label.name, name))
        request = {"action": "render", "case": case, "compiled": compiled.path, "inputs": inputs.path}
        _work(ctx, "ConformanceRender", {target: name}, request, sources, [compiled, inputs])
        by_adapter[name] = struct(compiled = compiled, inputs = inputs)

    # Rendering leaves its errors for the tests to report. A build of this target stops on them.
    stamp = ctx.actions.declare_file(ctx.label.name + ".ok")
    request = {"action": "require", "case": case, "stamp": stamp.path}
    _work(ctx, "ConformanceValidate", ctx.attr.adapters, request, sources, [stamp])
    return [
        DefaultInfo(files = depset([rendered.inputs for rendered in by_adapter.values()] + [stamp])),
        RenderedInfo(
            by_adapter = by_adapter,
            case = case | {"source": runfile(ctx, ctx.file.src)},
            files = ctx.files.data + ctx.files.link,
        ),
    ]

conformance_inputs = rule(implementation = _inputs_impl, attrs = _CASE | {"src": _ONE_FILE})

def _staleness_test_impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    chosen = ctx.attr._adapter[FlagInfo].value
    package = {
        "absent": [name for name in ctx.attr.absent if chosen in ("", name)],
        "files": {_in_module(file): file.path for file in ctx.files.srcs},
        "name": ctx.label.package,
        "other_configs": {_in_module(file): file.path for file in ctx.files.other_configs},
        "real_tools": bool(ctx.attr.absent) and ctx.attr._real_tools[FlagInfo].value,
        "shipped": {_in_module(file): file.path for file in ctx.files.shipped},
        "shipped_tags": ctx.attr.shipped_tags,
        "subpackages": ctx.attr.subpackages,
    }
    request = {"action": "compare", "package": package | json.decode(ctx.attr.recorded), "script": script.path}
    inputs = ctx.files.srcs + ctx.files.shipped + ctx.files.other_configs
    _work(ctx, "ConformanceValidate", ctx.attr.adapters, request, inputs, [script])
    return [DefaultInfo(executable = script)]

# conformance._frontends.bazel.settings.PackageFiles describes the attributes.
conformance_staleness_test = rule(
    implementation = _staleness_test_impl,
    attrs = _WORKER | TEST_FILTER | {
        "absent": attr.string_list(),
        "other_configs": attr.label_list(allow_files = True),
        "recorded": attr.string(doc = "What the generator wrote down of other folders, as JSON."),
        "sections": attr.label_list(doc = "A target that each generated section below must have."),
        "shipped": attr.label_list(allow_files = True),
        "shipped_tags": attr.string_list_dict(),
        "srcs": attr.label_list(allow_files = True),
        "subpackages": attr.string_list(),
        "_adapter": attr.label(default = "//:adapter"),
        "_real_tools": attr.label(default = "//:real_tools"),
    },
    test = True,
)

def _surface_test_impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    request = {"action": "surface", "script": script.path, "test": ctx.attr.test_id}
    _work(ctx, "ConformanceValidate", {ctx.attr.adapter: ""}, request, [], [script])
    return [DefaultInfo(executable = script)]

_surface_test = rule(
    implementation = _surface_test_impl,
    attrs = TEST_FILTER | {
        "adapter": attr.label(cfg = "exec", mandatory = True, providers = [AdapterInfo]),
        "_worker": _WORKER["_worker"],
    },
    test = True,
)

def conformance_surface_test(name, adapter, size = "small", target_compatible_with = [], **kwargs):
    """Checks that an adapter maps or declines every body field, as `conformance surface` does.

    Args:
      name: The test's name.
      adapter: A `conformance_adapter`.
      size: As for any test.
      target_compatible_with: As for any test.
      **kwargs: The other attributes that all tests have.
    """
    _surface_test(
        name = name,
        adapter = adapter,
        size = size,
        test_id = native.package_name() + "/" + name,
        target_compatible_with = target_compatible_with + WITH_PYTHON,
        **kwargs
    )
