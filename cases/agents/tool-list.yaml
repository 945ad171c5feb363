schema: 1
name: tools are reordered, shortened and cleared
tier: core
tags: [clear]
resources:
  clerk:
    kind: agent
    body:
      name: cf-{run}-clerk
      model: claude-sonnet-4-6
      tools:
        - &open {type: custom, name: open, description: Opens it., input_schema: {type: object}}
        - &shut {type: custom, name: shut, description: Shuts it., input_schema: {type: object}}
steps:
  - expect:
      remote:
        clerk: {tools: [{name: open}, {name: shut}]}
  - change: {clerk: {body: {tools: [*shut, *open]}}}
    expect:
      plan:
        clerk: {update: [tools]}
      remote:
        clerk: {tools: [{name: shut}, {name: open}]}
  - description: the new list is a prefix of the old one
    change: {clerk: {body: {tools: [*shut]}}}
    expect:
      plan:
        clerk: {update: [tools]}
      remote:
        clerk: {tools: {$len: 1}}
  - change: {clerk: {body: {tools: null}}}
    expect:
      plan:
        clerk: {update: [tools]}
      remote:
        clerk: {tools: {$len: 0}}
