"""Removes what a check created."""

import contextlib
import threading
import time

from conformance._service.contract.comparing import Different, Unmeasured
from conformance._service.contract.probe import COLLECTIONS, OLD_SKILLS, Probe

_ONLY_ARCHIVED = ("agents", "deployments")
_ATTEMPTS = 3


def clean_up(probe: Probe) -> list[str]:
    """Delete what can be deleted, since archived objects use quota, and return what may be left."""
    probe.cancelled = threading.Event()  # A signal ends the check, never the removal.
    left = []
    for collection in COLLECTIONS:
        targets = [target for target in probe.created if target.startswith(f"{collection}/")]
        if collection in probe.in_doubt:
            try:
                targets += _find_untracked(probe, collection)
            except (Different, Unmeasured, LookupError, ValueError):
                left.append(f"{collection} named {probe.prefix}*")
        left += [target for target in reversed(targets) if not _remove(probe, target)]
    return left


def _find_untracked(probe: Probe, collection: str) -> list[str]:
    found = [
        f"{collection}/{each['id']}"
        for each in probe.listed(collection)
        if str(each.get("name") or each.get("display_name")).startswith(probe.prefix)
    ]
    return [target for target in found if target not in probe.created]


def _remove(probe: Probe, target: str) -> bool:
    for attempt in range(_ATTEMPTS):
        time.sleep(0.2 * attempt)
        with contextlib.suppress(Different, Unmeasured, LookupError, ValueError):
            if _try_to_remove(probe, target):
                return True
    return False


def _try_to_remove(probe: Probe, target: str) -> bool:
    """Remove an object without relying on any claim, since the service may differ in each."""
    collection = target.partition("/")[0]
    if collection in _ONLY_ARCHIVED:
        archived = probe.send("POST", f"{target}/archive").is_success
        return archived or bool(probe.ok("GET", target)["archived_at"])
    if probe.send("DELETE", target).status_code in (200, 204, 404):
        return True
    if collection == "skills":
        for version in list(probe.listed(f"{target}/versions", OLD_SKILLS)):
            probe.send("DELETE", f"{target}/versions/{version['version']}", headers=OLD_SKILLS)
        return probe.send("DELETE", target, headers=OLD_SKILLS).is_success
    # It is still reported as left, but it is no longer active.
    probe.send("POST", f"{target}/archive")
    return False
