schema: 1
name: one store changes its owner, and its neighbour is left alone
resources:
  runbooks:
    kind: memory_store
    body: {name: "cf-{run}-runbooks", metadata: {owner: search, pager: search-oncall}}
  glossary:
    kind: memory_store
    body: {name: "cf-{run}-glossary", metadata: {owner: search}}
steps:
  - expect:
      plan: {runbooks: create, glossary: create}
  - change: {runbooks: {body: {metadata: {owner: platform, pager: null}}}}
    expect:
      plan: {runbooks: {update: [metadata]}}
      remote:
        runbooks: {metadata: {$eq: {owner: platform}}}
        glossary: {metadata: {$eq: {owner: search}}}
