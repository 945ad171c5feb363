schema: 1
name: hosts that the server lower-cases are not drift
tags: [normalisation]
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config:
        type: cloud
        networking: {type: limited, allowed_hosts: ["*.CDN.example.com", Git.Example.com]}
steps:
  - expect:
      remote:
        sandbox:
          config.networking.allowed_hosts: {$eq: ["*.cdn.example.com", git.example.com]}
