schema: 2
failures:
  - fault: A create whose reply is lost is sent again, and leaves a second store.
    tool_version: '1'
    cases:
      cases/faults/create-reply-lost:
        - {step: 1, check: requests, expected: '{"action": "create", "count": 1, "outcome": "accepted"}', actual: '2'}
        - {step: 1, check: tracking, resource: notes, kind: memory_store, expected: tracked, actual: untracked}
        - {check: teardown, resource: notes, kind: memory_store, expected: gone, actual: active}
