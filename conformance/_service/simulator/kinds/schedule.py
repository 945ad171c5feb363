"""A deployment's cron schedule. It is checked and its next runs are listed, but it never fires."""

import re
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from itertools import islice
from typing import Any

from conformance._service.simulator.kinds.table import Field, Write
from conformance._service.simulator.wire.refusals import Refusal
from conformance._service.simulator.wire.shapes import WORD, Json, Object, Place, Rule, Tagged, Text


class TimeZone:
    def check(self, value: Any, place: Place) -> None:
        from zoneinfo import ZoneInfo

        WORD.check(value, place)
        try:
            ZoneInfo(value)
        except (KeyError, ValueError, OSError):
            raise place.refuse("Input should be an IANA time zone") from None


def _refuse(message: str, behaviour: str = "deployments/cron-syntax") -> Refusal:
    return Refusal(behaviour, f"schedule.expression: {message}")


def _upcoming(schedule: Json, now: float) -> tuple[datetime, ...]:
    return _runs_after(schedule["expression"], schedule["timezone"], int(now) // 60)


# Every read of a deployment lists its runs, and a far month takes long to find.
@lru_cache(maxsize=256)
def _runs_after(expression: str, timezone: str, minute: int) -> tuple[datetime, ...]:
    from zoneinfo import ZoneInfo

    from cronsim import CronSim, CronSimError

    try:
        runs = CronSim(expression, datetime.fromtimestamp(minute * 60, ZoneInfo(timezone)))
    except CronSimError as error:
        raise _refuse(str(error)) from None
    return tuple(run.astimezone(UTC) for run in islice(runs, 5))


def _resolve(sent: Json, write: Write) -> Json:
    fields = sent["expression"].split()
    if len(fields) != 5 or not all(re.fullmatch("[0-9*,/-]+", field) for field in fields):
        raise _refuse("Input should be five numeric cron fields")
    if "*" not in (fields[2], fields[4]):
        raise _refuse("One of the two day fields must be *", "deployments/one-day-field")
    now = write.store.clock()
    runs = _upcoming(sent, now)
    if not runs or runs[0] > datetime.fromtimestamp(now, UTC) + timedelta(days=366):
        raise _refuse("The schedule has no occurrence within the next year")
    return sent


def show_runs(deployment: Json, now: float) -> Json:
    if not (schedule := deployment["schedule"]):
        return deployment
    runs = () if deployment["archived_at"] else _upcoming(schedule, now)
    times = [run.strftime("%Y-%m-%dT%H:%M:%SZ") for run in runs]
    return {**deployment, "schedule": {**schedule, "last_run_at": None, "upcoming_runs_at": times}}


_CRON = {
    "expression": Rule("deployments/lengths", Text(1, 256)),
    "timezone": Rule("deployments/cron-syntax", TimeZone()),
}
SCHEDULE = Field(Tagged({"cron": Object(_CRON)}), resolve=_resolve)
