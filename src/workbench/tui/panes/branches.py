"""Branches and fetched pull requests, each with the gate's verdict. None is checked out."""

from collections.abc import Sequence
from typing import Literal

from workbench.model.oversight import Branch, GateVerdict
from workbench.service.messages import BranchesDone
from workbench.text.phrases import day
from workbench.tui.document import BLANK, Blocks, muted, text
from workbench.tui.panes.base import Pane
from workbench.tui.spans import Line, Part, Styled, fit, spread
from workbench.tui.views import gate
from workbench.tui.views.labels import age
from workbench.tui.widgets.prompt import found

HISTORY: Literal["all history"] = "all history"
BranchesItem = Branch | Literal["all history"]


class BranchesPane(Pane[BranchesItem]):
    JOB = "branches"
    HINTS = ("open", "read_on", "search", "zoom", "quit")

    def items(self) -> Sequence[BranchesItem]:
        done = self.session.results.get("branches")
        listed = done.branches if isinstance(done, BranchesDone) else ()
        rows = [each for each in listed if found(self.search, f"{each.ref} {each.subject} {each.author}")]
        return [*rows, HISTORY] if self.session.client.request.base and not self.search else rows

    def key(self, item: BranchesItem) -> str:
        return item.ref if isinstance(item, Branch) else item

    def row(self, item: BranchesItem, width: int) -> Line:
        if not isinstance(item, Branch):
            return [Styled("Back to all history", "muted")]
        is_open = self.session.client.request == self.session.client.viewing(*_view(item)).request
        columns = [*fit([gate.headline(self._verdict(item), briefly=True)], 18)]
        columns += [*fit([Styled(item.ref, "strong" * is_open)], min(width // 3, 44)), Styled(" ")]
        by = fit([Styled(f" {item.author}", "muted")], width // 7)
        when = Styled(f"{age(item.time, self.session.clock()):>5}", "muted")
        return spread([*columns, Styled(item.subject, "muted")], [*by, when], width)

    def tabs(self) -> Sequence[str]:
        return ("Gate",)

    def detail(self, item: BranchesItem, tab: str) -> Blocks:
        if not isinstance(item, Branch):
            yield text("Every version of every skill, as it is checked out.")
            return
        yield text(Styled(item.ref, "strong"), f" into {item.base}", ", checked out" * item.checked_out)
        yield text(Styled(f"{item.commit[:7]}  {day(item.time)}  {item.author}  ", "muted"), item.subject)
        yield BLANK
        yield from gate.verdict(self._verdict(item), f"In its review, {self.shell.keymap.key('commit')}")

    def advice(self) -> Sequence[Part]:
        if isinstance(self.current, Branch):
            return [f"{self.shell.keymap.key('open')} reviews it. Your working tree stays as it is."]
        return ()

    def empty(self) -> Blocks:
        yield text(Styled("No branch waits to be merged.", "good strong"))
        yield text("To list a GitHub repository's pull requests here, those from forks too:")
        yield muted("  git fetch origin '+refs/pull/*/head:refs/remotes/origin/pr/*'")

    async def open(self) -> None:
        self.shell.loader.open_view(
            *_view(self.current) if isinstance(self.current, Branch) else (None, None)
        )
        self.back()
        await self.shell.perform("show_queue")

    def _verdict(self, branch: Branch) -> GateVerdict | None:
        """Asked only for the rows that are drawn."""
        return self.shell.loader.inquiries.verdict(self.session.client.viewing(*_view(branch)).request)


def _view(branch: Branch) -> tuple[str, str | None]:
    return branch.base, None if branch.checked_out else branch.ref
