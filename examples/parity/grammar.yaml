schema: 1
args:
  - from: [-c, -r, -s, -e, --tab, [--indent, "1"]]
    min: 0
    max: 2
  - from: [".", length, type, tojson, not, ".[]?", keys?, add?, reverse?, flatten?, tostring]
    max: 3
    join: " | "
stdin: ["[]", "null", '"ab"', "[1, [2]]", '{"a": 1}']
compare: [exit_code, stdout]
