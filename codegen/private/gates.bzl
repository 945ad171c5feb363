"""Why a test is skipped.

A test that must not run is incompatible. Bazel shows it as SKIPPED in a wildcard, and refuses it by
name with the reason. A test that has started can only pass or fail, so every gate is decided
before the test starts.
"""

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

WITH_CREDENTIALS = select({setting("not_live"): reason("needs_credentials_flag"), DEFAULT: []})
WITH_PYTHON = select({setting("has_python"): [], DEFAULT: reason("needs_a_python_toolchain")})
WITH_TOOLS = select({setting("real_tools"): [], DEFAULT: reason("needs_config_tools")})
