schema: 1
name: each version holds exactly the files that are declared
tier: core
tags: [clear]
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
      old.md: Outdated advice.
steps:
  - expect:
      plan: {style: create}
  - description: an upload is a whole set, so unchanged files go too
    change: {style: {files: {new.md: Fresh advice.}}}
    expect:
      plan: {style: update}
      files:
        style: {SKILL.md: {$set: true}, old.md: Outdated advice., new.md: Fresh advice.}
  - change: {style: {files: {old.md: null}}}
    expect:
      plan: {style: update}
      files:
        style: {SKILL.md: {$set: true}, new.md: Fresh advice.}
