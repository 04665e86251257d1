"""What a pane says when it has nothing to list."""

from workbench.service.messages import Job
from workbench.tui.document import BLANK, Blocks, muted, text
from workbench.tui.keymap import Keymap
from workbench.tui.session import Session
from workbench.tui.spans import Styled

_WORK: dict[Job, str] = {
    "scan": "Reading the library's history. Alerts appear as they are found.",
    "drift": "Looking for what the skills assume about the world.",
    "branches": "Listing the branches.",
    "quality": "Measuring how well each eval case separates agents.",
}


def unfinished(session: Session, job: Job, keymap: Keymap) -> Blocks:
    failure = session.failures.get(job)
    if failure is None:
        yield text(_WORK[job])
        yield muted(f"Nothing is written to the repository. {keymap.key('cancel')} cancels.")
        return
    yield text(Styled("This did not finish: ", "bad strong"), str(failure.error))
    yield BLANK
    yield muted(f"{keymap.key('rescan')} tries again.")


def no_match(keymap: Keymap, view: str) -> Blocks:
    yield text("Nothing matches.")
    if view == "mine":
        yield muted("A skill is yours when policy.owners, or else CODEOWNERS, gives it to you.")
    yield muted(f"{keymap.key('back')} clears the search and the filter.")


def notices(session: Session) -> Blocks:
    for notice in session.findings.report.notices:
        yield text(Styled(notice, "warn"))
        yield BLANK
