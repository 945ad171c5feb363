"""Turns what a user names into cases, adapters and rendered inputs."""
