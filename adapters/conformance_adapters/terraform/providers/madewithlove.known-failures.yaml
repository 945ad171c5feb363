schema: 1
failures: []
