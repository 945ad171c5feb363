"""Errors, files, processes and HTTP. Nothing here knows a case or the API."""
