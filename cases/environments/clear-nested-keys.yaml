schema: 1
name: hosts and flags deleted from the networking block are revoked
# The server merges inside config: leaving a key out of the update keeps the access open.
tags: [clear]
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config:
        type: cloud
        networking: {type: limited, allowed_hosts: [git.example.com], allow_mcp_servers: true}
steps:
  - expect:
      plan: {sandbox: create}
  - change:
      sandbox: {body: {config: {networking: {allowed_hosts: null}}}}
    expect:
      remote:
        sandbox: {config.networking.allowed_hosts: {$len: 0}, config.networking.allow_mcp_servers: true}
  - change:
      sandbox: {body: {config: {networking: {allow_mcp_servers: null}}}}
    expect:
      remote:
        sandbox: {config.networking.allow_mcp_servers: false}
