schema: 1
name: a networking flag set to false is sent
tier: core
tags: [clear]
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config:
        type: cloud
        networking: {type: limited, allow_mcp_servers: true, allow_package_managers: true}
steps:
  - expect:
      remote:
        sandbox: {config.networking.allow_package_managers: true}
  - change:
      sandbox: {body: {config: {networking: {allow_package_managers: false}}}}
    expect:
      remote:
        sandbox: {config.networking: {allow_mcp_servers: true, allow_package_managers: false}}
