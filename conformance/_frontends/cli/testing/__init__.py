"""The commands for someone who tests a tool."""
