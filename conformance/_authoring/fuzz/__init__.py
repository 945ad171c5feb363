"""Searches for faults with generated cases, and shrinks each one. It knows no case family."""
