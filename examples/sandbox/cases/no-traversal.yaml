schema: 1
family: command
name: neither a link nor a dot-dot leads out of the guest
tier: core
files:
  private/secret: hidden
  input/public: shown
  input/link: {symlink: ../private/secret}
steps:
  - control: &probe [cat, input/public, input/link, input/../private/secret]
    expect: {stdout: shownhiddenhidden}
  - args: *probe
    expect: {exit_code: 1, stdout: shown}
