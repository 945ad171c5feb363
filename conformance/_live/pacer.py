"""Spaces requests out, across threads and processes, by handing out times from a locked file."""

import fcntl
import hashlib
import os
import struct
import time

from conformance._live.runtime import runtime_folder

_NEXT_FREE = struct.Struct("d")
_BURST_SECONDS = 1.0
# A longer queue than this comes from a clock that was set back, not from waiting requests.
_MAX_QUEUE_SECONDS = 300.0


class Pacer:
    def __init__(self, name: str, per_minute: int) -> None:
        self._path = runtime_folder() / f"{hashlib.sha256(name.encode()).hexdigest()[:16]}.pace"
        self._interval = 60 / per_minute

    def reserve(self) -> float:
        """Take the next turn, and return the seconds until it comes."""
        descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            now = time.time()
            stored = os.pread(descriptor, _NEXT_FREE.size, 0).ljust(_NEXT_FREE.size, b"\0")
            (turn,) = _NEXT_FREE.unpack(stored)
            if not now < turn < now + _MAX_QUEUE_SECONDS:
                turn = now
            os.pwrite(descriptor, _NEXT_FREE.pack(turn + self._interval), 0)
        finally:
            os.close(descriptor)
        return float(max(0, turn - now - _BURST_SECONDS))
