schema: 1
name: a flag, a description and metadata added elsewhere are taken away
tags: [drift]
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: limited}}
steps:
  - expect:
      plan: {sandbox: create}
  - remote:
      sandbox:
        patch:
          description: Borrowed.
          metadata: {borrower: sales}
          config: {type: cloud, networking: {type: limited, allow_mcp_servers: true}}
    flags: [force]
    expect:
      remote:
        sandbox:
          description: {$unset: true}
          metadata: {$len: 0}
          config.networking.allow_mcp_servers: false
