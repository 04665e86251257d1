"""The forms about the library as a whole: its backlog, and who its reviewers are."""

from collections.abc import Sequence

from workbench.model.review import FieldError, FormField
from workbench.review.fields import is_blank
from workbench.service.review import reviewers
from workbench.service.review.reviewers import trusted_keys
from workbench.service.review.signers import Batch
from workbench.text.phrases import counted
from workbench.tui.document import BLANK, Blocks, muted, text
from workbench.tui.forms.form import Form
from workbench.tui.forms.inputs import Checklist, FormInput, OneOf, TextInput, Tickable
from workbench.tui.shell import Shell
from workbench.tui.spans import Styled
from workbench.tui.views import ledger

_NOTE = FormField("note", "Note", "Your reason, in your own words.")
_NAME = FormField("reviewer", "Name", "A name or an address. Their records will carry it.")
_KEY = FormField("key", "Public key", "Paste it, or give the path of a .pub file.")
_ROLE = FormField("role", "May sign", "A runner's key can sign runs, and nothing else.", "choice")
_WHO = FormField("reviewer", "Reviewer", "Tick the one to remove.")
_RECORDS = FormField("records", "Their records", "Revoke a key that may have been stolen.", "choice")


class WholeForm(Form):
    """Every one of its inputs must be filled in."""

    own: Sequence[FormInput] = ()

    def inputs(self) -> Sequence[FormInput]:
        return self.own

    def faults(self) -> Sequence[FieldError]:
        empty = (each.field for each in self.own if is_blank(each.value))
        return [FieldError(field.name, f"{field.name} is missing") for field in empty]

    @property
    def values(self) -> list[str]:
        return [each.value.strip() for each in self.own]


class BacklogForm(WholeForm):
    title = "Sign off the backlog"

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.own = [TextInput(_NOTE)]

    def context(self) -> Blocks:
        waiting = counted(len(self.app.session.findings.waiting), "waiting alert")
        yield text(Styled(f"One record settles all history so far, with its {waiting}.", "strong"))
        yield text("It says that you have not reviewed them one by one. It never excuses an open change.")

    def prepare(self) -> Batch:
        session = self.app.session
        return reviewers.sign_off_backlog(
            session.findings.report, session.identify(), self.values[0], session.clock()
        )


class TrustForm(WholeForm):
    def context(self) -> Blocks:
        yield from ledger.reviewers(trusted_keys(self.app.session.client.library))
        yield BLANK
        yield muted("The change counts for the gate once it has been merged.")

    def change(self) -> reviewers.TrustChange:
        session = self.app.session
        return reviewers.TrustChange(
            session.client.open(), session.key, session.client.request.base, now=session.clock()
        )


class AddReviewerForm(TrustForm):
    title = "Add a reviewer"

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.own = [
            OneOf(_ROLE, {"reviewer": "reviews", "runner": "runs only"}, "reviewer"),
            TextInput(_NAME),
            TextInput(_KEY),
        ]
        self.focus = _NAME.name

    def prepare(self) -> Batch:
        role, name, key = self.values
        return self.change().add(name, key, runner=role == "runner")


class RemoveReviewerForm(TrustForm):
    title = "Remove a reviewer"

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        names = dict.fromkeys(each.name for each in trusted_keys(app.session.client.library))
        who = Checklist(_WHO, [Tickable(name, name) for name in names], single=True)
        self.own = [
            who,
            OneOf(_RECORDS, {"keep": "still count", "revoke": "revoke the key, and so them"}, "keep"),
        ]

    def prepare(self) -> Batch:
        name, records = self.values
        return self.change().remove(name, revoke=records == "revoke")
