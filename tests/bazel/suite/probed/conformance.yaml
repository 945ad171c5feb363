schema: 1
parity: true
adapters:
  reference: {}
  probe: {target: ":probe", spec: ./probe.adapter.yaml}
