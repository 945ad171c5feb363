"""Masks the secrets of a trial in any text that leaves it."""

import functools
from collections.abc import Callable, Iterator

from conformance._engine.family.trial import Trial
from conformance._format.values import walk
from conformance._live.masking import Masker


def redactor(trial: Trial, *, bare_words: bool = False) -> Callable[[str], str]:
    """Return what masks the secrets: a short one in quotes, and with `bare_words` as a word too.

    Our own messages need their words, and so only the tool's files and output lose them.
    """
    service = trial.live_service
    # Only a live run masks the case's own secrets, which may share a part with its names.
    mask = Masker(trial.secrets, public=_texts(trial) if service else (), bare_words=bare_words)
    # A trace holds the same reply many times.
    return functools.cache((lambda text: mask(service.redact(text))) if service else mask)


def _texts(trial: Trial) -> Iterator[str]:
    for at, value in walk(trial.case.data):
        yield from (text for text in (*at[-1:], value) if isinstance(text, str))
