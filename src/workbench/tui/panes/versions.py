"""What the Queue and the Skills pane share: the detail of one version."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from workbench.analysis.queue import Entry
from workbench.model.evals import Source
from workbench.model.findings import Alert, Level, Version
from workbench.service.messages import EarlierDone
from workbench.service.narrowings import Narrowing, narrowings
from workbench.tui.cell_table import CellTable
from workbench.tui.document import Block, Blocks, heading
from workbench.tui.panes.base import Pane
from workbench.tui.session import version_key
from workbench.tui.spans import Part, Styled
from workbench.tui.views.topic import Topic, topic_of

if TYPE_CHECKING:
    from workbench.model.review import AlertReview

T = TypeVar("T")


class VersionPane(Pane[T]):
    """The views are imported on first use: the first frame needs none of them."""

    HAS_SIDE = True

    def shown(self, item: T) -> tuple[Version, Alert | None] | None:
        """The version behind a row, and the alert of it that the row is about."""
        raise NotImplementedError

    def tabs(self) -> Sequence[str]:
        stale = bool(self.entry and self.session.findings.is_stale(self.entry.alert))
        return *["Since signed"] * stale, "Diff", "Evidence", "Gaps", "Record", "History", *self.runs_tab()

    def runs_tab(self) -> Sequence[str]:
        version = self.version
        has_runs = version and (version.measurements or version_key(version) in self.session.runs)
        return ("Runs",) if has_runs else ()

    def table(self) -> CellTable | None:
        from workbench.tui.views import arms

        if self.tab != "Runs" or self.version is None:
            return None
        return arms.table(self.version, self.session.runs.get(version_key(self.version), {}))

    @property
    def version(self) -> Version | None:
        shown = None if self.current is None else self.shown(self.current)
        return shown[0] if shown else None

    @property
    def entry(self) -> Entry | None:
        shown = None if self.current is None else self.shown(self.current)
        return Entry(shown[0], shown[1]) if shown and shown[1] else None

    @property
    def review(self) -> "AlertReview | None":
        return self.session.findings.review_of(self.entry.alert) if self.entry else None

    @property
    def record(self) -> str | None:
        """The answer to the gap that the user has jumped to, else the alert's decision."""
        if (review := self.review) is None:
            return None
        signed = next((each.answer for each in review.gaps if each.gap == self.gap), review.decision)
        return signed.id if signed and signed.record.kind != "backlog" else None

    def hints(self) -> Sequence[str]:
        """What takes the alert on comes first."""
        findings, review = self.session.findings, self.review
        if all(findings.state_of(entry.alert) == "settled" for entry in self.entries):
            return self.HINTS
        missed = any(new.near_misses for new in review.version.exclusions_added) if review else False
        if review and not review.open_gaps:
            first = ("act", "accept") if review.alert.level is Level.FALSE_PROGRESS else ("accept",)
            return "sign_again", "endorse", *first, "roadmap", "exempt", "override", "reject", *self.HINTS
        return "sign_again", "accept", "ack", "dispute", *["match"] * missed, *self.HINTS

    def topic(self, item: T) -> Topic | None:
        shown = self.shown(item)
        if shown is None:
            return None
        return replace(
            topic_of(self.session.findings, *shown, self.gap), earlier=partial(self._earlier, shown[0])
        )

    def detail(self, item: T, tab: str) -> Blocks:
        from workbench.tui.views import arms, diff, evidence, gaps, history, record, signals

        if (topic := self.topic(item)) is None:
            return
        if tab == "Diff":
            yield from signals.opening(topic)
            yield from diff.diff(topic, self.session.client.text, self.shell.side_by_side)
        elif tab == "Since signed":
            yield from self._since_signed(topic)
        elif tab == "Evidence":
            yield from evidence.evidence(topic)
        elif tab == "Gaps":
            yield from gaps.in_full(topic)
        elif tab == "Runs":
            runs = self.session.runs.get(version_key(topic.version), {})
            yield from arms.runs_tab(
                topic.version, runs, self.session.running.get("run", ""), self.shell.keymap
            )
        elif tab == "Record":
            yield from record.in_full(topic.version)
        else:
            yield from history.timeline(topic)

    def _since_signed(self, topic: Topic) -> Blocks:
        from workbench.tui.views.since import since_signed

        if topic.alert and (since := self.session.findings.since_signed(topic.alert)):
            yield from since_signed(since, self.session.client.text, self.shell.side_by_side)

    def _earlier(self, version: Version) -> Sequence[Narrowing]:
        """A pull request's view holds no history, so that is read from its base."""
        findings, client = self.session.findings, self.session.client
        if not client.request.base:
            before = takewhile(lambda each: each is not version, findings.history(version.skill_key))
            return narrowings(before, findings.review)
        answer = self.shell.loader.inquiries.ask(client.asking("earlier", version.skill_key))
        return answer.narrowings if isinstance(answer, EarlierDone) else ()

    def side(self, item: T) -> Iterable[Block]:
        from workbench.tui.views import gaps, history, record, signals

        if topic := self.topic(item):
            yield from signals.explained(topic)
            yield from gaps.checklist(topic)
            yield heading("History")
            yield partial(history.table, topic, around=2)
            yield from record.in_brief(topic.version)

    def advice(self) -> Sequence[Part]:
        if (review := self.review) is None:
            return ()
        if review.needs and (kind := self.session.draft_on(review.alert)):
            return [Styled(f"You have an unsigned draft: {self.shell.keymap.key(kind)} opens it.", "accent")]
        if not self.shell.refusal("sign_again"):
            return [
                Styled(
                    f"{self.shell.keymap.key('sign_again')} signs again what the edit left untouched.",
                    "accent",
                )
            ]
        if review.needs:
            state = "" if review.state == "open" else f"{review.state.capitalize()}. "
            return [Styled(state, "bad"), f"Needs {review.needs}."]
        record = review.decision.record if review.decision else None
        return [Styled(f"Settled: {record.kind} by {record.signer}." if record else "Settled.", "good")]

    def source(self) -> Source | None:
        if self.current is None or (shown := self.shown(self.current)) is None:
            return None
        version = shown[0]
        gap = self.gap or next(iter(self.gaps), None)
        if gap and gap.source and gap.kind == "capability":  # its line is in the text before the change
            return replace(gap.source, commit=self.session.findings.report.base or f"{version.commit}^")
        if gap and gap.source:
            return gap.source
        line = next((new.clause.line for new in version.exclusions_added), 1)
        return Source(version.path, line, version.commit)
