"""Runs cases with adapters, and keeps the evidence."""
