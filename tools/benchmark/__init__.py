"""The speed table of docs/reference/performance.md. Each figure is a ratio within one run.

Usage: python -m tools.benchmark [ROW]...
"""
