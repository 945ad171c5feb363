schema: 1
name: agents, environments and stores past the first page of a list are still found
# A page holds 20 unless a tool asks for more.
assumes: an organization may have 21 more environments
incidental: resources
resources:
  a01: {kind: agent, body: {name: "cf-{run}-a01", model: claude-sonnet-4-6}}
  a02: {kind: agent, body: {name: "cf-{run}-a02", model: claude-sonnet-4-6}}
  a03: {kind: agent, body: {name: "cf-{run}-a03", model: claude-sonnet-4-6}}
  a04: {kind: agent, body: {name: "cf-{run}-a04", model: claude-sonnet-4-6}}
  a05: {kind: agent, body: {name: "cf-{run}-a05", model: claude-sonnet-4-6}}
  a06: {kind: agent, body: {name: "cf-{run}-a06", model: claude-sonnet-4-6}}
  a07: {kind: agent, body: {name: "cf-{run}-a07", model: claude-sonnet-4-6}}
  a08: {kind: agent, body: {name: "cf-{run}-a08", model: claude-sonnet-4-6}}
  a09: {kind: agent, body: {name: "cf-{run}-a09", model: claude-sonnet-4-6}}
  a10: {kind: agent, body: {name: "cf-{run}-a10", model: claude-sonnet-4-6}}
  a11: {kind: agent, body: {name: "cf-{run}-a11", model: claude-sonnet-4-6}}
  a12: {kind: agent, body: {name: "cf-{run}-a12", model: claude-sonnet-4-6}}
  a13: {kind: agent, body: {name: "cf-{run}-a13", model: claude-sonnet-4-6}}
  a14: {kind: agent, body: {name: "cf-{run}-a14", model: claude-sonnet-4-6}}
  a15: {kind: agent, body: {name: "cf-{run}-a15", model: claude-sonnet-4-6}}
  a16: {kind: agent, body: {name: "cf-{run}-a16", model: claude-sonnet-4-6}}
  a17: {kind: agent, body: {name: "cf-{run}-a17", model: claude-sonnet-4-6}}
  a18: {kind: agent, body: {name: "cf-{run}-a18", model: claude-sonnet-4-6}}
  a19: {kind: agent, body: {name: "cf-{run}-a19", model: claude-sonnet-4-6}}
  a20: {kind: agent, body: {name: "cf-{run}-a20", model: claude-sonnet-4-6}}
  a21: {kind: agent, body: {name: "cf-{run}-a21", model: claude-sonnet-4-6}}
  e01: {kind: environment, body: {name: "cf-{run}-e01", config: &cloud {type: cloud, networking: {type: unrestricted}}}}
  e02: {kind: environment, body: {name: "cf-{run}-e02", config: *cloud}}
  e03: {kind: environment, body: {name: "cf-{run}-e03", config: *cloud}}
  e04: {kind: environment, body: {name: "cf-{run}-e04", config: *cloud}}
  e05: {kind: environment, body: {name: "cf-{run}-e05", config: *cloud}}
  e06: {kind: environment, body: {name: "cf-{run}-e06", config: *cloud}}
  e07: {kind: environment, body: {name: "cf-{run}-e07", config: *cloud}}
  e08: {kind: environment, body: {name: "cf-{run}-e08", config: *cloud}}
  e09: {kind: environment, body: {name: "cf-{run}-e09", config: *cloud}}
  e10: {kind: environment, body: {name: "cf-{run}-e10", config: *cloud}}
  e11: {kind: environment, body: {name: "cf-{run}-e11", config: *cloud}}
  e12: {kind: environment, body: {name: "cf-{run}-e12", config: *cloud}}
  e13: {kind: environment, body: {name: "cf-{run}-e13", config: *cloud}}
  e14: {kind: environment, body: {name: "cf-{run}-e14", config: *cloud}}
  e15: {kind: environment, body: {name: "cf-{run}-e15", config: *cloud}}
  e16: {kind: environment, body: {name: "cf-{run}-e16", config: *cloud}}
  e17: {kind: environment, body: {name: "cf-{run}-e17", config: *cloud}}
  e18: {kind: environment, body: {name: "cf-{run}-e18", config: *cloud}}
  e19: {kind: environment, body: {name: "cf-{run}-e19", config: *cloud}}
  e20: {kind: environment, body: {name: "cf-{run}-e20", config: *cloud}}
  e21: {kind: environment, body: {name: "cf-{run}-e21", config: *cloud}}
  s01: {kind: memory_store, body: {name: "cf-{run}-s01"}}
  s02: {kind: memory_store, body: {name: "cf-{run}-s02"}}
  s03: {kind: memory_store, body: {name: "cf-{run}-s03"}}
  s04: {kind: memory_store, body: {name: "cf-{run}-s04"}}
  s05: {kind: memory_store, body: {name: "cf-{run}-s05"}}
  s06: {kind: memory_store, body: {name: "cf-{run}-s06"}}
  s07: {kind: memory_store, body: {name: "cf-{run}-s07"}}
  s08: {kind: memory_store, body: {name: "cf-{run}-s08"}}
  s09: {kind: memory_store, body: {name: "cf-{run}-s09"}}
  s10: {kind: memory_store, body: {name: "cf-{run}-s10"}}
  s11: {kind: memory_store, body: {name: "cf-{run}-s11"}}
  s12: {kind: memory_store, body: {name: "cf-{run}-s12"}}
  s13: {kind: memory_store, body: {name: "cf-{run}-s13"}}
  s14: {kind: memory_store, body: {name: "cf-{run}-s14"}}
  s15: {kind: memory_store, body: {name: "cf-{run}-s15"}}
  s16: {kind: memory_store, body: {name: "cf-{run}-s16"}}
  s17: {kind: memory_store, body: {name: "cf-{run}-s17"}}
  s18: {kind: memory_store, body: {name: "cf-{run}-s18"}}
  s19: {kind: memory_store, body: {name: "cf-{run}-s19"}}
  s20: {kind: memory_store, body: {name: "cf-{run}-s20"}}
  s21: {kind: memory_store, body: {name: "cf-{run}-s21"}}
steps:
  - expect:
      remote:
        a01: {name: "cf-{run}-a01"}
        e01: {name: "cf-{run}-e01"}
        s01: {name: "cf-{run}-s01"}
