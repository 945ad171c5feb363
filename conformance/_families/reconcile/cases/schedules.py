"""Tells whether a schedule could fire, and so bill, during a live run or soon after a kill."""

from datetime import UTC, datetime, timedelta

from conformance._engine.model.placeholders import fill_sample

QUIET_DAYS = 30
"""So long after a kill, somebody has noticed, or a nightly sweep has run."""


def month_of(expression: object) -> str:
    """Return the month's field. In any other form of expression, it could be any month."""
    fields = expression.split() if isinstance(expression, str) else []
    return fields[3] if len(fields) == 5 and not fields[0].startswith("@") else "*"


def may_fire_soon(expression: object) -> bool:
    """Go by the month alone, since cron's dialects disagree on how days and weekdays combine."""
    from cronsim import CronSim, CronSimError

    # It is still yesterday in some time zone.
    yesterday = datetime.now(UTC) - timedelta(days=1)
    try:
        first = next(CronSim(f"* * * {fill_sample(month_of(expression))} *", yesterday))
    except CronSimError:
        return True
    return first < yesterday + timedelta(days=QUIET_DAYS + 2)
