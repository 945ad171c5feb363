"""The command family: set a scene, run a program, judge what can be observed.

family.py      what the engine calls          target.py     a program under test, and its pin
case.py        steps and their variants       execution.py  one case with one target
validation.py  what the schema cannot say     server.py     the scripted server
tree.py        the working folder             checks.py     expectations against an outcome
places.py      paths and URLs of one run      outcome.py    what came of a step
fuzzing.py     cases from a grammar           goldens.py    expectations from the oracle
"""
