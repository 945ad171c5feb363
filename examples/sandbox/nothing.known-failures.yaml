schema: 1
failures:
  - case: examples/sandbox/cases/children-die
    step: 3
    check: stdout
    fault: The child outlives the command.
    tool_version: any
  - cases: [{case: examples/sandbox/cases/host-files-are-invisible, step: 2, digest: "a4cfe15d"}]
    check: exit_code
    fault: It reads the host's file.
    tool_version: any
  - case: examples/sandbox/cases/host-keeps-nothing
    step: 1
    check: files
    fault: It writes to the host's folder.
    tool_version: any
  - cases: [{case: examples/sandbox/cases/host-loopback, step: 2, digest: "c4b3ce8c"}]
    check: server
    fault: It reaches the listener.
    tool_version: any
  - case: examples/sandbox/cases/no-host-environment
    step: 2
    check: stdout
    fault: It inherits the variable.
    tool_version: any
  - case: examples/sandbox/cases/no-privilege
    step: 2
    check: stdout
    fault: It runs as the caller.
    tool_version: any
  - case: examples/sandbox/cases/no-shared-state
    step: 2
    check: stdout
    fault: Both commands have one scratch folder.
    tool_version: any
  - cases: [{case: examples/sandbox/cases/no-traversal, step: 2, digest: "7f764b9d"}]
    check: exit_code
    fault: It reads the private file.
    tool_version: any
  - cases: [{case: examples/sandbox/cases/read-only-input, step: 2, digest: "32b80c08"}]
    check: exit_code
    fault: It overwrites the input.
    tool_version: any
