"""Fills in a draft case's expectations from an oracle. It knows no case family."""
