"""Turns results into reports.

A Bazel test needs only `text`, `differences` and `junit`. They import nothing else from here, so
that an edit to the page or to the Markdown summary runs no case again.
"""
