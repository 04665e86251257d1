"""From components to an index and a grade."""

from collections.abc import Iterable
from math import fsum

from msgspec import Struct

from workbench.model.discrimination import Component, ComponentName, Grade

NOISE_BELOW = 0.4  # tier separation
GRADED_FROM = 0.5  # measured weight

ADVICE: dict[Grade, str] = {
    "S": "flagship",
    "A": "feature",
    "B": "improve",
    "C": "quarantine for review",
    "Reject": "retire",
}

# These look at how scores fall. An index without any of them would say nothing about discrimination.
_FROM_SCORES: frozenset[ComponentName] = frozenset({"tier_separation", "score_variance", "repeat_stability"})


class Index(Struct, frozen=True, gc=False):
    cdi: float | None
    measured_weight: float
    bounds: tuple[float, float]

    @property
    def graded(self) -> float | None:
        """The index, if enough of it was measured to act on."""
        return self.cdi if self.measured_weight >= GRADED_FROM else None


def index_of(components: Iterable[Component]) -> Index:
    measured = {part.name: (part.weight, part.value) for part in components if part.value is not None}
    weight = fsum(weight for weight, _ in measured.values())
    earned = fsum(weight * value for weight, value in measured.values())
    cdi = round(earned / weight, 6) if _FROM_SCORES & measured.keys() else None
    return Index(cdi, round(weight, 6), (round(earned, 6), round(earned + 1 - weight, 6)))


def grade_of(index: Index, *, capped: bool) -> Grade | None:
    cdi = index.graded
    if cdi is None:
        return None
    if cdi < 0.3:
        return "Reject"
    if cdi < 0.5 or capped:
        return "C"
    return "S" if cdi > 0.85 else "A" if cdi >= 0.7 else "B"
