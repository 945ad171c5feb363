# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: "memory store text: every transition takes effect"
tags: [transitions]
incidental: resources
resources:
  name:
    kind: memory_store
    body: &id001
      name: "cf-{run}-Mixed  Case, Größe İstanbul 東京 ﬁ \U0001F680 <R&D> 'a' \"b\" !\"#$%&'()*+,-./:;<=>?@[\\\
        ]^_`{|}~ Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check\
        \ It twice. Rule 5: Check It twice. Rule 6: Check It twice.  End"
  name-case: {kind: memory_store, body: {name: 'cf-{run}-Shared'}}
  description:
    kind: memory_store
    body:
      name: cf-{run}-description
      description: &id002 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp; \"\
        Q3\" it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table  \n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\n\
        EOT\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check It\
        \ twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8: Check\
        \ It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice. Rule 12:\
        \ Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It twice. Rule\
        \ 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check It twice.\
        \ Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23: Check It\
        \ twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check\
        \ It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice. Rule 31:\
        \ Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It twice. \
        \ The End. \n"
  description-later: {kind: memory_store, body: {name: 'cf-{run}-description-later'}}
  description-end:
    kind: memory_store
    body:
      name: cf-{run}-description-end
      description: &id003 "Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule\
        \ 4: Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule\
        \ 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice.\
        \ Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It\
        \ twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check\
        \ It twice. Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23:\
        \ Check It twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule\
        \ 27: Check It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice.\
        \ Rule 31: Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It\
        \ twice. Rule 35: Check It twice. Rule 36: Check It twice. Rule 37: Check It twice. Rule 38: Check\
        \ It twice. Rule 39: Check It twice. Rule 40: Check It twice. Rule 41: Check It twice. The End."
steps:
  - description: "each field is given at create, or left out"
    expect:
      remote:
        name: *id001
        name-case: {name: 'cf-{run}-Shared'}
        description: &id004
          description: *id002
        description-later: {description: ""}
        description-end: &id007
          description: *id003
  - description: "each field is changed, or set for the first time"
    change:
      name: {body: {name: 'cf-{run}-Other  Name'}}
      name-case: {body: {name: 'cf-{run}-SHARED'}}
      description:
        body: &id005
          description: " Be BRIEF:\tGröße İstanbul 東京 ﬁ \U0001F680 <b>R&D</b> &amp; \"Q3\" it's ${HOME}\
            \ $${x} %{ if } {{ y }} %s 100% C:\\new\\table\r\n\n"
      description-later: &id009
        body: *id004
      description-end:
        body: &id006
          description: "Rule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4:\
            \ Check It twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice.\
            \ Rule 8: Check It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check\
            \ It twice. Rule 12: Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule\
            \ 15: Check It twice. Rule 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It\
            \ twice. Rule 19: Check It twice. Rule 20: Check It twice. Rule 21: Check It twice. Rule 22:\
            \ Check It twice. Rule 23: Check It twice. Rule 24: Check It twice. Rule 25: Check It twice.\
            \ Rule 26: Check It twice. Rule 27: Check It twice. Rule 28: Check It twice. Rule 29: Check\
            \ It twice. Rule 30: Check It twice. Rule 31: Check It twice. Rule 32: Check It twice. Rule\
            \ 33: Check It twice. Rule 34: Check It twice. Rule 35: Check It twice. Rule 36: Check It\
            \ twice. Rule 37: Check It twice. Rule 38: Check It twice. Rule 39: Check It twice. Rule 40:\
            \ Check It twice. Rule 41: Check It twice. The end."
    expect: &id008
      remote:
        name: {name: 'cf-{run}-Other  Name'}
        name-case: {name: 'cf-{run}-SHARED'}
        description: *id005
        description-later: *id004
        description-end: *id006
  - description: "each field is changed or emptied elsewhere, and repaired"
    remote:
      name:
        patch: *id001
      name-case: {patch: {name: 'cf-{run}-Shared'}}
      description:
        patch: *id004
      description-later: {patch: {description: ""}}
      description-end:
        patch: *id007
    flags: [force]
    expect: *id008
  - description: each field is cleared
    change:
      description: {body: {description: null}}
      description-later: {body: {description: null}}
    expect:
      remote:
        description: {description: ""}
        description-later: {description: ""}
  - description: "each field is set again, or set elsewhere and cleared again"
    remote:
      description-later:
        patch: *id005
    change:
      description: *id009
    flags: [force]
    expect:
      remote:
        description: *id004
        description-later: {description: ""}
