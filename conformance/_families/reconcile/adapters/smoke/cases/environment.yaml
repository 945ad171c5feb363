schema: 1
name: one plain environment, from render to destroy
resources:
  box:
    kind: environment
    body: {name: "cf-{run}-box", config: {type: cloud, networking: {type: unrestricted}}}
steps:
  - expect:
      plan: {box: create}
      remote:
        box: {name: "cf-{run}-box"}
