"""Why a test is skipped.

A test that must not run is incompatible. Bazel shows it as SKIPPED in a wildcard, and refuses it by
name with the reason. A test that has started can only pass or fail, so every gate is decided
before the test starts.
"""

load(":patterns.bzl", "matches")

visibility("//...")

REASONS = [
    "case_is_skipped",
    "case_is_unsupported",
    "left_out_by_adapter_flag",
    "left_out_by_test_filter",
    "needs_a_binary",
    "needs_a_python_toolchain",
    "needs_config_tools",
    "needs_credentials_flag",
    "needs_two_adapters",
]

DEFAULT = "//conditions:default"

def setting(name):
    """Returns the label of a `config_setting` that tests in any module may select on."""
    return Label("//codegen:" + name)

def reason(name):
    """Returns a constraint that no platform meets, named after one of `REASONS`."""
    return [Label("//codegen:" + name)]

WITH_CREDENTIALS = select({setting("no_credentials"): reason("needs_credentials_flag"), DEFAULT: []})
WITH_PYTHON = select({setting("has_python"): [], DEFAULT: reason("needs_a_python_toolchain")})
WITH_TOOLS = select({setting("real_tools"): [], DEFAULT: reason("needs_config_tools")})

_TEST_FILTER = "//command_line_option:test_filter"
_LEFT_OUT = str(Label(":left_out"))

def _is_selected(test, test_filter):
    patterns = [pattern for pattern in test_filter.replace("|", ",").split(",") if pattern]
    wanted = [pattern for pattern in patterns if not pattern.startswith("-")] or ["*"]
    unwanted = [pattern[1:] for pattern in patterns if pattern.startswith("-")]

    # JUnit writes the same name with dots.
    names = [test, test.replace("/", ".")]
    found = [[p for p in group for name in names if matches(name, "*" + p + "*")] for group in (wanted, unwanted)]
    return bool(found[0]) and not found[1]

def _apply_test_filter_impl(settings, attr):
    test_filter = settings[_TEST_FILTER]
    return {_LEFT_OUT: bool(test_filter) and not _is_selected(attr.test_id, test_filter)}

# Only a transition can read --test_filter before the test starts.
_apply_test_filter = transition(implementation = _apply_test_filter_impl, inputs = [_TEST_FILTER], outputs = [_LEFT_OUT])

TEST_FILTER = {
    "test_id": attr.string(doc = "What --test_filter is matched against.", mandatory = True),
    "_test_filter": attr.label(default = ":test_filter", cfg = _apply_test_filter),
}
