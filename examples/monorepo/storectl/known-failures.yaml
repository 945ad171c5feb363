schema: 2
failures:
  - fault: A create that lands, but whose reply is lost or an error, is sent again, and leaves a second store.
    tool_version: '1'
    cases:
      cases/faults/create-lands-then-fails:
        - {step: 1, check: requests, expected: '{"action": "create", "count": 1, "kind": "memory_store", "outcome": "accepted"}', actual: '2'}
        - {step: 1, check: tracking, resource: writer, kind: memory_store, expected: tracked, actual: untracked}
        - {check: teardown, resource: writer, kind: memory_store, expected: gone, actual: active}
      cases/faults/create-reply-lost:
        - {step: 1, check: requests, expected: '{"action": "create", "count": 1, "outcome": "accepted"}', actual: '2'}
        - {step: 1, check: tracking, resource: notes, kind: memory_store, expected: tracked, actual: untracked}
        - {check: teardown, resource: notes, kind: memory_store, expected: gone, actual: active}
  - fault: A 429 ends the sync, with no wait and no second try.
    tool_version: '1'
    cases:
      cases/faults/rate-limit:
        - {step: 1, check: apply, expected: success, actual: 'storectl: 429: {"type": "error", "error": {"type": "rate_limit_error", "message": "The request could not be completed."}, "request_id": "{request}"}'}
        - {step: 1, check: requests, expected: '{"action": "create", "count": 1, "outcome": "accepted"}', actual: '0'}
  - fault: A store that is not found just after its create is taken for deleted.
    tool_version: '1'
    cases:
      cases/faults/read-lags-create:
        - {step: 1, check: replan, resource: notes, kind: memory_store, expected: noop, actual: replace}
  - fault: A read that lags an update is taken for drift.
    tool_version: '1'
    cases:
      cases/faults/stale-read-after-update:
        - {step: 2, check: replan, resource: keys, kind: memory_store, path: name, expected: noop, actual: 'update [name]'}
  - fault: A 404 for the whole workspace is taken for deleted stores.
    tool_version: '1'
    cases:
      cases/faults/workspace-not-found:
        - {step: 2, check: error, expected: '{"$match": "(?i)404|not found"}', actual: success}
measured:
  cases/faults: [failed-read, failed-removal, failed-update, overloaded-create, slow-create]
  cases: [hand-over, recreated]
  cases/memory_stores: [create-and-remove, drift, drift-in-metadata, edit-and-clear, metadata]
