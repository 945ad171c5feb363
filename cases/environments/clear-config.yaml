schema: 1
name: a deleted config leaves what a fresh create would give
# An update that omits config keeps all of it.
tags: [clear]
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config:
        type: cloud
        networking: {type: limited, allow_package_managers: true}
        packages: {pip: [httpx]}
steps:
  - expect:
      plan: {sandbox: create}
  - change: {sandbox: {body: {config: null}}}
    expect:
      plan:
        sandbox: {update: [config]}
      remote:
        sandbox: {config.networking.type: unrestricted, config.packages.pip: {$len: 0}}
