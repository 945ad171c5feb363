"""Renders a desired state as Terraform's files."""
