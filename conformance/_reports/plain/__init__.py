"""The views that a Bazel test needs: plain text and JUnit.

They import no other report, so that an edit to the page or to the Markdown runs no case again.
"""
