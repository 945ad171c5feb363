"""--test_filter: the tests that it leaves out are skipped, and a pattern that matches none is an error.

Bazel passes a run in which every test was skipped, and tells no test which others were selected. So
a test that is left out has the filter checked against all the tests of the workspace's suites.
"""

load(":flags.bzl", "FlagInfo")
load(":patterns.bzl", "matches")

# The repository of survey.bzl loads it.
visibility("public")

_TEST_FILTER = "//command_line_option:test_filter"
_LEFT_OUT_BY = str(Label(":left_out_by"))

def _patterns(test_filter):
    """Returns the patterns that select tests, and those that leave tests out."""
    patterns = [pattern for pattern in test_filter.replace("|", ",").split(",") if pattern]
    wanted = [pattern for pattern in patterns if not pattern.startswith("-")] or ["*"]
    return wanted, [pattern[1:] for pattern in patterns if pattern.startswith("-")]

def _holds_any(test, patterns):
    # JUnit writes the same name with dots.
    return any([matches(name, "*" + pattern + "*") for pattern in patterns for name in (test, test.replace("/", "."))])

def _selects_any(tests, wanted, unwanted):
    for test in tests:
        if _holds_any(test, wanted) and not _holds_any(test, unwanted):
            return True
    return False

def _apply_test_filter_impl(settings, attr):
    test_filter = settings[_TEST_FILTER]
    is_selected = not test_filter or _selects_any([attr.test_id], *_patterns(test_filter))

    # With no setting to change, Bazel need not make and compare a configuration for each test.
    return {} if is_selected else {_LEFT_OUT_BY: test_filter}

# Only a transition can read --test_filter before the test starts.
_apply_test_filter = transition(implementation = _apply_test_filter_impl, inputs = [_TEST_FILTER], outputs = [_LEFT_OUT_BY])

TEST_FILTER = {
    "test_id": attr.string(doc = "What --test_filter is matched against.", mandatory = True),
    "_test_filter": attr.label(default = ":test_filter", cfg = _apply_test_filter),
}

def _filter_check_impl(ctx):
    wanted, unwanted = _patterns(ctx.attr._test_filter[FlagInfo].value)
    for pattern in wanted:
        if not _selects_any(ctx.attr.test_ids, [pattern], unwanted):
            fail(
                "--test_filter={} selects no test of any suite.".format(",".join([pattern] + ["-" + each for each in unwanted])),
                "A pattern is a glob for any part of a name such as cases/skills/foo.reference",
            )

filter_check = rule(
    implementation = _filter_check_impl,
    attrs = {"test_ids": attr.string_list(), "_test_filter": attr.label(default = ":left_out_by")},
)
