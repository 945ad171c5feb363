schema: 1
name: an empty description and an absent one are different
# Environments alone store "" as it is, so only null clears.
tags: [clear]
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
      description: For builds.
steps:
  - expect:
      remote:
        sandbox: {description: For builds.}
  - change: {sandbox: {body: {description: For tests.}}}
    expect:
      remote:
        sandbox: {description: For tests.}
  - change: {sandbox: {body: {description: ""}}}
    expect:
      plan:
        sandbox: {update: [description]}
      remote:
        sandbox: {description: ""}
  - change: {sandbox: {body: {description: null}}}
    expect:
      remote:
        sandbox: {description: {$unset: true}}
