"""What is filled into a case and its rendered files at run time, so that both stay cacheable."""

import re
import time
from collections.abc import Callable, Mapping

RUN = "{run}"
FAR_MONTH = "{far-month}"
"""The service refuses a schedule with no occurrence within a year, so no fixed one is safe."""

SAMPLE_RUN_ID = "0a1b2c3d"


def filler(run_id: str, models: Mapping[str, str]) -> Callable[[str], str]:
    far_month = str((time.gmtime().tm_mon + 5) % 12 + 1)
    # Whole names only: claude-opus-4 is not the start of claude-opus-4-6.
    names = "|".join(map(re.escape, models))
    model = re.compile(rf"(?<![\w-])(?:{names})(?![\w-])") if models else None

    def fill(text: str) -> str:
        text = text.replace(RUN, run_id).replace(FAR_MONTH, far_month)
        return model.sub(lambda match: models[match[0]], text) if model else text

    return fill


fill_sample = filler(SAMPLE_RUN_ID, {})
"""For validation: lengths and patterns have to hold for the filled text."""
