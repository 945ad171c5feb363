"""A Terraform provider for tests only. It is none of the published providers.

It exists so that real OpenTofu and Terraform have something to drive, and shares no code with the
simulator, the runner or the reference reconciler.
"""
