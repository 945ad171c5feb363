schema: 1
shipped: {folders: [faults, memory_stores]}
adapters:
  storectl:
    binary: //storectl:adapter
    known_failures: //storectl:known-failures.yaml
