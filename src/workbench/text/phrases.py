"""Counts, lists and figures in plain words."""

from collections.abc import Sequence
from datetime import UTC, datetime

NOT_CONFIRMED = "not confirmed"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], most: int = 3) -> str:
    """For example "a, b and c", or "a, b, c and 4 more"."""
    shown = [*items[:most], f"{len(items) - most} more"] if len(items) > most else list(items)
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def cases_named(ids: Sequence[str], most: int = 3) -> str:
    """A bare number would read as a count, and a title as part of the sentence."""
    return listed([f"case {id}" if id.isdigit() else f'"{id}"' if " " in id else id for id in ids], most)


def figure(value: float | None) -> str:
    return NOT_CONFIRMED if value is None else f"{value:.2f}"


def day(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).date().isoformat()
