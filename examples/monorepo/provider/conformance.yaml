schema: 1
shipped: {folders: [vaults], tiers: [core]}
adapters:
  mine:
    # Yours would be a table beside this file, and the label of your own binary.
    provider: testing
    provider_binary: "@rules_conformance//tools:testing_provider"
