"""The form for any one record: a decision, a match, a verdict or a revocation."""

import asyncio
from collections.abc import Mapping, Sequence

from workbench.model.evals import Case
from workbench.model.records import Draft, RecordKind
from workbench.model.review import AlertReview, Field, FieldError
from workbench.service.review.desk import Desk
from workbench.service.review.signers import Batch
from workbench.tui.document import Blocks, Document
from workbench.tui.forms.form import Form
from workbench.tui.forms.inputs import Checklist, FormInput, Offers, TextInput, Tickable
from workbench.tui.forms.record_inputs import RecordInputs, keep, origin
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
    "verdict": "Verdict",
    "revoke": "Revoke",
}

_CITE = Field("cite", "Cite drift", "Tick a violation to quote it as evidence.", required=False)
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
        self.page = RecordInputs(desk, start, items or {})
        self.title = TITLES[start.kind]
        self.notice = origin(desk, start)
        self._document = document

    def context(self) -> Blocks:
        yield from self._document()

    def inputs(self) -> Sequence[FormInput]:
        return list(self.page.inputs.values())

    def faults(self) -> Sequence[FieldError]:
        return self.page.faults(self.page.draft)

    def prepare(self) -> Batch:
        return self.desk.prepare([self.page.draft], self.app.session.identify())

    def edited(self) -> None:
        keep(self.desk, self.page.draft)

    def leaving(self, field: FormInput) -> None:
        self.page.spell_out_dates()

    @property
    def place(self) -> FormPlace:
        draft = self.page.draft
        return FormPlace(draft.kind, draft.target, field=self.focus)


class RoadmapForm(RecordForm):
    """`cases` are those added by or after the change, each with why it cannot carry a roadmap."""

    def __init__(
        self, app: Shell, desk: Desk, start: Draft, document: Document, cases: list[tuple[Case, str]]
    ) -> None:
        self._cases = sorted(cases, key=lambda each: bool(each[1]))
        items = [
            Tickable(case.id, case.id, case.input, fault and f"It {fault}.", allowed=not fault)
            for case, fault in self._cases
        ]
        super().__init__(app, desk, start, document, {"case": items})

    async def complete(self) -> None:
        checklist, alert = self.page.inputs["case"], self.page.draft.target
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
        session, evidence = self.app.session, self.page.inputs["evidence"]
        assert isinstance(evidence, TextInput)
        while "drift" in session.running:
            await asyncio.sleep(_POLL_SECONDS)
        key = self.desk.state.alerts[self.page.draft.target].version.skill_key
        paths = {skill.path for skill in self.desk.report.skills if skill.key == key}
        items = [
            Tickable(each.citation, each.sentence, f"{each.path.rpartition('/')[2]}:{each.line}")
            for each in session.drift.report.violations
            if each.skill in paths
        ]
        self._offers = [Offers(_CITE, items, evidence)] if items else []


def match_items(review: AlertReview) -> dict[str, Sequence[Tickable]]:
    exclusions = [Tickable(gap.id, gap.subject) for gap in review.alert.gaps if gap.kind == "exclusion"]
    return {
        "case": [Tickable(failure.case, failure.case, failure.input) for failure in review.version.failures],
        "exclusion": exclusions if len(exclusions) > 1 else [],
    }
