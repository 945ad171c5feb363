"""Writes cases/transitions, in which each field is set, changed, repaired and cleared.

values.py       text like that of real users     story.py    a group of fields -> a case
agents.py       the groups of agents' fields     writing.py  a case -> YAML
deployments.py  those of deployments' fields     others.py   those of the other kinds
"""
