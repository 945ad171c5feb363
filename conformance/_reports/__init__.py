"""Turns results into reports."""
