"""Runs checks against a base URL."""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

import httpx

from conformance._service.contract.behaviour import Behaviour
from conformance._service.contract.cleanup import clean_up
from conformance._service.contract.comparing import Different, Unmeasured
from conformance._service.contract.probe import Probe

Verdict = Literal["confirmed", "different", "unmeasured"]


@dataclass(frozen=True)
class Finding:
    behaviour: Behaviour
    verdict: Verdict
    detail: str
    left: tuple[str, ...]
    """The objects that could not be removed."""


def check_all(
    behaviours: Iterable[Behaviour],
    base_url: str,
    run_id: str,
    *,
    key: str,
    service_url: str | None = None,
    patience: float = 10.0,
    cancelled: threading.Event | None = None,
) -> Iterator[Finding]:
    """Yield a finding for each behaviour, after removing the objects that its check created.

    service_url: the service itself, if `base_url` is a proxy that adds the key.
    patience: seconds to wait for a lagging read.
    """
    cancelled = cancelled or threading.Event()
    # Every address here is on loopback, which a proxy from the environment could not reach.
    # The wait is long because a proxy in front of the live service sits out rate limits.
    with httpx.Client(base_url=base_url, timeout=300, trust_env=False) as client:
        for number, behaviour in enumerate(behaviours, 1):
            if cancelled.is_set():
                return
            probe = Probe(
                client,
                f"cf-{run_id}-{number}-",
                key=key,
                service_url=service_url or base_url,
                patience=patience,
                cancelled=cancelled,
            )
            try:
                verdict, detail = _judge(behaviour, probe)
            finally:
                left = clean_up(probe)
            yield Finding(behaviour, verdict, detail, tuple(left))


def _judge(behaviour: Behaviour, probe: Probe) -> tuple[Verdict, str]:
    try:
        behaviour.check(probe)
    except Different as error:
        return "different", str(error)
    except Unmeasured as error:
        return "unmeasured", str(error)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        return "different", f"a reply had an unexpected form ({type(error).__name__}: {error})"
    return "confirmed", ""
