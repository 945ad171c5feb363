"""Masks the secrets of a trial in any text that leaves it."""

import re
from collections.abc import Callable

from conformance._engine.family.trial import Trial
from conformance._live.settings import REDACTED

# Masking a shorter secret wherever it occurs would garble ordinary words.
_SHORTEST_DISTINCT_SECRET = 8


def redactor(trial: Trial, *, bare_words: bool = False) -> Callable[[str], str]:
    """Return what masks the secrets: a short one in quotes, and with `bare_words` as a word too.

    Our own messages need their words, and so only the tool's files and output lose them.
    """
    before, after = (r"(?<![\w-])", r"(?![\w-])") if bare_words else ("(?<=[\"'])", r"(?=\\?[\"'])")
    distinct = [secret for secret in trial.secrets if len(secret) >= _SHORTEST_DISTINCT_SECRET]
    short = "|".join(re.escape(secret) for secret in trial.secrets if secret not in distinct)

    def redact(text: str) -> str:
        for secret in distinct:
            text = text.replace(secret, REDACTED)
        if trial.live_service:
            text = trial.live_service.redact(text)
        return re.sub(f"{before}(?:{short}){after}", REDACTED, text) if short else text

    return redact
