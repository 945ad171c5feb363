schema: 1
name: text that looks like syntax reaches the server unchanged
# Template markers, quotes, backslashes and outer white space are where renderers slip.
tier: core
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
      description: "no"
      system: &prompt "  Say \"${HOME}\" or %{ if x }, C:\\new\\table, <b>&amp;</b>\n\tnaïve 日本語 🙂 # kept\n\n"
steps:
  - expect:
      remote:
        writer: {description: "no", system: *prompt}
  - description: a change of white space alone is still a change
    change: {writer: {body: {description: "no "}}}
    expect:
      plan:
        writer: {update: [description]}
      remote:
        writer: {description: "no ", system: *prompt}
