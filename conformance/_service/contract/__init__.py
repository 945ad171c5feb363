"""The simulator's behaviours as checks against a base URL, so the real service can be asked too."""
