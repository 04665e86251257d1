"""The Diff tab: what the alert is about first, and then the whole change, file by file."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import PurePosixPath

from workbench.model.errors import Unreadable
from workbench.model.findings import Version
from workbench.model.history import FileChange
from workbench.model.review import GapReview
from workbench.text.phrases import counted
from workbench.tui.document import BLANK, Blocks, Paragraph, heading, muted, text
from workbench.tui.spans import Styled
from workbench.tui.views import gaps, history, leaks, suite
from workbench.tui.views.file_diff import GUTTER, FileDiff
from workbench.tui.views.notes import ChangedClause, anchors, changed_clauses, notes
from workbench.tui.views.topic import Topic
from workbench.tui.views.yardstick import TextOf

_SHORT_SUITE = 4  # more changed cases than this would push the text too far down


class ChangedFile:
    """It is read only when the reviewer has scrolled as far as it."""

    def __init__(self, name: str, change: FileChange, text_of: TextOf) -> None:
        self.name = name  # from the skill's folder
        self.change = change
        self.clauses: list[ChangedClause] = []
        self._text_of = text_of

    @cached_property
    def diff(self) -> FileDiff | Unreadable:
        try:
            return FileDiff(self._text_of(self.change.old), self._text_of(self.change.new), self.clauses)
        except Unreadable as reason:
            return reason

    def excerpts(self) -> Blocks:
        if isinstance(self.diff, FileDiff):
            yield from self.diff.excerpts()
        else:
            yield from _quoted(self.clauses)

    def whole(self, side_by_side: bool) -> Blocks:
        fate = "" if self.change.old and self.change.new else "new  " if self.change.new else "removed  "
        if isinstance(self.diff, FileDiff):
            yield heading(self.name, f"{fate}{self.diff.size}")
            yield from self.diff.whole(side_by_side)
        else:
            yield heading(self.name, f"{fate}not shown: {self.diff}")
            yield from _quoted(self.clauses * side_by_side)


def diff(topic: Topic, text_of: TextOf, side_by_side: bool) -> Blocks:
    version, clauses = topic.version, changed_clauses(topic)
    files, strays = _files(version, clauses, text_of)
    about_scope = any(clause.gaps for clause in clauses)
    suite_first = not about_scope and bool(topic.gaps_of("suite") or topic.gaps_of("progress") or not files)
    suite_last = (
        not suite_first and bool(files) and (side_by_side or len(version.suite_changes) > _SHORT_SUITE)
    )

    if version.previous_path not in (None, version.path):
        yield muted(f"Moved from {version.previous_path} to {version.path}")
    if version.pointed_to_by:
        yield text(f"Still pointed to by {', '.join(version.pointed_to_by)}")
    if not about_scope:
        yield from gaps.in_brief(topic, _unplaced(topic, clauses))
        yield from leaks.quoted_cases(topic)
    if suite_first:
        yield from suite.changes(topic, text_of)
    if strays or (clauses and not side_by_side):
        yield BLANK if about_scope or not topic.gaps else heading("Scope")
        for file in () if side_by_side else filter(lambda each: each.clauses, files):
            yield from [text(Styled(file.name, "accent"))] * (file.change.path != version.path)
            yield from file.excerpts()
        yield from _quoted(strays)
    if about_scope:
        yield from gaps.in_brief(topic, _unplaced(topic, clauses))
        yield from leaks.quoted_cases(topic)
        yield from history.narrowed_before(topic, most=3)
    if suite_last and version.suite_changes:
        yield suite.title(version, "listed at the end")
    elif not suite_first:
        yield from suite.changes(topic, text_of)
    yield from _whole_change(version, files, side_by_side)
    if suite_last:
        yield from suite.changes(topic, text_of)


def _whole_change(version: Version, files: Sequence[ChangedFile], side_by_side: bool) -> Blocks:
    folder = str(PurePosixPath(version.path).parent)
    yield heading("The whole change", f"{counted(len(files), 'file')} in {folder}")
    for file in files:
        yield from file.whole(side_by_side)


def _files(
    version: Version, clauses: Sequence[ChangedClause], text_of: TextOf
) -> tuple[list[ChangedFile], list[ChangedClause]]:
    """SKILL.md first, each with its clauses; and the clauses of files that did not change."""

    def name_of(path: str) -> str:
        """The same before and after a move."""
        whole = PurePosixPath(path or version.path)
        folders = (
            PurePosixPath(each).parent for each in (version.path, version.previous_path or version.path)
        )
        return next((str(whole.relative_to(each)) for each in folders if whole.is_relative_to(each)), path)

    changes = {name_of(change.path): change for change in version.files}
    if version.blob != version.previous_blob:
        main = FileChange(version.path, version.previous_blob, version.blob)
        changes = {name_of(""): main} | changes | {name_of(""): main}
    files = {name: ChangedFile(name, change, text_of) for name, change in changes.items()}
    strays: list[ChangedClause] = []
    for changed in clauses:
        file = files.get(name_of(changed.clause.path))
        is_there = file and (file.change.new if changed.is_new else file.change.old)
        (file.clauses if file and is_there else strays).append(changed)
    return list(files.values()), strays


def _quoted(clauses: Sequence[ChangedClause]) -> Blocks:
    """For a clause whose file is not at hand."""
    for changed in clauses:
        yield from anchors(changed.gaps)
        place = Styled(f"  {changed.clause.path}:{changed.clause.line}", "muted")
        lead = Styled(f"{changed.tag} ".rjust(GUTTER), "warn strong")
        yield Paragraph(
            [Styled(changed.clause.text, "exclusion" if changed.is_new else "removed_word"), place], [lead]
        )
        yield from notes(changed, GUTTER)


def _unplaced(topic: Topic, clauses: Sequence[ChangedClause]) -> list[GapReview]:
    """The gaps that no clause and no case shows beside itself."""
    groups = *(each.gaps for each in clauses), suite.gaps_by_change(topic).values(), topic.gaps_of("leak")
    placed = {review.gap.id for group in groups for review in group}
    return [review for review in topic.gaps if review.gap.id not in placed]
