schema: 1
name: an empty string clears a prompt and then stays converged
# The server may answer with null or with "". Neither is a difference from the file.
tags: [clear, normalisation]
resources:
  writer:
    kind: agent
    body:
      name: cf-{run}-writer
      model: claude-sonnet-4-6
      system: Write for engineers.
steps:
  - expect:
      plan: {writer: create}
  - change: {writer: {body: {system: ""}}}
    expect:
      plan:
        writer: {update: [system]}
      remote:
        writer: {system: {$match: "^(<nil>)?$"}}
