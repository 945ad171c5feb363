schema: 1
name: an imported environment plans nothing, with or without packages
tags: [import, normalisation]
incidental: resources
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
  builder:
    kind: environment
    body:
      name: cf-{run}-builder
      config:
        type: cloud
        networking: {type: limited, allowed_hosts: [git.example.com], allow_package_managers: true}
        packages: {pip: [httpx, attrs]}
steps:
  - {}
  - import: [sandbox, builder]
    expect:
      plan: {}
      remote:
        builder: {config.packages.pip: {$eq: [httpx, attrs]}}
