schema: 1
failures:
  - case: cases/faults/create-reply-lost
    step: 1
    check: requests
    fault: A create whose reply is lost is sent again, and leaves a second store.
    tool_version: "1"
    leaks: true
