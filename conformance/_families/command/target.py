"""The earlier name of `CommandAdapter`, until the package's entry point has moved."""

from conformance._families.command.adapter import CommandAdapter as CommandTarget

__all__ = ["CommandTarget"]
