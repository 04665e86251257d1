"""Answering an alert's gaps: one page for each, and one signing for all that are written."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from workbench.model.errors import WorkbenchError
from workbench.model.records import ANSWERS, Draft, RecordKind
from workbench.model.review import AlertReview, Field, FieldError
from workbench.review.fields import NOT_A_MATCH, NOT_AN_EXCLUSION, validate
from workbench.review.voices import VOICE_NAMES
from workbench.service.review.desk import Desk
from workbench.service.review.signers import Batch
from workbench.tui.document import Blocks
from workbench.tui.forms import context
from workbench.tui.forms.form import Form
from workbench.tui.forms.inputs import FormInput, OneOf, Tickable
from workbench.tui.forms.record_inputs import RecordInputs, is_written, keep, origin
from workbench.tui.place import FormPlace
from workbench.tui.shell import Shell

_STANCE = Field("stance", "Response", "Acknowledge that the fact stands, or dispute it.", "choice")
_STANCES: dict[str, str] = {"ack": "acknowledge", "dispute": "dispute"}
_VOICES = [Tickable("", "None"), *(Tickable(voice, name) for voice, name in VOICE_NAMES.items())]
_REFLECTION = ("answer", "follow_up_answer")
_ORDER = ("as", "case", "voice", *_REFLECTION, "note")  # the note comes last, so enter leads on from it


class AnswersForm(Form):
    def __init__(self, app: Shell, desk: Desk, review: AlertReview, kind: RecordKind, at: int) -> None:
        super().__init__(app)
        self._desk = desk
        self._review = review
        self.subtitle = context.subtitle(review)
        gaps = {each.gap.id for each in review.gaps}
        self._written = {each.target: each for each in desk.drafts.all() if each.target in gaps}
        self._turn_to(at, kind)

    def context(self) -> Blocks:
        return context.of_gap(self.app.session, self._review, self._gap)

    def inputs(self) -> Sequence[FormInput]:
        own = self._page.inputs
        unasked = set() if own["voice"].value else {name for name in _REFLECTION if not own[name].value}
        if self._gap.gap.kind != "exclusion" or not self._gap.gap.cases:
            unasked |= {"as", "case"}  # there is only one ground
        elif "as" in own and own["as"].value != NOT_A_MATCH:
            unasked.add("case")
        return [self._stance, *(own[name] for name in _ORDER if name in own and name not in unasked)]

    def faults(self) -> Sequence[FieldError]:
        return self._page.faults(self._draft)

    def prepare(self) -> Batch:
        return self._desk.prepare(self._ready(), self.app.session.identify())

    def edited(self) -> None:
        draft = self._draft
        if self._stance.value != draft.kind:
            self._fill(Draft("ack" if draft.kind == "dispute" else "dispute", draft.target, draft.fields))
        self.app.session.voice = self._page.inputs["voice"].value
        self._ask()
        self._keep()

    def turn(self, steps: int) -> None:
        self._turn_to((self._at + steps) % len(self._review.gaps))

    def advance(self, to_signing: bool) -> bool:
        with suppress(WorkbenchError, OSError):  # a full home folder must not stop the signing
            self._keep()  # a stale text counts only once the reviewer has confirmed it here
        following = None if to_signing else self._next_unwritten()
        if following is not None:
            self._turn_to(following)
        return following is not None

    def can_skip_page(self, to_signing: bool) -> bool:
        is_last = to_signing or self._next_unwritten() is None
        return is_last and not is_written(self._draft) and bool(self._ready())

    @property
    def progress(self) -> str:
        ready = len(self._ready())
        return f"{ready} to sign  " * bool(ready) + f"gap {self._at + 1}/{len(self._review.gaps)}"

    @property
    def onward(self) -> str:
        return "review" if self._next_unwritten() is None else "next gap"

    @property
    def hints(self) -> Sequence[tuple[str, str]]:
        return [("ctrl+n", "skip gap")] * (len(self._review.gaps) > 1)

    @property
    def place(self) -> FormPlace:
        return FormPlace(self._draft.kind, self._review.alert.id, self._gap.gap.id, self.focus)

    @property
    def _draft(self) -> Draft:
        draft, asked = self._page.draft, {each.field.name for each in self.inputs()}
        fields = {name: text for name, text in draft.fields.items() if name in asked}
        return replace(draft, fields=fields, cases=draft.cases if "case" in asked else ())

    def _turn_to(self, at: int, kind: RecordKind | None = None) -> None:
        self._at, self._gap = at, self._review.gaps[at]
        target, stale = self._gap.gap.id, self._gap.stale
        written = self._written.get(target)
        kind = kind or (written.kind if written else stale.record.kind if stale else "ack")
        start = replace(written, kind=kind) if written else self._desk.draft(kind, target)
        self.notice = origin(self._desk, written or start)
        self._stance = OneOf(_STANCE, _STANCES, kind)
        self._fill(start)
        self._ask()
        self.focus = "answer" if self._page.inputs["voice"].value and not is_written(start) else "note"

    def _fill(self, start: Draft) -> None:
        gap = self._gap.gap
        usual = {"as": NOT_A_MATCH if gap.cases else NOT_AN_EXCLUSION}
        usual |= {} if is_written(start) else {"voice": self.app.session.voice}
        cases = [Tickable(case, case) for case in gap.cases] if len(gap.cases) > 1 else []
        items = {"voice": _VOICES, "case": cases}
        self._page = RecordInputs(self._desk, replace(start, fields=usual | start.fields), items)
        self.title = f"{_STANCES[start.kind].capitalize()} a gap"

    def _ask(self) -> None:
        voice = self._page.inputs["voice"].value
        answer, follow_up = (self._page.inputs[name] for name in _REFLECTION)
        asked = self._desk.questions(self._gap.gap.id, voice) if voice else None
        answer.question = asked.probe if asked else ""
        follow_up.aside, follow_up.question = (asked.explanation, asked.follow_up) if asked else ("", "")

    def _keep(self) -> None:
        draft = self._written[self._gap.gap.id] = self._draft
        keep(self._desk, draft)
        for kind in ANSWERS:
            if kind != draft.kind:
                self._desk.drafts.discard(kind, draft.target)

    def _ready(self) -> list[Draft]:
        drafts = (self._written.get(each.gap.id) for each in self._review.gaps)
        return [draft for draft in drafts if draft and not validate(draft, self._desk.clock())]

    def _next_unwritten(self) -> int | None:
        gaps, ready = self._review.gaps, {draft.target for draft in self._ready()}
        later = range(self._at + 1, len(gaps))
        return next((at for at in later if not gaps[at].answers and gaps[at].gap.id not in ready), None)
