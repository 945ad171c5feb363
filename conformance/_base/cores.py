"""How much work can be done at once."""

import math
import os
import sys
from pathlib import Path

CGROUP = Path("/sys/fs/cgroup")
# Each version of cgroups has a quota and then its period in these files.
_QUOTA_FILES = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))


def usable_cores() -> int:
    """Return the number of cores that this process may use. Only Linux can restrict them."""
    if sys.platform != "linux":
        return os.cpu_count() or 1
    return min([len(os.sched_getaffinity(0)), *_quotas()])


def _quotas() -> list[int]:
    """A container often sees every core of its host, and may use the time of only a few."""
    found = []
    for names in _QUOTA_FILES:
        if all((CGROUP / name).is_file() for name in names):
            quota, period = " ".join((CGROUP / name).read_text() for name in names).split()
            found += [math.ceil(int(quota) / int(period))] if quota.isdecimal() else []
    return found
