"""What every kind of alert says of itself. The queue, gate, exports, voices and manual all read this."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from workbench.analysis.alerts.facts import VersionFacts
from workbench.model.findings import Alert, GapKind, Level
from workbench.model.settings import GateSettings

SPEAKS_OF_FAILURES = "The author speaks of failing tests."


class Inquiry(NamedTuple):
    """What a reviewer is asked about one kind of gap."""

    idea: str  # why the gap matters; it follows a colon
    questions: tuple[tuple[str, str], ...]  # a probe and its follow-up, for each voice in order


class AlertKind(Struct, frozen=True):
    level: Level
    rank: int  # the lowest leads the queue
    label: str  # at most 15 columns
    severity: Literal["grave", "serious", "warning", "note"]
    description: str
    raised_when: str
    advisory_when: str
    detect: Callable[[VersionFacts], Alert | None]
    questions: Mapping[GapKind, Inquiry]
    variant_of: str = ""  # the family that it shares with other kinds
    switch: Callable[[GateSettings], bool] | None = None  # a setting of its own that alone makes it block

    @property
    def family(self) -> str:
        """New results can turn one kind of a family into another with no edit, so decisions bind to this."""
        return self.variant_of or self.level.value

    def blocks(self, alert: Alert, gate: GateSettings) -> bool:
        """Whether the alert stops a merge until it is settled."""
        if self.switch and not self.switch(gate):
            return False
        return not alert.advisory or gate.block_on_advisory


def blocking(alert: Alert, why: str) -> Alert:
    return replace(alert, advisory=False, why=why)


def advisory(alert: Alert, why: str) -> Alert:
    return replace(alert, advisory=True, why=why)


def by_setting(alert: Alert, name: str, is_set: bool) -> Alert:
    if is_set:
        return blocking(alert, f"The settings have gate.{name}.")
    return advisory(alert, f"The change gives nothing up, and gate.{name} is not set.")
