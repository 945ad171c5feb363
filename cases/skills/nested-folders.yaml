schema: 1
name: files keep their folders, and equal base names do not collide
tier: core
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
      guides/api/index.md: For the API.
      guides/cli/index.md: For the command line.
      scripts/check.py: print("ok")
steps:
  - expect:
      files:
        style:
          SKILL.md: {$match: Keep sentences short}
          guides/api/index.md: For the API.
          guides/cli/index.md: For the command line.
          scripts/check.py: print("ok")
