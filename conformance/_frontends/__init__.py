"""The ways in: the command line, pytest and Bazel. Nothing below imports them."""
