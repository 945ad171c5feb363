schema: 1
name: environment metadata keys are added, changed and dropped
tags: [clear]
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
      metadata: {team: build, pool: small}
steps:
  - expect:
      remote:
        sandbox: {metadata: {$eq: {team: build, pool: small}}}
  - change: {sandbox: {body: {metadata: {team: null, pool: large, zone: west}}}}
    expect:
      plan:
        sandbox: {update: [metadata]}
      remote:
        sandbox: {metadata: {$eq: {pool: large, zone: west}}}
  - change: {sandbox: {body: {metadata: null}}}
    expect:
      remote:
        sandbox: {metadata: {$len: 0}}
