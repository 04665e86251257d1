"""What an agent did with one prompt, as read from the JSON lines that it prints."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field

from workbench.evals.values import Row


@dataclass
class Transcript:
    answer: str | None = None  # None when the agent did not finish its turn
    skills: list[str] = field(default_factory=list)  # that it loaded; a failed attempt is not among them
    commands: list[str] = field(default_factory=list)  # that it gave to a shell
    model: str | None = None
    tokens_in: int = 0
    tokens_out: int = 0
    cost: float | None = None  # US dollars
    error: str = ""  # in the agent's own words
    status: int | None = None  # of the HTTP response behind the error
    stuck: bool = False  # it keeps retrying a request that keeps failing


def events(output: str) -> Iterator[Row]:
    """The objects of a JSON Lines stream. Agents mix in warnings, and a last line may be cut short."""
    # Not `splitlines`, which also splits at characters that JSON leaves unescaped.
    for line in output.split("\n"):
        try:
            event = json.loads(line)
        except (ValueError, RecursionError):
            continue
        if isinstance(event, dict):
            yield event


def count(value: object) -> int:
    return value if isinstance(value, int) else 0


def dollars(value: object) -> float | None:
    """Agents report 0 for a model whose price they do not know."""
    return float(value) if isinstance(value, int | float) and 0 < value < 1e6 else None


def words(value: object) -> str:
    return value if isinstance(value, str) else ""
