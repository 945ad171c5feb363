"""Reads results from files and from Bazel's outputs, and merges them into one run."""
