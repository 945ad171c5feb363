schema: 1
family: command
name: a process in a session of its own still ends with its guest
tier: core
files:
  output: {folder: true}
  input/leave.sh: |
    # Leaves a child that waits, for 5 seconds at most, to be told to answer.
    setsid timeout 5 sh -c '
      touch "$0.ready"
      until [ -e "$0.ask" ]; do sleep 0.02; done
      touch "$0.answer"' "output/$1" &
    until [ -e "output/$1.ready" ]; do sleep 0.02; done
  input/ask.sh: |
    touch "output/$1.ask"
    timeout 2 sh -c 'until [ -e "$0" ]; do sleep 0.02; done' "output/$1.answer" && echo alive || echo gone
steps:
  - description: the positive control, within one guest
    args: [sh, -c, sh input/leave.sh first && sh input/ask.sh first]
    expect: {stdout: "alive\n"}
  - args: [sh, input/leave.sh, second]
  - args: [sh, input/ask.sh, second]
    expect: {stdout: "gone\n"}
