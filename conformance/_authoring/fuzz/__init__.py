"""Searches for bugs with generated cases, and shrinks each one. It knows no case family."""
