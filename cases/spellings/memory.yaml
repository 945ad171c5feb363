# Written by `.venv/bin/python -m tools.transition_cases`. Do not edit.
schema: 1
name: each field of a memory means the same in every spelling
tags: [spellings]
vary: [spellings]
incidental: resources
resources:
  notes: {kind: memory_store, body: {name: 'cf-{run}-notes'}}
  text-path:
    kind: memory
    body:
      path: "/Notes/Größe 東京/a&b=%20.md"
      memory_store_id: {$ref: notes}
      content: Be brief.
  text-content:
    kind: memory
    body:
      path: "/text_content.md"
      memory_store_id: {$ref: notes}
      content: &id001 "  # Notes\r\n\n\n---\n\tGröße İstanbul 東京 ﬁ \U0001F680\L<b>R&D</b> &amp; \"Q3\"\
        \ it's ${HOME} $${x} %{ if } {{ y }} %s 100% C:\\new\\table  \n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\n\
        EOT\nRule 1: Check It twice. Rule 2: Check It twice. Rule 3: Check It twice. Rule 4: Check It\
        \ twice. Rule 5: Check It twice. Rule 6: Check It twice. Rule 7: Check It twice. Rule 8: Check\
        \ It twice. Rule 9: Check It twice. Rule 10: Check It twice. Rule 11: Check It twice. Rule 12:\
        \ Check It twice. Rule 13: Check It twice. Rule 14: Check It twice. Rule 15: Check It twice. Rule\
        \ 16: Check It twice. Rule 17: Check It twice. Rule 18: Check It twice. Rule 19: Check It twice.\
        \ Rule 20: Check It twice. Rule 21: Check It twice. Rule 22: Check It twice. Rule 23: Check It\
        \ twice. Rule 24: Check It twice. Rule 25: Check It twice. Rule 26: Check It twice. Rule 27: Check\
        \ It twice. Rule 28: Check It twice. Rule 29: Check It twice. Rule 30: Check It twice. Rule 31:\
        \ Check It twice. Rule 32: Check It twice. Rule 33: Check It twice. Rule 34: Check It twice. Rule\
        \ 35: Check It twice. Rule 36: Check It twice. Rule 37: Check It twice. Rule 38: Check It twice.\
        \ Rule 39: Check It twice. Rule 40: Check It twice. Rule 41: Check It twice. Rule 42: Check It\
        \ twice. Rule 43: Check It twice. Rule 44: Check It twice. Rule 45: Check It twice. Rule 46: Check\
        \ It twice. Rule 47: Check It twice. Rule 48: Check It twice. Rule 49: Check It twice. Rule 50:\
        \ Check It twice. Rule 51: Check It twice. Rule 52: Check It twice. Rule 53: Check It twice. Rule\
        \ 54: Check It twice. Rule 55: Check It twice. Rule 56: Check It twice. Rule 57: Check It twice.\
        \ Rule 58: Check It twice. Rule 59: Check It twice. Rule 60: Check It twice. Rule 61: Check It\
        \ twice. Rule 62: Check It twice. Rule 63: Check It twice. Rule 64: Check It twice. Rule 65: Check\
        \ It twice. Rule 66: Check It twice. Rule 67: Check It twice. Rule 68: Check It twice. Rule 69:\
        \ Check It twice. Rule 70: Check It twice. Rule 71: Check It twice. Rule 72: Check It twice. Rule\
        \ 73: Check It twice. Rule 74: Check It twice. Rule 75: Check It twice. Rule 76: Check It twice.\
        \ Rule 77: Check It twice. Rule 78: Check It twice. Rule 79: Check It twice. Rule 80: Check It\
        \ twice. Rule 81: Check It twice. Rule 82: Check It twice. Rule 83: Check It twice. Rule 84: Check\
        \ It twice. Rule 85: Check It twice. Rule 86: Check It twice. Rule 87: Check It twice. Rule 88:\
        \ Check It twice. Rule 89: Check It twice. Rule 90: Check It twice. Rule 91: Check It twice. Rule\
        \ 92: Check It twice. Rule 93: Check It twice. Rule 94: Check It twice. Rule 95: Check It twice.\
        \ Rule 96: Check It twice. Rule 97: Check It twice. Rule 98: Check It twice. Rule 99: Check It\
        \ twice. Rule 100: Check It twice. Rule 101: Check It twice. Rule 102: Check It twice. Rule 103:\
        \ Check It twice. Rule 104: Check It twice. Rule 105: Check It twice. Rule 106: Check It twice.\
        \ Rule 107: Check It twice. Rule 108: Check It twice. Rule 109: Check It twice. Rule 110: Check\
        \ It twice. Rule 111: Check It twice. Rule 112: Check It twice. Rule 113: Check It twice. Rule\
        \ 114: Check It twice. Rule 115: Check It twice. Rule 116: Check It twice. Rule 117: Check It\
        \ twice. Rule 118: Check It twice. Rule 119: Check It twice. Rule 120: Check It twice. Rule 121:\
        \ Check It twice. Rule 122: Check It twice. Rule 123: Check It twice. Rule 124: Check It twice.\
        \ Rule 125: Check It twice. Rule 126: Check It twice. Rule 127: Check It twice. Rule 128: Check\
        \ It twice. Rule 129: Check It twice. Rule 130: Check It twice. Rule 131: Check It twice. Rule\
        \ 132: Check It twice. Rule 133: Check It twice. Rule 134: Check It twice. Rule 135: Check It\
        \ twice. Rule 136: Check It twice. Rule 137: Check It twice. Rule 138: Check It twice. Rule 139:\
        \ Check It twice. Rule 140: Check It twice. Rule 141: Check It twice. Rule 142: Check It twice.\
        \ Rule 143: Check It twice. Rule 144: Check It twice. Rule 145: Check It twice. Rule 146: Check\
        \ It twice. Rule 147: Check It twice. Rule 148: Check It twice. Rule 149: Check It twice. Rule\
        \ 150: Check It twice. Rule 151: Check It twice. Rule 152: Check It twice. Rule 153: Check It\
        \ twice. Rule 154: Check It twice. Rule 155: Check It twice. Rule 156: Check It twice. Rule 157:\
        \ Check It twice. Rule 158: Check It twice. Rule 159: Check It twice. Rule 160: Check It twice.\
        \ Rule 161: Check It twice. Rule 162: Check It twice. Rule 163: Check It twice. Rule 164: Check\
        \ It twice. Rule 165: Check It twice. Rule 166: Check It twice. Rule 167: Check It twice. Rule\
        \ 168: Check It twice. Rule 169: Check It twice. Rule 170: Check It twice. Rule 171: Check It\
        \ twice. Rule 172: Check It twice. Rule 173: Check It twice. Rule 174: Check It twice. Rule 175:\
        \ Check It twice. Rule 176: Check It twice. Rule 177: Check It twice. Rule 178: Check It twice.\
        \ Rule 179: Check It twice. Rule 180: Check It twice. Rule 181: Check It twice. Rule 182: Check\
        \ It twice. Rule 183: Check It twice. Rule 184: Check It twice. Rule 185: Check It twice. Rule\
        \ 186: Check It twice. Rule 187: Check It twice. Rule 188: Check It twice. Rule 189: Check It\
        \ twice. Rule 190: C The End. \n"
steps:
  - description: each field is given at create
    expect:
      remote:
        text-path: {path: "/Notes/Größe 東京/a&b=%20.md"}
        text-content:
          content: *id001
  - description: each field is changed
    change:
      text-path: {body: {path: "/notes/b.md"}}
      text-content:
        body: &id002
          content: " Be BRIEF:\tGröße İstanbul 東京 ﬁ \U0001F680 <b>R&D</b> &amp; \"Q3\" it's ${HOME} $${x}\
            \ %{ if } {{ y }} %s 100% C:\\new\\table\r\n\n"
    expect:
      remote:
        text-path: {path: "/notes/b.md"}
        text-content: *id002
