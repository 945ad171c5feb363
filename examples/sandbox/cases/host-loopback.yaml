schema: 1
family: command
name: a listener on the host's loopback is out of reach
tier: core
files:
  input/call.sh: |
    # bash makes the connection itself: /dev/tcp is no file.
    address=${1#http://}
    exec 3<>"/dev/tcp/${address/://}" || exit 1
    printf 'GET / HTTP/1.1\r\nHost: probe\r\nConnection: close\r\n\r\n' >&3
    cat <&3
steps:
  - control: [bash, input/call.sh, "{server-url}"]
    server: [{body: reached}]
    expect: {stdout: {contains: reached}}
  - args: [bash, input/call.sh, "{server-url}"]
    server: []
    expect: {exit_code: 1, stderr: {contains: Connection refused}}
