"""A program that ends what the harness leaves behind, however the harness ended.

It reads records on stdin, each ended by a zero byte: `+` to hold or `-` to release, a letter for
the sort of thing, and its name. The kernel closes that pipe when the harness dies. Every run
starts this file as a script, so it imports next to nothing.
"""

# ruff: noqa: PTH112, PTH123, PTH208

import os

SESSION, PROCESS, FOLDER, VARIABLE = b"s", b"p", b"f", b"v"
_SIGKILL = 9
_MOST_ROUNDS = 50


def _main() -> None:
    # For each thing, how many processes had been started when it came to be held.
    held: dict[bytes, int] = {}
    started, unread = 0, b""
    while chunk := os.read(0, 1 << 16):
        *records, unread = (unread + chunk).split(b"\0")
        for record in records:
            thing, is_process = record[1:], record[1:2] in (SESSION, PROCESS)
            if record.startswith(b"+"):
                started += is_process
                held[thing] = started
            elif held.pop(thing, started) < started and not is_process:
                _kill([thing])
    if held:
        _kill(list(held))
    for folder in _names(list(held), FOLDER):
        import shutil

        shutil.rmtree(folder, ignore_errors=True)


def _names(things: list[bytes], sort: bytes) -> list[bytes]:
    return [thing[1:] for thing in things if thing.startswith(sort)]


def _kill(things: list[bytes]) -> None:
    sessions, processes = ({*map(int, _names(things, sort))} for sort in (SESSION, PROCESS))
    # A daemon leaves its session and its parent, but it keeps the environment that we gave it.
    marks = [b"\0%s\0" % variable for variable in _names(things, VARIABLE)] + [
        b"\0%s=%s%s" % (name, folder, end)
        for folder in _names(things, FOLDER)
        for name in (b"HOME", b"TMPDIR")
        for end in (b"/", b"\0")
    ]
    doomed = _find(sessions, processes, marks) | processes | {-session for session in sessions}
    # One of them may have forked meanwhile.
    for _ in range(_MOST_ROUNDS):
        if not doomed:
            return
        for target in doomed:
            try:
                os.kill(target, _SIGKILL)
            except OSError:
                continue
        doomed = _find(sessions, set(), marks)


def _find(sessions: set[int], processes: set[int], marks: list[bytes]) -> set[int]:
    """Return the living processes that are ours, and their descendants. Only Linux lists them."""
    ours: list[int] = []
    children: dict[int, list[int]] = {}
    listed = os.listdir("/proc") if os.path.isdir("/proc") else []
    for pid in map(int, filter(str.isdecimal, listed)):
        status = _read(pid, "stat").rpartition(b")")[2].split()
        if not status or status[0] == b"Z":
            continue
        children.setdefault(int(status[1]), []).append(pid)
        environment = b"\0" + _read(pid, "environ")
        if pid in processes or int(status[3]) in sessions or any(m in environment for m in marks):
            ours.append(pid)
    for pid in ours:
        ours += children.pop(pid, ())
    return set(ours)


def _read(pid: int, name: str) -> bytes:
    try:
        with open(f"/proc/{pid}/{name}", "rb") as file:
            return file.read()
    except OSError:
        return b""


if __name__ == "__main__":
    _main()
