"""The form for any one record: a decision, a match, an endorsement, a verdict or a revocation."""

import asyncio
from collections.abc import Mapping, Sequence

from workbench.model.records import Draft, RecordKind
from workbench.model.review import AlertReview, FieldError, FormField
from workbench.service.review.desk import Desk
from workbench.service.review.signers import Batch
from workbench.tui.document import Blocks, Document
from workbench.tui.forms.form import Form
from workbench.tui.forms.inputs import Checklist, FormInput, Offers, TextInput, Tickable
from workbench.tui.forms.record_inputs import RecordInputs, is_written, keep, origin
from workbench.tui.place import FormPlace
from workbench.tui.shell import Shell

TITLES: dict[RecordKind, str] = {
    "accept": "Accept",
    "reject": "Reject",
    "roadmap": "Roadmap",
    "exempt": "Exemption",
    "override": "Override",
    "act": "Corrective action",
    "match": "Add a match",
    "endorse": "Endorse",
    "verdict": "Verdict",
    "revoke": "Revoke",
}

_CITE = FormField("cite", "Cite drift", "Tick a violation to quote it as evidence.", required=False)
_POLL_SECONDS = 0.1


class RecordForm(Form):
    def __init__(
        self,
        app: Shell,
        desk: Desk,
        start: Draft,
        document: Document,
        items: Mapping[str, Sequence[Tickable]] | None = None,
    ) -> None:
        super().__init__(app)
        self.desk = desk
        self.own = RecordInputs(desk, start, items or {})
        self.title = TITLES[start.kind]
        self.notice = origin(desk, start)
        self._document = document

    def context(self) -> Blocks:
        yield from self._document()

    def inputs(self) -> Sequence[FormInput]:
        return list(self.own.inputs.values())

    def faults(self) -> Sequence[FieldError]:
        return self.own.faults(self.own.draft)

    def prepare(self) -> Batch:
        return self.desk.prepare([self.own.draft], self.app.session.identify())

    def edited(self) -> None:
        keep(self.desk, self.own.draft)

    def leaving(self, field: FormInput) -> None:
        self.own.spell_out_dates()

    @property
    def place(self) -> FormPlace:
        draft = self.own.draft
        return FormPlace(draft.kind, draft.target, field=self.focus)


class RoadmapForm(RecordForm):
    """It lists the cases added by or after the change, each with why it cannot carry a roadmap."""

    def __init__(
        self,
        app: Shell,
        desk: Desk,
        start: Draft,
        document: Document,
        items: Mapping[str, Sequence[Tickable]],
    ) -> None:
        self._cases = sorted(desk.roadmap_cases(start.target), key=lambda each: bool(each[1]))
        cases = [
            Tickable(case.id, case.id, case.input, fault and f"It {fault}.", allowed=not fault)
            for case, fault in self._cases
        ]
        super().__init__(app, desk, start, document, {**items, "case": cases})

    async def complete(self) -> None:
        checklist, alert = self.own.inputs["case"], self.own.draft.target
        assert isinstance(checklist, Checklist)
        for at, (case, fault) in enumerate(self._cases):
            if not fault:
                warnings = await asyncio.to_thread(self.desk.roadmap_warnings, alert, case)
                checklist.items[at] = checklist.items[at]._replace(warning=" ".join(warnings))


class ExemptionForm(RecordForm):
    """It offers the skill's drift violations as evidence."""

    _offers: Sequence[FormInput] = ()

    def inputs(self) -> Sequence[FormInput]:
        return [*super().inputs(), *self._offers]

    async def complete(self) -> None:
        session, evidence = self.app.session, self.own.inputs["evidence"]
        assert isinstance(evidence, TextInput)
        while "drift" in session.running:
            await asyncio.sleep(_POLL_SECONDS)
        key = self.desk.state.alerts[self.own.draft.target].version.skill_key
        paths = {skill.path for skill in self.desk.report.skills if skill.key == key}
        items = [
            Tickable(each.citation, each.sentence, f"{each.path.rpartition('/')[2]}:{each.line}")
            for each in session.drift.report.violations
            if each.skill in paths
        ]
        self._offers = [Offers(_CITE, items, evidence)] if items else []


class SignAgain(Form):
    """It has no inputs: the texts are those that were signed before an edit."""

    def __init__(self, app: Shell, desk: Desk, drafts: Sequence[Draft]) -> None:
        super().__init__(app)
        self._desk = desk
        self._drafts = drafts

    def prepare(self) -> Batch:
        return self._desk.prepare(self._drafts, self.app.session.identify())


def match_form(app: Shell, desk: Desk, review: AlertReview, gap_id: str, document: Document) -> RecordForm:
    """The near misses lead the list. The closest is ticked: of the chosen exclusion, if it has any."""
    gaps = {gap.subject: gap for gap in review.alert.gaps if gap.kind == "exclusion"}
    signed = {case.id for each in review.matches for case in each.record.cases}
    misses = sorted(
        (gap.id != gap_id, rank, failure.case, gap.id)
        for new in review.version.exclusions_added
        if (gap := gaps.get(new.clause.text))
        for rank, failure in enumerate(new.near_misses)
        if failure.case not in signed
    )
    near = list(dict.fromkeys(case for _, _, case, _ in misses))
    failures = sorted(
        review.version.failures, key=lambda each: near.index(each.case) if each.case in near else len(near)
    )
    items = {
        "case": [
            Tickable(each.case, each.case + " (near miss)" * (each.case in near), each.input)
            for each in failures
        ],
        "exclusion": [Tickable(gap.id, gap.subject) for gap in gaps.values()] if len(gaps) > 1 else [],
    }
    start = desk.draft("match", review.alert.id)
    is_suggested = bool(misses) and not is_written(start)
    if is_suggested:
        start = Draft("match", start.target, {"exclusion": misses[0][3]}, (misses[0][2],))
    form = RecordForm(app, desk, start, document, items)
    form.focus = "note" * is_suggested
    return form
