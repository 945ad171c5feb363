"""How much work can be done at once."""

import os
import sys


def usable_cores() -> int:
    """Return the number of cores that this process may use. Only Linux can restrict them."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
