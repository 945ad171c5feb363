"""Measures cases by the buggy reconcilers that they fail. The caller hands those in."""
