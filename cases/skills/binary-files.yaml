schema: 1
name: files that are not text are uploaded byte for byte
resources:
  brand:
    kind: skill
    files:
      SKILL.md: |
        ---
        name: cf-{run}-brand
        description: Explains the house style.
        ---
        Keep sentences short.
      assets/every-byte.bin: &every
        base64: AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUmJygpKissLS4vMDEyMzQ1Njc4OTo7PD0+P0BBQkNERUZHSElKS0xNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG1ub3BxcnN0dXZ3eHl6e3x9fn+AgYKDhIWGh4iJiouMjY6PkJGSk5SVlpeYmZqbnJ2en6ChoqOkpaanqKmqq6ytrq+wsbKztLW2t7i5uru8vb6/wMHCw8TFxsfIycrLzM3Oz9DR0tPU1dbX2Nna29zd3t/g4eLj5OXm5+jp6uvs7e7v8PHy8/T19vf4+fr7/P3+/w==
      # "café" in Latin-1, and "hi" in UTF-16 and in UTF-8 with a byte-order mark.
      latin-1.txt: &latin {base64: "Y2Fm6Q=="}
      utf-16.txt: &wide {base64: "//5oAGkA"}
      marked.csv: &marked {base64: "77u/aGk="}
steps:
  - expect:
      files:
        brand: &files
          SKILL.md: {$match: Keep sentences short}
          assets/every-byte.bin: *every
          latin-1.txt: *latin
          utf-16.txt: *wide
          marked.csv: *marked
  - description: one byte changes, and neither the old nor the new one is UTF-8
    change: {brand: {files: {latin-1.txt: &other {base64: "Y2Fm6A=="}}}}
    expect:
      plan: {brand: update}
      files:
        brand: {<<: *files, latin-1.txt: *other}
