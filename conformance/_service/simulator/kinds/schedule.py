"""A deployment's cron schedule. It is checked and its next runs are listed, but it never fires."""

import re
from datetime import UTC, datetime, timedelta
from itertools import islice

from conformance._service.simulator.kinds.table import Field, Write
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import WORD, Json, Object, Tagged


def _refuse(key: str, message: str) -> Refusal:
    return Refusal("deployments/cron-syntax", f"schedule.{key}: {message}")


def _upcoming(schedule: Json, now: float) -> list[datetime]:
    from zoneinfo import ZoneInfo

    from cronsim import CronSim, CronSimError

    try:
        zone = ZoneInfo(schedule["timezone"])
    except (KeyError, ValueError, OSError):
        raise _refuse("timezone", "Input should be an IANA time zone") from None
    try:
        runs = CronSim(schedule["expression"], datetime.fromtimestamp(now, zone))
    except CronSimError as error:
        raise _refuse("expression", str(error)) from None
    return [run.astimezone(UTC) for run in islice(runs, 5)]


def _resolve(sent: Json, write: Write) -> Json:
    fields = sent["expression"].split()
    if len(fields) != 5 or not all(re.fullmatch("[0-9*,/-]{1,200}", field) for field in fields):
        raise _refuse("expression", "Input should be five numeric cron fields")
    now = write.store.clock()
    runs = _upcoming(sent, now)
    if not runs or runs[0] > datetime.fromtimestamp(now, UTC) + timedelta(days=366):
        raise _refuse("expression", "The schedule has no occurrence within the next year")
    return sent


def show_runs(deployment: Json, now: float) -> Json:
    if not (schedule := deployment["schedule"]):
        return deployment
    runs = [] if deployment["archived_at"] else _upcoming(schedule, now)
    times = [run.strftime("%Y-%m-%dT%H:%M:%SZ") for run in runs]
    return {**deployment, "schedule": {**schedule, "last_run_at": None, "upcoming_runs_at": times}}


SCHEDULE = Field(Tagged({"cron": Object({"expression": WORD, "timezone": WORD})}), resolve=_resolve)
