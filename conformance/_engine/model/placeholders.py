"""What is filled into a case and its rendered files at run time, so that both stay cacheable."""

import time
from collections.abc import Callable

RUN = "{run}"
FAR_MONTH = "{far-month}"
"""The service refuses a schedule with no occurrence within a year, so no fixed one is safe."""

SAMPLE_RUN_ID = "0a1b2c3d"


def is_dated(value: object) -> bool:
    """Tell whether this is text, such as a cron expression, that the month is filled into."""
    return isinstance(value, str) and FAR_MONTH in value and value != FAR_MONTH


def filler(run_id: str) -> Callable[[str], str]:
    far_month = str((time.gmtime().tm_mon + 5) % 12 + 1)
    return lambda text: text.replace(RUN, run_id).replace(FAR_MONTH, far_month)


fill_sample = filler(SAMPLE_RUN_ID)
"""Validation uses this, since lengths and patterns have to hold for the filled text."""
