"""Makes reconcile cases that nobody wrote, and says what cases cover.

fields.py       every field of a kind's body        declared.py    what the files ask of the service
transitions.py  what a case does to each field      fuzzer.py      what counts as a bug
source.py       the fields that adapters can say    timeline.py    values and resources that change
vocabulary.py   the values that schemas leave open  bodies.py      timelines from the body schemas
rules.py        the limits that span fields         lifecycles.py  timelines -> a case
pairwise.py     cases that cover pairs of features
"""
