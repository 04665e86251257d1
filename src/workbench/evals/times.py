"""Timestamps as tools and spreadsheets write them. One without a zone is UTC."""

import re
from datetime import UTC, datetime

from workbench.evals.values import BadValue, parse_number, quoted

_EARLIEST, _LATEST = 1e8, 1e10  # 1973 to 2286
_LONGEST = 64
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_EPOCH = re.compile(r"\d+(?:[.,]\d+)?")
_CLOCK = re.compile(
    r"""[t_ ,]+ (?P<hour>\d\d?) : (?P<minute>\d\d) (?: : (?P<second>\d\d (?:[.,]\d+)?) )?
        \s* (?P<half>[ap]m)? \s* (?:z|utc|gmt)? \s* (?P<offset>[-+]\d\d (?::?\d\d)?)? $""",
    re.VERBOSE,
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*")
_DATE_PART = re.compile(r"(\d+)(?:st|nd|rd|th)?|([a-z]+)")
# Run folders are named like 2026-03-14_091500 or 2026-03-14T09-15-00.
_IN_NAME = re.compile(r"(\d{4}-\d\d-\d\d)[T_-](\d\d)-?(\d\d)-?(\d\d)")


def parse_time(value: object) -> float:
    """Seconds since the epoch. A date that reads both day-first and month-first is refused."""
    seconds = _from_text(value.strip()) if isinstance(value, str) else _from_epoch(value)
    if not _EARLIEST <= seconds < _LATEST:
        raise _not_a_time(value)
    return seconds


def time_in_name(path: str) -> float | None:
    found = _IN_NAME.search(path)
    try:
        return parse_time("{}T{}:{}:{}".format(*found.groups())) if found else None
    except BadValue:
        return None


def _from_epoch(value: object) -> float:
    number = parse_number(value)
    # The ranges of seconds, milliseconds, microseconds and nanoseconds do not overlap.
    return next((number / unit for unit in (1, 1e3, 1e6, 1e9) if number / unit < _LATEST), number)


def _from_text(spelled: str) -> float:
    if len(spelled) > _LONGEST:
        raise _not_a_time(spelled)
    if len(spelled) > len("20260314") and _EPOCH.fullmatch(spelled):
        return _from_epoch(spelled)
    try:
        moment = datetime.fromisoformat(spelled)
    except ValueError:
        try:
            moment = datetime.fromisoformat(_as_iso(spelled))
        except ValueError:
            raise _not_a_time(spelled) from None
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


def _as_iso(spelled: str) -> str:
    lowered = " ".join(spelled.lower().split())
    clock = _CLOCK.search(lowered)
    date = _iso_date(lowered[: clock.start()] if clock else lowered, spelled)
    if clock is None:
        return date
    hour = int(clock["hour"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "pm" else 0)
    return f"{date}T{hour:02}:{clock['minute']}:{clock['second'] or '00'}{clock['offset'] or ''}"


def _iso_date(date: str, spelled: str) -> str:
    parts = _DATE_PART.findall(_WEEKDAY.sub("", date))
    numbers = [digits for digits, _ in parts if digits]
    years = [number for number in numbers if len(number) == 4]
    if len(parts) != 3 or len(years) != 1 or len(numbers) < 2:
        raise _not_a_time(spelled)
    rest = [int(number) for number in numbers if len(number) != 4]
    if names := [name for _, name in parts if name]:
        month, day = _MONTHS.index(names[0][:3]) + 1, rest[0]
    elif numbers[0] == years[0]:
        month, day = rest
    elif max(rest) > 12 or rest[0] == rest[1]:
        month, day = sorted(rest)
    else:
        raise BadValue(f"the date {quoted(spelled)} is ambiguous: write it as year-month-day")
    return f"{years[0]}-{month:02}-{day:02}"


def _not_a_time(value: object) -> BadValue:
    return BadValue(f"{quoted(value)} is not a time: write it like 2026-03-14T09:15:00Z")
