"""Any test, run against a fresh simulator."""

load(":gates.bzl", "WITH_PYTHON")
load(":python.bzl", "LAUNCHER", "TOOLCHAINS", "engine_launcher", "runfile", "runfiles_of")

visibility("//...")

def _simulator_test_impl(ctx):
    test = ctx.attr.test
    command = ["conformance._frontends.bazel.serve", runfile(ctx, ctx.executable.test), json.encode(ctx.attr.options)]
    providers = [engine_launcher(ctx, [ctx.attr._server], command, runfiles_of(ctx, [test]))]
    own = test[RunEnvironmentInfo] if RunEnvironmentInfo in test else RunEnvironmentInfo()
    return providers + [RunEnvironmentInfo(
        environment = own.environment | ctx.attr.env,
        inherited_environment = own.inherited_environment,
    )]

_simulator_test = rule(
    implementation = _simulator_test_impl,
    attrs = LAUNCHER | {
        "env": attr.string_dict(),
        "options": attr.string_list(),
        "test": attr.label(allow_files = True, cfg = "target", executable = True, mandatory = True),
        "_server": attr.label(default = "//:server"),
    },
    test = True,
    toolchains = TOOLCHAINS,
)

def conformance_simulator_test(
        name,
        test,
        env = {},
        fail_on_leftovers = False,
        url_variables = [],
        tags = [],
        target_compatible_with = [],
        **kwargs):
    """Runs any test against a fresh simulator, with the network blocked, as `conformance serve` does.

    The test finds the simulator in `ANTHROPIC_BASE_URL`, and a dummy key in `ANTHROPIC_API_KEY`. Its
    exit code, log and JUnit file are this test's.

    Args:
      name: The test's name.
      test: A test or a program, such as a `go_test`. Tag it `manual` if it cannot pass by itself.
        It keeps its `data` and `env`, but Bazel hides its `args`: give those here.
      env: Further environment variables, such as `{"TF_ACC": "1"}`.
      fail_on_leftovers: Whether a test that leaves objects on the simulator fails.
      url_variables: Further environment variables that get the simulator's address.
      tags: As for any test.
      target_compatible_with: As for any test.
      **kwargs: The other attributes that all tests have, such as `args` and `size`.
    """
    options = ["--url-variable=" + variable for variable in url_variables]
    if fail_on_leftovers:
        options.append("--fail-on-leftovers")
    _simulator_test(
        name = name,
        test = test,
        env = env,
        options = options,
        tags = [tag for tag in tags if tag != "block-network"] + ["block-network"],
        target_compatible_with = target_compatible_with + WITH_PYTHON,
        **kwargs
    )
