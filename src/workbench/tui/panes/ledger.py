"""Every record with the state of its signature, under the roll-up of the library."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Literal

from workbench.model.errors import Problem
from workbench.model.evals import Source
from workbench.model.oversight import Rollup
from workbench.model.records import ANSWERS, DECISIONS
from workbench.model.review import LedgerEntry
from workbench.review import codec
from workbench.review.search import gist, marks, search
from workbench.service.review.desk import Desk
from workbench.service.review.reviewers import trusted_keys
from workbench.text.phrases import counted
from workbench.text.safe import excerpt
from workbench.tui.document import BLANK, Blocks, muted, text
from workbench.tui.panes.base import Pane
from workbench.tui.spans import Line, Part, Styled, fit, spread
from workbench.tui.views import ledger

ROLL_UP: Literal["roll-up"] = "roll-up"
Item = Literal["roll-up"] | Problem | LedgerEntry

_ROOMY = 70  # a row this wide has room for the date and the first words

_FILTERS: dict[str, Callable[[LedgerEntry], bool]] = {
    "every record": lambda entry: True,
    "uncommitted": lambda entry: not entry.committed,
    "stale": lambda entry: entry.stale,
    "revoked": lambda entry: entry.revoked_by is not None,
    "faulty": lambda entry: not entry.sound,
    "decisions": lambda entry: bool(entry.record and entry.record.kind in DECISIONS),
    "answers": lambda entry: bool(entry.record and entry.record.kind in ANSWERS),
}


class LedgerPane(Pane[Item]):
    VIEWS = tuple(_FILTERS)
    HINTS = ("search", "filter", "verdict", "revoke", "read_on", "next_tab", "zoom", "copy", "quit")

    _rollup: Rollup | None = None
    _rolled_up: Desk | None = None

    def items(self) -> Sequence[Item]:
        review = self.session.findings.review
        if review is None:
            return ()
        entries = list(filter(_FILTERS[self.view], reversed(review.entries)))
        if self.search or self.view != self.VIEWS[0]:
            return search(entries, self.search)
        listed = {entry.path for entry in entries if not entry.sound}
        return [ROLL_UP, *(each for each in review.problems if each.path not in listed), *entries]

    def reload(self) -> None:
        desk = self.session.findings.desk
        if desk and desk is not self._rolled_up:
            self._rolled_up = desk
            self.run_worker(self._roll_up(desk), exclusive=True)
        super().reload()

    def key(self, item: Item) -> str:
        return item.id if isinstance(item, LedgerEntry) else item.path if isinstance(item, Problem) else item

    @property
    def record(self) -> str | None:
        return self.current.id if isinstance(self.current, LedgerEntry) else None

    def row(self, item: Item, width: int) -> Line:
        if isinstance(item, Problem):
            return [Styled(f"! {item.message}", "bad"), Styled(f"  {item.path}", "muted")]
        if not isinstance(item, LedgerEntry):
            return spread(
                [Styled("Library roll-up", "strong")],
                [Styled("coverage, blockers and reviewers", "muted")],
                width,
            )
        flags = ", ".join(marks(item))
        state = Styled(f" {flags}", "warn" if item.sound else "bad") if flags else Styled(" good", "good")
        record = item.record
        if record is None:
            return spread([item.short_id], [state], width)
        roomy = width >= _ROOMY
        left: list[Part] = [Styled(f"{record.time[:10] if roomy else record.time[5:10]} ", "muted")]
        left += [
            *fit([record.kind], 9),
            *fit([Styled(record.signer, "accent")], width // 6),
            " ",
            Styled(record.about.skill if record.about else "", "strong"),
        ]
        return spread([*left, Styled(f"  {excerpt(gist(item), width)}" * roomy, "muted")], [state], width)

    def hints(self) -> Sequence[str]:
        return (
            ("add_reviewer", "remove_reviewer", "next_tab", "search")
            if self.current == ROLL_UP
            else self.HINTS
        )

    def tabs(self) -> Sequence[str]:
        if isinstance(self.current, LedgerEntry):
            return "Record", "Exact bytes"
        return ("Problem",) if isinstance(self.current, Problem) else ("Roll-up", "Reviewers")

    def detail(self, item: Item, tab: str) -> Blocks:
        if isinstance(item, LedgerEntry):
            exact = item.record if tab == "Exact bytes" else None
            yield from ledger.exact(codec.encode(exact)) if exact else ledger.entry_in_full(item)
        elif isinstance(item, Problem):
            yield text(Styled(item.path, "strong"), Styled(f": {item.message}.", "bad"))
            yield BLANK
            yield muted("The gate cannot verify until this is mended. `workbench verify` lists every fault.")
        elif tab == "Reviewers":
            yield from ledger.reviewers(trusted_keys(self.session.client.library))
        elif self._rollup:
            yield from ledger.roll_up(self._rollup)
        else:
            yield muted("Adding up the library…")

    def advice(self) -> Sequence[Part]:
        review = self.session.findings.review
        if review is None:
            return ()
        if review.problems:
            return [Styled(f"The ledger has {counted(len(review.problems), 'problem')}.", "bad")]
        if count := len(review.uncommitted):
            return [Styled(f"{self.shell.keymap.key('commit')} commits {counted(count, 'record')}.", "warn")]
        if review.entries:
            return [f"{counted(len(review.entries), 'record')}, all committed."]
        return [f"No records yet. {self.shell.keymap.key('ack')} on an alert writes the first."]

    def source(self) -> Source | None:
        return Source(self.current.path) if isinstance(self.current, Problem) else None

    def empty(self) -> Blocks:
        yield text(Styled("The ledger cannot be read.", "bad strong"))
        yield muted("`workbench doctor` says why.")

    async def _roll_up(self, desk: Desk) -> None:
        self._rollup = await asyncio.to_thread(desk.rollup)  # seconds, in a very large library
        self.show_detail(keep_place=True)
