"""Compares what several tools did with one case. It knows no case family."""

from conformance._engine.parity.verdict import PARITY, check_comparable, compare, with_parity

__all__ = ["PARITY", "check_comparable", "compare", "with_parity"]
