"""Build settings."""

visibility("//...")

FlagInfo = provider("A flag's value.", fields = ["value"])

def flag_text(name, value):
    """Returns one of our flags in the long form, which works in any module, with or without aliases."""
    return "--@rules_conformance//:{}={}".format(name, value)

# In our own checkout, Bazel is behind a script that sets it up.
BAZEL = "bazel" if Label(":flags.bzl").repo_name else "tools/bazel"

ADDED_CHECKS = {"_added_checks": attr.label_list(default = ["//:import", "//:spellings"])}

def added_checks(ctx):
    """Returns the names of the flags that add a check to this run, for a rule with `ADDED_CHECKS`."""
    return [flag.label.name for flag in ctx.attr._added_checks if flag[FlagInfo].value]

def _flag_impl(ctx):
    return [FlagInfo(value = ctx.build_setting_value)]

string_setting = rule(implementation = _flag_impl, build_setting = config.string())

bool_flag = rule(implementation = _flag_impl, build_setting = config.bool(flag = True))

string_flag = rule(implementation = _flag_impl, build_setting = config.string(flag = True))

list_flag = rule(
    implementation = _flag_impl,
    build_setting = config.string_list(flag = True, repeatable = True),
)

def _same_target_impl(ctx):
    return [config_common.FeatureFlagInfo(value = str(ctx.attr.flag.label == ctx.attr.value.label))]

same_target = rule(
    doc = "For a `config_setting`, which cannot itself look at a label flag that names a source file.",
    implementation = _same_target_impl,
    attrs = {"flag": attr.label(allow_files = True), "value": attr.label(allow_files = True)},
)

def _missing_value_impl(ctx):
    fail(ctx.attr.message)

missing_value = rule(
    doc = "Stands for a flag that has to be given, and says so to whatever needs it.",
    implementation = _missing_value_impl,
    attrs = {"message": attr.string()},
)
