"""Wording that the shipped adapters' messages share."""


def last_words(output: str) -> str:
    """Return as much of the end of a program's output as belongs in a message."""
    return output.strip()[-2000:]
