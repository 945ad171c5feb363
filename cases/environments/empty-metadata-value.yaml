schema: 1
name: an emptied metadata value, which deletes its key, is not drift
# Environments alone take "" to mean "delete this key", so the file can never be matched literally.
tags: [normalisation]
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
      metadata: {team: build, note: temporary}
steps:
  - expect:
      plan: {sandbox: create}
  - change: {sandbox: {body: {metadata: {note: ""}}}}
    expect:
      plan:
        sandbox: {update: [metadata]}
      remote:
        sandbox: {metadata: {$eq: {team: build}}}
