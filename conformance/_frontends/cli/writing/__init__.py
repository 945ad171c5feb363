"""The commands for someone who writes cases."""
