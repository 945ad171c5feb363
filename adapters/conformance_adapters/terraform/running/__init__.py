"""Runs Terraform with a provider, and reads what they leave and print."""
