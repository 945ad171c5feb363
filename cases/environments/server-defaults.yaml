schema: 1
name: the config and scope that the server fills in are not drift
tags: [normalisation]
divergence:
  - adapter: terraform
    field: plan
    reason: Terraform plans an update when only the spelling changes. The server's object stays as it is.
resources:
  bare:
    kind: environment
    body:
      name: cf-{run}-bare
  scoped:
    kind: environment
    body:
      name: cf-{run}-scoped
      scope: organization
steps:
  - expect:
      remote:
        bare: {config.type: cloud, config.networking.type: unrestricted, config.packages.pip: {$len: 0}}
        scoped: {scope: organization}
  - description: spelling a default out, or no longer doing so, leaves it as it is
    change:
      bare: {body: {config: {type: cloud, networking: {type: unrestricted}}}}
      scoped: {body: {scope: null}}
    expect:
      remote:
        bare: {config.networking.type: unrestricted}
        scoped: {scope: organization}
