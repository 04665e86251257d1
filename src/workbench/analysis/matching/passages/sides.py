"""A change as the statements that it adds, removes and rewrites."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from workbench.analysis.matching.inputs import ChangedText
from workbench.analysis.matching.passages.markdown import markdown_statements
from workbench.analysis.matching.passages.scripts import script_statements
from workbench.analysis.matching.passages.statement import TextStatement
from workbench.text import lexicon
from workbench.text.lexicon import any_of

_PROSE_FILE = re.compile(r"^$|\.(?:md|mdx|markdown|txt|rst)$|(?:^|/)changelog$", re.IGNORECASE)
_TELLING = re.compile(r"[^\W_]+|[<>❌✅✗✓]")
_SETS_APART = re.compile(
    rf"\b(?:t|{any_of(lexicon.NEGATIONS, lexicon.RESTRICTIONS, lexicon.EXCEPTIONS)})\b|[❌✗]"
)
_LIMITING_FRAMES = ("exclusion", "caveat", "prohibition", "requirement")
_LONGEST = 2000  # characters; a longer statement is data
_NEARBY = 2  # statements
_FARTHEST_REWRITE = 20  # statements, from the place of the old one
_SAME_STATEMENT = 55  # of 100: how alike a statement is to its rewritten self


class FileSide:
    """One file before or after the change."""

    def __init__(self, path: str, text: str) -> None:
        self.path, self.text, self.is_prose = path, text, bool(_PROSE_FILE.search(path))
        self.statements, self.identities = _read(text, is_prose=self.is_prose)
        self.changed: set[int] = set()


class Spot(NamedTuple):
    """One statement of a file."""

    side: FileSide
    number: int

    @property
    def statement(self) -> TextStatement:
        return self.side.statements[self.number]

    def located(self) -> tuple[str, int, int, int]:
        """Its text as written, line, start and end."""
        text, start, end = self.side.text, self.statement.start, self.statement.end
        return " ".join(text[start:end].split()), text.count("\n", 0, start) + 1, start, end

    def subjects(self) -> list[str]:
        """The texts that may say what it is about: what stands over it, and what it follows on from."""
        earlier = self.side.statements[max(0, self.number - _NEARBY) : self.number]
        return [self.statement.context, *(it.prose for it in earlier if it.block == self.statement.block)]

    def leads_in(self) -> bool:
        """It is a heading, or words such as "Not for:", and what it speaks of comes next."""
        following = self.side.statements[self.number + 1 : self.number + 2]
        return self.statement.kind == "heading" or any(
            each.kind == "item" and each.context.startswith(self.statement.prose) for each in following
        )

    def neighbours(self) -> dict[int, TextStatement]:
        """The changed statements around it in its section, by how far on they are."""
        offsets = (at for at in range(-_NEARBY, _NEARBY + 1) if at and self.number + at in self.side.changed)
        around = {at: self.side.statements[self.number + at] for at in offsets}
        return {at: other for at, other in around.items() if other.section == self.statement.section}


class Alteration(NamedTuple):
    """One side is None for a statement that is wholly new, or gone."""

    old: Spot | None
    new: Spot | None

    def only_reorders(self) -> bool:
        """Where there is a "not" or an "only", the order of words is their meaning."""
        if not (self.old and self.new):
            return False
        old, new = (spot.side.identities[spot.number] for spot in (self.old, self.new))
        return sorted(old.split()) == sorted(new.split()) and not _SETS_APART.search(new)

    def texts(self) -> list[str]:
        """All in which it may speak of a case."""
        return [spot.statement.prose for spot in self if spot] + (self.new.subjects() if self.new else [])


def alterations(changed: Sequence[ChangedText]) -> list[Alteration]:
    """A statement that was only moved or reflowed, between files too, is not among them."""
    olds = [FileSide(file.path, file.old) for file in changed]
    news = [FileSide(file.path, file.new) for file in changed]
    for sides, others in ((olds, news), (news, olds)):
        elsewhere = {identity for other in others for identity in other.identities}
        for side in sides:
            side.changed = {number for number, each in enumerate(side.identities) if each not in elsewhere}
    return [each for old, new in zip(olds, news, strict=True) for each in _paired(old, new)]


def _paired(old: FileSide, new: FileSide) -> Iterator[Alteration]:
    unpaired = set(new.changed)
    for edit in Levenshtein.opcodes(old.identities, new.identities):
        is_alone = edit.tag == "replace" and edit.src_end - edit.src_start == 1
        for number in sorted(old.changed.intersection(range(edit.src_start, edit.src_end))):
            place = min(edit.dest_start + number - edit.src_start, edit.dest_end)
            is_limited = _is_limited(old.statements[number])
            near = range(place - _FARTHEST_REWRITE, place + _FARTHEST_REWRITE)
            alike_in_frame = (
                at for at in near if at in unpaired and _is_limited(new.statements[at]) == is_limited
            )
            choices = {at: new.statements[at].prose for at in alike_in_frame}
            alike = process.extractOne(
                old.statements[number].prose,
                choices,
                scorer=fuzz.token_set_ratio,
                score_cutoff=_SAME_STATEMENT,
            )
            if alike or (is_alone and place in choices):
                place = alike[2] if alike else place
                unpaired.remove(place)
                yield Alteration(Spot(old, number), Spot(new, place))
            else:
                yield Alteration(Spot(old, number), None)
    yield from (Alteration(None, Spot(new, number)) for number in sorted(unpaired))


@lru_cache(maxsize=8)  # one version's new text is the next one's old
def _read(text: str, *, is_prose: bool) -> tuple[list[TextStatement], list[str]]:
    found = markdown_statements(text) if is_prose else script_statements(text)
    statements = [each for each in found if 0 < len(each.prose) <= _LONGEST]
    return statements, list(map(_identity, statements))


def _is_limited(statement: TextStatement) -> bool:
    return statement.frame in _LIMITING_FRAMES


def _identity(statement: TextStatement) -> str:
    """The same for a statement that only moved or was reflowed, unless it moved into or out of a limit."""
    return " ".join([str(_is_limited(statement)), *_TELLING.findall(statement.prose.lower())])
