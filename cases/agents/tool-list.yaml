schema: 1
name: tools are reordered, shortened and cleared
# Reports differ on whether the service keeps the order of tools, so a tool may ignore it.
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
        clerk: &both
          tools: {$len: 2}
          tools[name=open].description: Opens it.
          tools[name=shut].description: Shuts it.
  - change: {clerk: {body: {tools: [*shut, *open]}}}
    expect:
      remote:
        clerk: *both
  - description: the new list is a prefix of the old one
    change: {clerk: {body: {tools: [*shut]}}}
    expect:
      plan:
        clerk: {update: [tools]}
      remote:
        clerk: {tools: {$len: 1}, "tools[0].name": shut}
  - change: {clerk: {body: {tools: null}}}
    expect:
      plan:
        clerk: {update: [tools]}
      remote:
        clerk: {tools: {$len: 0}}
