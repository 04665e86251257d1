"""The page that answers one fact."""

from collections.abc import Sequence

from msgspec.structs import replace

from workbench.model.records import ANSWERS, Draft, RecordKind
from workbench.model.review import AlertReview, FieldError, FormField, GapReview
from workbench.review.fields import NOT_A_MATCH, NOT_AN_EXCLUSION
from workbench.review.voices import VOICE_NAMES
from workbench.service.review.desk import Desk
from workbench.tui.document import Blocks
from workbench.tui.forms import context
from workbench.tui.forms.form import Form
from workbench.tui.forms.inputs import FormInput, OneOf, Tickable
from workbench.tui.forms.record_inputs import RecordInputs, is_written, keep, origin
from workbench.tui.shell import Shell

SameFact = Sequence[tuple[AlertReview, GapReview]]  # one fact, wherever it stands in an event

_STANCE = FormField("stance", "Response", "Acknowledge that the fact stands, or dispute it.", "choice")
_STANCES: dict[str, str] = {"ack": "acknowledge", "dispute": "dispute"}
_VOICES = [Tickable("", "None"), *(Tickable(voice, name) for voice, name in VOICE_NAMES.items())]
_REFLECTION = ("answer", "follow_up_answer")
_ORDER = ("as", "case", "voice", *_REFLECTION, "note")  # the note comes last, so enter leads on from it


class GapPage(Form):
    """`written` is the reviewer's unsigned answer to it, if there is one."""

    def __init__(
        self, app: Shell, desk: Desk, fact: SameFact, written: Draft | None, kind: RecordKind | None
    ) -> None:
        super().__init__(app)
        self._desk = desk
        self._fact = fact
        self._gap, stale = fact[0][1].gap, fact[0][1].stale
        kind = kind or (written.kind if written else stale.record.kind if stale else "ack")
        start = replace(written, kind=kind) if written else desk.draft(kind, self._gap.id)
        self.notice = origin(desk, written or start)
        self._stance = OneOf(_STANCE, _STANCES, kind)
        self._fill(start)
        self._ask()
        self.focus = "answer" if self._own.inputs["voice"].value and not is_written(start) else "note"

    @property
    def draft(self) -> Draft:
        draft, asked = self._own.draft, {each.field.name for each in self.inputs()}
        fields = {name: text for name, text in draft.fields.items() if name in asked}
        return replace(draft, fields=fields, cases=draft.cases if "case" in asked else ())

    def context(self) -> Blocks:
        return context.of_gap(self.app.session, *self._fact[0], [review for review, _ in self._fact])

    def inputs(self) -> Sequence[FormInput]:
        own = self._own.inputs
        unasked = set() if own["voice"].value else {name for name in _REFLECTION if not own[name].value}
        if self._gap.kind != "exclusion" or not self._gap.cases:
            unasked |= {"as", "case"}  # there is only one ground
        elif "as" in own and own["as"].value != NOT_A_MATCH:
            unasked.add("case")
        return [self._stance, *(own[name] for name in _ORDER if name in own and name not in unasked)]

    def faults(self) -> Sequence[FieldError]:
        return self._own.faults(self.draft)

    def edited(self) -> None:
        draft = self.draft
        if self._stance.value != draft.kind:
            self._fill(Draft("ack" if draft.kind == "dispute" else "dispute", draft.target, draft.fields))
        self.app.session.voice = self._own.inputs["voice"].value
        self._ask()
        keep(self._desk, self.draft)
        for kind in ANSWERS:
            if kind != self.draft.kind:
                self._desk.drafts.discard(kind, draft.target)

    def _fill(self, start: Draft) -> None:
        usual = {"as": NOT_A_MATCH if self._gap.cases else NOT_AN_EXCLUSION}
        usual |= {} if is_written(start) else {"voice": self.app.session.voice}
        cases = [Tickable(case, case) for case in self._gap.cases] if len(self._gap.cases) > 1 else []
        items = {"voice": _VOICES, "case": cases}
        self._own = RecordInputs(self._desk, replace(start, fields=usual | start.fields), items)
        self.title = f"{_STANCES[start.kind].capitalize()} a gap"

    def _ask(self) -> None:
        voice = self._own.inputs["voice"].value
        answer, follow_up = (self._own.inputs[name] for name in _REFLECTION)
        asked = self._desk.questions(self._gap.id, voice) if voice else None
        answer.question = asked.probe if asked else ""
        follow_up.aside, follow_up.question = (asked.explanation, asked.follow_up) if asked else ("", "")
