schema: 1
name: nothing of one networking type survives a switch to the other
# The server refuses the allow flags under unrestricted.
tier: core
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
      sandbox:
        body:
          config:
            networking: {type: unrestricted, allowed_hosts: null, allow_mcp_servers: null}
    expect:
      remote:
        sandbox: {config.networking: {$eq: {type: unrestricted}}}
  - change: {sandbox: {body: {config: {networking: {type: limited}}}}}
    expect:
      remote:
        sandbox:
          config.networking: {type: limited, allow_mcp_servers: false}
          config.networking.allowed_hosts: {$len: 0}
