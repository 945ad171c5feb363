schema: 1
name: packages keep their order, and go when deleted
tags: [clear]
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config:
        type: cloud
        networking: {type: unrestricted}
        packages: {apt: [jq, curl], npm: [prettier]}
steps:
  - expect:
      remote:
        sandbox: {config.packages.apt: {$eq: [jq, curl]}, config.packages.npm: [prettier]}
  - change:
      sandbox: {body: {config: {packages: {apt: [curl, jq], npm: null}}}}
    expect:
      remote:
        sandbox: {config.packages.apt: {$eq: [curl, jq]}, config.packages.npm: {$len: 0}}
  - change: {sandbox: {body: {config: {packages: null}}}}
    expect:
      remote:
        sandbox: {config.packages.apt: {$len: 0}}
