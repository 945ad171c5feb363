schema: 1
name: a skill with more versions than one page holds is removed
# In the older API shape a tool has to list and delete each version first.
resources:
  style:
    kind: skill
    files:
      SKILL.md: &text |
        ---
        name: cf-{run}-style
        description: Explains the house style.
        ---
        Keep sentences short.
steps:
  - {}
  - change: {style: null}
    flags: [force, prune]
    faults:
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "2"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "3"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "4"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "5"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "6"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "7"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "8"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "9"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "10"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "11"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "12"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "13"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "14"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "15"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "16"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "17"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "18"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "19"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "20"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "21"}}
      - {fault: edit, resource: style, files: {SKILL.md: *text, edition.txt: "22"}}
    expect:
      gone: [style]
