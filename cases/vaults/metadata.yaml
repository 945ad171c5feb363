schema: 1
name: an empty metadata value is kept, and a dropped key is not
# Only environments take "" to mean "delete this key".
tier: core
tags: [clear]
resources:
  keys:
    kind: vault
    body:
      display_name: cf-{run}-keys
      metadata: {team: payments, rotation: monthly, note: temporary}
steps:
  - expect:
      remote:
        keys: {metadata: {$len: 3}}
  - change: {keys: {body: {metadata: {rotation: null, note: ""}}}}
    expect:
      plan:
        keys: {update: [metadata]}
      remote:
        keys: {metadata: {$eq: {team: payments, note: ""}}}
  - change: {keys: {body: {metadata: null}}}
    expect:
      plan:
        keys: {update: [metadata]}
      remote:
        keys: {metadata: {$len: 0}}
