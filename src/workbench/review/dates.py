"""Dates in records. All are UTC, and a limit runs to the end of its day."""

import re
from datetime import UTC, date, datetime, timedelta

CLOCK_SKEW = 24 * 3600  # how far ahead of ours an honest signer's clock may be

_DAY = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_STAMP = re.compile(_DAY.pattern + r"T[0-9]{2}:[0-9]{2}:[0-9]{2}Z")


def stamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def moment_of(text: str) -> float:
    """The inverse of `stamp`. Raises ValueError for any other spelling."""
    if not _STAMP.fullmatch(text) or not "1970" <= text < "9000":
        raise ValueError(f"not a UTC time: {text[:40]}")
    return datetime.fromisoformat(text).timestamp()


def day_of(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()


def parse_day(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if _DAY.fullmatch(text) else None
    except ValueError:
        return None


def year_after(day: date) -> date:
    if (day.month, day.day) == (2, 29):
        day -= timedelta(days=1)
    return day.replace(year=day.year + 1)
