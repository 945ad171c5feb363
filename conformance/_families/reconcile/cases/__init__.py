"""The case format: kinds, steps, desired states and their schemas. Nothing here runs."""
