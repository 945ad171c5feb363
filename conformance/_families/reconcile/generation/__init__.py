"""Reconcile cases that nobody wrote: for `conformance fuzz`, `pairwise` and `surface`.

timeline.py    values and resources that change    declared.py    what the files ask of the server
bodies.py      timelines from the body schemas     fuzzer.py      what counts as a fault
vocabulary.py  the values that schemas leave open  features.py    each kind's optional features
rules.py       the limits that span fields         pairwise.py    cases that cover their pairs
lifecycles.py  timelines -> a case
"""
