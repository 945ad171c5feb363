"""Measures cases by the buggy reconcilers that they fail. The caller hands those in.

measurement.py  runs cases against one mutant     damage.py  what a mechanical mutant does
mechanical.py   picks the runs for those mutants  parts.py   cuts a large case into small ones
"""
