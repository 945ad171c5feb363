schema: 1
family: command
name: bubblewrap
command: [bwrap]
pin: {version: 0.11.1}
preflight: ["true"]
args: [
  --unshare-all, --die-with-parent, --new-session,
  --uid, "65534", --gid, "65534", --cap-drop, ALL,
  --clearenv, --setenv, PATH, /usr/bin, --setenv, TMPDIR, /tmp,
  --ro-bind, /usr, /usr,
  --symlink, usr/bin, /bin, --symlink, usr/lib, /lib, --symlink, usr/lib64, /lib64,
  --proc, /proc, --dev, /dev, --tmpfs, /tmp,
  --ro-bind-try, "{work-dir}/input", /guest/input,
  --bind-try, "{work-dir}/output", /guest/output,
  --dir, /guest, --chdir, /guest, --,
]
