"""The commands for someone who maintains a suite."""
