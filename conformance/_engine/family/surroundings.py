"""Tells when a tool failed because of the machine, which is no evidence about the tool."""

import errno
import os
import shutil
from collections.abc import Iterable
from pathlib import Path

_LEAST_ROOM_BYTES = 1024 * 1024
_SHORTAGES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EMFILE, errno.ENFILE, errno.ENOMEM)
# Our proxy takes every connection, so a tool that meets one of these has called another address.
_WRONG_ADDRESS = (errno.ECONNREFUSED, errno.ENETUNREACH, errno.EHOSTUNREACH)
_NO_SUCH_HOST = ("no such host", "name or service not known", "failure in name resolution")


def lack_of_room(folder: Path) -> str | None:
    """Say so if the disk is all but full. A tool may fail on that without saying why."""
    if folder.exists() and (free := shutil.disk_usage(folder).free) < _LEAST_ROOM_BYTES:
        return f"the case failed with {free >> 10} KiB free in {folder}; make room, or set TMPDIR"
    return None


def outside_cause(error: str, replies: Iterable[str]) -> str | None:
    """Say what outside the tool its error speaks of, unless it only repeats one of the replies."""
    meanings = dict.fromkeys(map(os.strerror, _SHORTAGES), "this machine ran short")
    meanings |= dict.fromkeys(
        (*map(os.strerror, _WRONG_ADDRESS), *_NO_SUCH_HOST),
        "the tool called an address other than its base URL",
    )
    said = [words for words in meanings if words.lower() in error.lower()]
    for reply in replies if said else ():
        said = [words for words in said if words.lower() not in reply.lower()]
    return meanings[said[0]] if said else None
