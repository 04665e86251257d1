"""Decisions with something still to come: overrides, exemptions, roadmaps and corrective actions."""

from collections.abc import Callable, Sequence
from datetime import date

from workbench.analysis.queue import Entry
from workbench.model.review import Commitment, CommitmentStatus
from workbench.review.dates import day_of
from workbench.text.phrases import counted
from workbench.tui.document import BLANK, Blocks, Paragraph, muted, text
from workbench.tui.panes.base import Pane
from workbench.tui.spans import Line, Part, Styled, fit, spread
from workbench.tui.views import gaps
from workbench.tui.views.ledger import RECORD_NAMES
from workbench.tui.views.topic import Topic
from workbench.tui.widgets.prompt import found

_TROUBLED: tuple[CommitmentStatus, ...] = ("unresolved", "stacked", "expired", "invalid", "refuted", "stale")
_RUNNING: tuple[CommitmentStatus, ...] = ("live", "met")
_SOON = 7  # days
_STEP_LABEL = 20
_TALL = 20  # rows of detail that leave room between the steps

_FILTERS: dict[str, Callable[[Commitment], bool]] = {
    "everything": lambda each: True,
    "running": lambda each: each.status in _RUNNING,
    "lapsed or unresolved": lambda each: each.status in _TROUBLED,
    "overrides": lambda each: each.kind == "override",
    "exemptions": lambda each: each.kind == "exempt",
    "roadmaps": lambda each: each.kind == "roadmap",
    "actions": lambda each: each.kind == "act",
}


class OverridesPane(Pane[Commitment]):
    VIEWS = tuple(_FILTERS)
    HINTS = ("read_on", "verdict", "revoke", "next_tab", "zoom", "search", "filter", "copy", "quit")

    def items(self) -> Sequence[Commitment]:
        review = self.session.findings.review
        wanted = filter(_FILTERS[self.view], reversed(review.commitments if review else ()))
        return sorted((each for each in wanted if found(self.search, _searchable(each))), key=_urgency)

    def key(self, item: Commitment) -> str:
        return item.signed.id

    @property
    def record(self) -> str | None:
        return self.current.signed.id if self.current else None

    @property
    def entry(self) -> Entry | None:
        state = self.session.findings.review
        review = state.alerts.get(self.current.signed.about.alert) if state and self.current else None
        return Entry(review.version, review.alert) if review else None

    def row(self, item: Commitment, width: int) -> Line:
        columns = [*fit([_status(item)], 13), *fit([Styled(item.kind, "muted")], 10)]
        return spread([*columns, item.signed.about.skill], [" ", self._due(item)], width)

    def tabs(self) -> Sequence[str]:
        return "Walk-through", "Gaps"

    def detail(self, item: Commitment, tab: str) -> Blocks:
        findings, entry = self.session.findings, self.entry
        if tab == "Walk-through":
            yield from self._walk_through(item)
        elif entry:
            review = findings.review_of(entry.alert)
            yield from gaps.in_full(Topic(entry.version, (), entry.alert, review, self.gap))
        else:
            yield muted("The alert that this answered is not in this view.")

    def advice(self) -> Sequence[Part]:
        review = self.session.findings.review
        first = next((each for each in review.falling_due if each.due), None) if review else None
        if first is None:
            return ()
        what = f"the {RECORD_NAMES[first.signed.record.kind].lower()} on {first.signed.about.skill}"
        return [f"Next to fall due: {what}, on {first.due}."]

    def empty(self) -> Blocks:
        key = self.shell.keymap.key
        yield text(Styled("Nothing has been let through on a promise.", "good strong"))
        yield text("Overrides, exemptions, roadmaps and corrective actions are followed here until they end.")
        yield BLANK
        yield muted(
            f"On an alert whose gaps are answered, {key('override')} overrides, {key('exempt')} exempts, "
            f"{key('roadmap')} starts a roadmap and {key('act')} sets an action."
        )

    def _walk_through(self, item: Commitment) -> Blocks:
        desk = self.session.findings.desk
        title = f"{RECORD_NAMES[item.signed.record.kind]} on {item.signed.about.skill} is "
        yield text(Styled(title, "strong"), _status(item), f": {item.detail}.")
        for number, step in enumerate(desk.walk_through(item) if desk else (), 1):
            if self.reader.size.height > _TALL or number == 1:
                yield BLANK
            lead = [Styled(f"{number:>2} ", "muted"), Styled(f"{step.title:<{_STEP_LABEL}}", "heading")]
            yield Paragraph([step.text], lead)

    def _due(self, item: Commitment) -> Styled:
        if item.due is None:
            return Styled("" if item.attempts is None else counted(item.attempts, "attempt"), "muted")
        days = (item.due - day_of(self.session.clock())).days
        words = f"{counted(days, 'day')} left" if days > 0 else "ends today"
        return Styled(words, "warn" if days <= _SOON else "muted")


def _status(item: Commitment) -> Styled:
    role = "bad strong" if item.status in _TROUBLED else "good" if item.status in _RUNNING else "muted"
    return Styled(item.status, role)


def _urgency(item: Commitment) -> tuple[bool, bool, date]:
    """What has gone wrong, then what runs by its last day, then what is closed."""
    return item.status not in _TROUBLED, item.status not in _RUNNING, item.due or date.max


def _searchable(item: Commitment) -> str:
    record = item.signed.record
    about = item.signed.id, item.kind, item.status, item.signed.about.skill, record.signer
    return " ".join([*about, *record.fields.values()])
