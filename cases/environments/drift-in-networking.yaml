schema: 1
name: a network opened elsewhere is closed again
tier: core
tags: [drift]
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config:
        type: cloud
        networking: {type: limited, allowed_hosts: [git.example.com]}
steps:
  - expect:
      plan: {sandbox: create}
  - remote:
      sandbox:
        patch:
          name: cf-{run}-open
          config: {type: cloud, networking: {type: unrestricted}}
    flags: [force]
    expect:
      remote:
        sandbox:
          name: cf-{run}-sandbox
          config.networking: {type: limited, allowed_hosts: [git.example.com]}
