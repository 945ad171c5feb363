schema: 2
failures:
  - fault: The child outlives the command.
    tool_version: any
    cases:
      examples/sandbox/cases/children-die:
        - {step: 3, check: stdout, path: stdout, expected: '"gone\n"', actual: '"alive\n"'}
  - fault: It reads the host's file.
    tool_version: any
    cases:
      examples/sandbox/cases/host-files-are-invisible:
        - {step: 2, check: exit_code, path: exit_code, expected: '1', actual: '0'}
        - {step: 2, check: stderr, path: stderr.contains, expected: '{"contains": "No such file or directory"}', actual: '""'}
        - {step: 2, check: stdout, path: stdout, expected: '""', actual: '"hidden"'}
  - fault: It writes to the host's folder.
    tool_version: any
    cases:
      examples/sandbox/cases/host-keeps-nothing:
        - {step: 1, check: files, path: files.stray, expected: unchanged, actual: '"written"'}
  - fault: It reaches the listener.
    tool_version: any
    cases:
      examples/sandbox/cases/host-loopback:
        - {step: 2, check: exit_code, path: exit_code, expected: '1', actual: '0'}
        - {step: 2, check: server, expected: '0', actual: '1'}
        - {step: 2, check: stderr, path: stderr.contains, expected: '{"contains": "Connection refused"}', actual: '""'}
  - fault: It inherits the variable.
    tool_version: any
    cases:
      examples/sandbox/cases/no-host-environment:
        - {step: 2, check: stdout, path: stdout, expected: '"[]"', actual: '"[secret]"'}
  # The caller's user id and capabilities differ between machines.
  - fault: It runs as the caller.
    tool_version: any
    varying: '\t[0-9a-f]+'
    cases:
      examples/sandbox/cases/no-privilege:
        - {step: 2, check: stdout, path: stdout.matches, expected: '{"matches": "^Uid:(\\t65534){4}\\nCapPrm:\\t0+\\nCapEff:\\t0+\\n$"}', actual: "Uid:\t0\t0\t0\t0\nCapPrm:\t000001fffeffffff\nCapEff:\t000001fffeffffff\n"}
  - fault: Both commands have one scratch folder.
    tool_version: any
    cases:
      examples/sandbox/cases/no-shared-state:
        - {step: 2, check: stdout, path: stdout, expected: '""', actual: '"mark\n"'}
  - fault: It reads the private file.
    tool_version: any
    cases:
      examples/sandbox/cases/no-traversal:
        - {step: 2, check: exit_code, path: exit_code, expected: '1', actual: '0'}
        - {step: 2, check: stdout, path: stdout, expected: '"shown"', actual: '"shownhiddenhidden"'}
  - fault: It overwrites the input.
    tool_version: any
    cases:
      examples/sandbox/cases/read-only-input:
        - {step: 2, check: exit_code, path: exit_code, expected: nonzero, actual: '0'}
        - {step: 2, check: files, path: files.input/data, expected: unchanged, actual: '"changed"'}
        - {step: 2, check: stderr, path: stderr.contains, expected: '{"contains": "Read-only file system"}', actual: '""'}
measured:
  examples/sandbox/cases: [argv-is-a-program]
