schema: 1
name: a create refused with 529 is made in the end, once
tags: [partial-failure]
incidental: kinds
resources:
  sandbox:
    kind: environment
    body:
      name: cf-{run}-sandbox
      config: {type: cloud, networking: {type: unrestricted}}
steps:
  - retry: true
    faults:
      - {fault: status, request: {action: create, kind: environment}, status: 529}
    expect:
      remote:
        sandbox: {name: "cf-{run}-sandbox"}
      requests:
        - {action: create, outcome: accepted, count: 1}
