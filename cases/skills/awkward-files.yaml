schema: 1
name: line ends, empty files and unusual names survive the upload
assumes: the service stores empty files, and file names with spaces and accents
resources:
  style:
    kind: skill
    files:
      SKILL.md: |
        ---
        name: cf-{run}-style
        description: Explains the house style.
        ---
        Keep sentences short.
      windows.txt: "one\r\ntwo\r\n"
      template.txt: "${name} %{if} {{x}} --boundary--\n\n"
      empty.txt: ""
      café menu.md: "Crème brûlée 🍮"
steps:
  - expect:
      files:
        style:
          SKILL.md: {$set: true}
          windows.txt: "one\r\ntwo\r\n"
          template.txt: "${name} %{if} {{x}} --boundary--\n\n"
          empty.txt: ""
          café menu.md: "Crème brûlée 🍮"
