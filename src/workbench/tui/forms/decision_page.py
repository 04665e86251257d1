"""The page that decides an alert, or every alert of an event."""

from collections.abc import Sequence

from msgspec.structs import replace

from workbench.model.findings import Gap
from workbench.model.records import Draft, RecordKind
from workbench.model.review import AlertReview, FieldError, FormField
from workbench.service.review.desk import Desk
from workbench.tui.document import Blocks
from workbench.tui.forms import context
from workbench.tui.forms.form import Form
from workbench.tui.forms.inputs import FormInput, OneOf, Tickable
from workbench.tui.forms.record import ExemptionForm, RecordForm, RoadmapForm
from workbench.tui.shell import Shell

_DECISION = FormField("decision", "Decision", "It is signed together with your answers.", "choice")
_LATER = "later"
_WORDS = {"exempt": "exemption", "act": "action"}


class DecisionPage(Form):
    """With more than one of `kinds`, the reviewer chooses among them, or leaves the decision for later."""

    def __init__(
        self, app: Shell, desk: Desk, reviews: Sequence[AlertReview], kinds: Sequence[RecordKind], chosen: str
    ) -> None:
        super().__init__(app)
        self._desk = desk
        self._reviews = reviews
        self._kinds = kinds
        self.unsigned: Sequence[tuple[Gap, Draft]] = ()  # the answers that will be signed with it
        self._rejections = {signed.short_id: signed for review in reviews for signed in review.rejections}
        labels = {kind: _WORDS.get(kind, kind) for kind in (*kinds, _LATER)}
        self._choice = OneOf(_DECISION, labels, chosen if chosen in kinds else _LATER)
        self._form = self._chosen_form()
        self.focus = self._form.inputs()[0].field.name if self._form else ""

    @property
    def draft(self) -> Draft | None:
        return self._form.own.draft if self._form else None

    def drafts(self, draft: Draft) -> list[Draft]:
        """The same decision on each alert. Each names its own earlier override and rejections."""
        if len(self._reviews) == 1:
            return [draft]
        said = {name: text for name, text in draft.fields.items() if name not in ("extends", "overrules")}
        return [
            replace(draft, target=review.alert.id, fields=said | self._earlier(draft, review))
            for review in self._reviews
        ]

    def context(self) -> Blocks:
        kind = self.draft.kind if self.draft else None
        return context.of_alerts(self.app.session, self._reviews, kind, self.unsigned)

    def inputs(self) -> Sequence[FormInput]:
        return [*[self._choice] * (len(self._kinds) > 1), *(self._form.inputs() if self._form else ())]

    def faults(self) -> Sequence[FieldError]:
        if self._form is None:
            return ()
        faults, ticks = list(self._form.faults()), self._form.own.inputs.get("overrules")
        if ticks and not all(name in ticks.value for name in self._rejections):
            faults.append(FieldError("overrules", "a decision must overrule each rejection: tick it"))
        return faults

    async def complete(self) -> None:
        if self._form:
            await self._form.complete()

    def edited(self) -> None:
        if self._choice.value != (self.draft.kind if self.draft else _LATER):
            self._form = self._chosen_form()
        elif self._form:
            self._form.edited()

    def leaving(self, field: FormInput) -> None:
        if self._form:
            self._form.leaving(field)

    @property
    def shown(self) -> object:
        return self._form or self

    def _chosen_form(self) -> RecordForm | None:
        kind = next((each for each in self._kinds if each == self._choice.value), None)
        if kind is None:
            self.title, self.notice = "Decide", ""
            return None
        app, desk, alert = self.app, self._desk, self._reviews[0].alert.id
        rejections = [
            Tickable(name, f"{signed.record.signer}, {signed.record.time[:10]}", signed.record.fields["note"])
            for name, signed in self._rejections.items()
        ]
        start, items = desk.draft(kind, alert), {"overrules": rejections}
        document = self.context
        if kind == "roadmap":
            form: RecordForm = RoadmapForm(app, desk, start, document, items)
        else:
            form = (ExemptionForm if kind == "exempt" else RecordForm)(app, desk, start, document, items)
        self.title, self.notice = form.title, form.notice
        return form

    def _earlier(self, draft: Draft, review: AlertReview) -> dict[str, str]:
        named = {
            "extends": self._desk.draft(draft.kind, review.alert.id).fields.get("extends", ""),
            "overrules": ",".join(each.short_id for each in review.rejections if "overrules" in draft.fields),
        }
        return {name: text for name, text in named.items() if text}
