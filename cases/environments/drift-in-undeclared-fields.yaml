schema: 1
name: a flag switched on elsewhere is switched off again
# Not every tool can say a description or metadata, so transitions/environment-labels has those.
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
          config: {type: cloud, networking: {type: limited, allow_mcp_servers: true}}
    flags: [force]
    expect:
      remote:
        sandbox:
          config.networking.allow_mcp_servers: false
