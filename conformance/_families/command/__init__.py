"""The command family sets a scene, runs a tool, and judges what can be observed.

family.py      what the engine calls          adapter.py    how to start a tool, and its pin
case.py        steps and their variants       execution.py  one case with one adapter
scene.py       what a step gives the tool     server.py     the scripted server
validation.py  what the schema cannot say     checks.py     expectations against an outcome
tree.py        the working folder             outcome.py    what came of a step
places.py      paths and URLs of one run      goldens.py    expectations from the oracle
fuzzing.py     cases from a grammar
"""
