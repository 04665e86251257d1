"""Reviewing an alert or an event: a page for each fact, then the decision, and one signing for them all."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from workbench.model.errors import WorkbenchError
from workbench.model.records import ANSWERS, DECISIONS, Draft, RecordKind
from workbench.model.review import AlertReview, FieldError, GapReview
from workbench.review.fields import validate
from workbench.service.review.desk import Desk
from workbench.service.review.signers import Batch
from workbench.tui.document import Blocks
from workbench.tui.forms import context
from workbench.tui.forms.decision_page import DecisionPage
from workbench.tui.forms.form import Form
from workbench.tui.forms.gap_page import GapPage, SameFact
from workbench.tui.forms.inputs import FormInput
from workbench.tui.forms.record_inputs import is_written, keep
from workbench.tui.place import FormPlace
from workbench.tui.shell import Shell

_NOTE_IS_LENT = "Your last note is also your reason for accepting."


class ReviewForm(Form):
    """Opened for a decision, it asks only the open gaps first. Opened for an answer, it offers a decision."""

    def __init__(self, app: Shell, desk: Desk, reviews: Sequence[AlertReview], opened: FormPlace) -> None:
        super().__init__(app)
        self._desk = desk
        self._reviews = reviews
        self._opened = opened
        self._facts = [] if opened.kind == "reject" else _facts(reviews, only_open=opened.kind in DECISIONS)
        self._undecided = [each for each in reviews if each.state != "settled" or opened.kind in DECISIONS]
        self._deciding = opened.kind in DECISIONS  # or the reviewer has come to that page
        firsts = {_target(fact) for fact in self._facts}
        self._written = {each.target: each for each in desk.drafts.all() if each.target in firsts}
        self.subtitle = context.subtitle(reviews)
        self._turn_to(self._first_page(), opened.kind if opened.kind in ANSWERS else None)

    def context(self) -> Blocks:
        return self._page.context()

    def inputs(self) -> Sequence[FormInput]:
        return self._page.inputs()

    def faults(self) -> Sequence[FieldError]:
        return self._page.faults()

    def prepare(self) -> Batch:
        drafts = [
            replace(draft, target=each.gap.id)
            for fact in self._facts
            if (draft := self._answer(fact))
            for _, each in [pair for pair in fact if not pair[1].answers] or fact
        ]
        decision = self._decided()
        drafts += self._decision.drafts(decision) if decision else []
        return self._desk.prepare(drafts, self.app.session.identify())

    async def complete(self) -> None:
        await self._page.complete()

    def edited(self) -> None:
        try:
            self._page.edited()
        finally:  # a draft that could not be saved can still be signed
            self.title = self._page.title
            if isinstance(self._page, GapPage):
                self._written[self._page.draft.target] = self._page.draft

    def leaving(self, field: FormInput) -> None:
        self._page.leaving(field)

    def turn(self, steps: int) -> None:
        self._turn_to((self._at + steps) % (len(self._facts) + bool(self._undecided)))

    def advance(self, to_signing: bool) -> bool:
        if isinstance(self._page, GapPage):  # a stale text counts only once the reviewer has confirmed it
            self._written[self._page.draft.target] = self._page.draft
            with suppress(WorkbenchError, OSError):
                keep(self._desk, self._page.draft)
        following = None if to_signing else self._following()
        if following is not None:
            self._turn_to(following)
        return following is not None

    def can_skip_page(self, to_signing: bool) -> bool:
        draft = self._page.draft
        is_last = to_signing or not isinstance(self._page, GapPage) or self._next_gap() is None
        return is_last and not (draft and is_written(draft)) and self._answer_count() > 0

    def notes(self) -> list[str]:
        return [draft.fields.get("note", "") for draft in reversed(self._written.values())]

    @property
    def shown(self) -> object:
        return self._page.shown

    @property
    def progress(self) -> str:
        ready = self._answer_count()
        page = f"gap {self._at + 1}/{len(self._facts)}" if isinstance(self._page, GapPage) else "decision"
        return f"{ready} to sign  " * bool(ready) + page if self._facts else ""

    @property
    def onward(self) -> str:
        if not isinstance(self._page, GapPage):
            return "review"
        if self._next_gap() is not None:
            return "next gap"
        return "decide" if self._undecided and not self._lends_note() else "review"

    @property
    def hints(self) -> Sequence[tuple[str, str]]:
        return [("ctrl+n", "skip")] * (len(self._facts) + bool(self._undecided) > 1)

    @property
    def place(self) -> FormPlace:
        draft, gap = self._page.draft, _target(self._facts[self._at]) if self._at < len(self._facts) else ""
        kind = draft.kind if draft and (self._opened.kind in ANSWERS or not gap) else self._opened.kind
        return replace(self._opened, kind=kind, gap=gap, field=self.focus)

    @cached_property
    def _decision(self) -> DecisionPage:
        opened = self._opened.kind
        kinds = [opened] if opened in DECISIONS else self._possible_decisions()
        chosen = opened if opened in DECISIONS else "accept"
        return DecisionPage(self.app, self._desk, self._undecided, kinds, chosen)

    def _possible_decisions(self) -> list[RecordKind]:
        """A dispute may yet correct the signals that rule out a plain accept."""
        first, barred = self._undecided[0].alert.id, set[str]()
        is_disputed = any(draft.kind == "dispute" for draft in self._written.values())
        if not is_disputed and any(review.accept_refusal for review in self._undecided):
            barred |= {"accept", "act"}
        if len(self._undecided) > 1 or all(fault for _, fault in self._desk.roadmap_cases(first)):
            barred.add("roadmap")
        return [kind for kind in DECISIONS if kind not in barred]

    def _turn_to(self, at: int, kind: RecordKind | None = None) -> None:
        self._at = at
        self._page: GapPage | DecisionPage
        if at < len(self._facts):
            written = self._written.get(_target(self._facts[at]))
            self._page = GapPage(self.app, self._desk, self._facts[at], written, kind)
        else:
            self._page, self._deciding = self._decision, True
            answers = ((fact[0][1].gap, self._answer(fact)) for fact in self._facts)
            self._decision.unsigned = [(gap, draft) for gap, draft in answers if draft]
        self.title, self.focus = self._page.title, self._page.focus
        lent = isinstance(self._page, GapPage) and self._lends_note()
        self.notice = _NOTE_IS_LENT if lent else self._page.notice

    def _first_page(self) -> int:
        """The gap that the reviewer has jumped to, else the first that waits, else the decision."""
        pages = range(len(self._facts))
        chosen = (at for at in pages if any(each.gap.id == self._opened.gap for _, each in self._facts[at]))
        if self._opened.kind in ANSWERS:
            return next(chosen, next((at for at in pages if _is_open(self._facts[at])), 0))
        return next(chosen, next((at for at in pages if self._waits(self._facts[at])), len(pages)))

    def _following(self) -> int | None:
        if not isinstance(self._page, GapPage):
            return None
        is_decided = not self._undecided or (self._lends_note() and self._decided())
        if self._next_gap() is None and not is_decided and not any(map(self._waits, self._facts)):
            return len(self._facts)
        return self._next_gap()

    def _next_gap(self) -> int | None:
        """For a decision every gap must be answered, so then those that were skipped come round again."""
        earlier = range(self._at if self._opened.kind in DECISIONS else 0)
        return next(
            (at for at in (*range(self._at + 1, len(self._facts)), *earlier) if self._waits(self._facts[at])),
            None,
        )

    def _answer(self, fact: SameFact) -> Draft | None:
        draft = self._written.get(_target(fact))
        return draft if draft and not validate(draft, self._desk.clock()) else None

    def _answer_count(self) -> int:
        return sum(not validate(draft, self._desk.clock()) for draft in self._written.values())

    def _waits(self, fact: SameFact) -> bool:
        return _is_open(fact) and not self._answer(fact)

    def _lends_note(self) -> bool:
        """Whether the last answer also serves as the reason for a plain accept."""
        if self._opened.kind != "accept" or any(review.rejections for review in self._reviews):
            return False
        return self._decision.draft is not None and not is_written(self._decision.draft)

    def _decided(self) -> Draft | None:
        """The decision, if it is whole and the gaps allow it."""
        draft = self._decision.draft if self._deciding else None
        if draft is None or (draft.kind != "reject" and any(map(self._waits, self._facts))):
            return None
        if self._lends_note() and self._facts and (last := self._answer(self._facts[-1])):
            return replace(draft, fields={"note": last.fields["note"]})
        return None if self._decision.faults() else draft


def _facts(reviews: Sequence[AlertReview], only_open: bool) -> list[SameFact]:
    found: dict[str, list[tuple[AlertReview, GapReview]]] = {}
    for review in reviews:
        for each in review.gaps:
            found.setdefault(each.gap.shared or each.gap.id, []).append((review, each))
    return [fact for fact in found.values() if _is_open(fact) or not only_open]


def _is_open(fact: SameFact) -> bool:
    return any(not each.answers for _, each in fact)


def _target(fact: SameFact) -> str:
    """The gap under which its draft is kept."""
    return fact[0][1].gap.id
