"""The files of a change as statements, and which of those the change touched."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from workbench.analysis.matching.inputs import ChangedText
from workbench.analysis.matching.passages.markdown import markdown_statements
from workbench.analysis.matching.passages.mention import search_key
from workbench.analysis.matching.passages.scripts import script_statements
from workbench.analysis.matching.passages.spoken import spoken
from workbench.analysis.matching.passages.statement import TextStatement

_PROSE_FILE = re.compile(r"^$|\.(?:md|mdx|markdown|txt|rst)$", re.IGNORECASE)
_TELLING = re.compile(r"[^\W_]+|[<>❌✅✗✓]")
_LIMITING_FRAMES = ("exclusion", "caveat", "prohibition", "requirement")
_LONGEST = 2000  # characters; a longer statement is data


class FileSide:
    """One file before or after the change."""

    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = path, text
        self.statements, self.identities = _read(text, is_prose=bool(_PROSE_FILE.search(path)))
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


class Touched:
    """The statements of some files that the other side of the change has nowhere, by their words."""

    def __init__(self, sides: Sequence[FileSide], others: Sequence[FileSide]) -> None:
        elsewhere = {identity for other in others for identity in other.identities}
        self._holders: defaultdict[str, list[Spot]] = defaultdict(list)
        for side in sides:
            side.changed = {number for number, each in enumerate(side.identities) if each not in elsewhere}
            for number in sorted(side.changed):
                for key in _keys(side.statements[max(0, number - 2) : number + 1]):
                    self._holders[key].append(Spot(side, number))

    def having(self, keys: Iterable[str]) -> Counter[Spot]:
        """How many of the keys each has, itself or in the text that it follows on from."""
        return Counter(spot for key in sorted(keys) for spot in self._holders.get(key, ()))


def compare(changed: Sequence[ChangedText]) -> tuple[Touched, Touched]:
    """What the change removed, and what it added."""
    olds = [FileSide(file.path, file.old) for file in changed]
    news = [FileSide(file.path, file.new) for file in changed]
    return Touched(olds, news), Touched(news, olds)


@lru_cache(maxsize=8)  # one version's new text is the next one's old
def _read(text: str, *, is_prose: bool) -> tuple[list[TextStatement], list[str]]:
    found = markdown_statements(text) if is_prose else script_statements(text)
    statements = [each for each in found if 0 < len(each.prose) <= _LONGEST]
    return statements, list(map(_identity, statements))


def _identity(statement: TextStatement) -> str:
    """The same for a statement that only moved or was reflowed, unless it moved into or out of a limit."""
    return " ".join([str(statement.frame in _LIMITING_FRAMES), *_TELLING.findall(statement.prose.lower())])


def _keys(row: Sequence[TextStatement]) -> set[str]:
    last = row[-1]
    texts = (last.context, *(each.prose for each in row if each.block == last.block or last.kind != "item"))
    return {search_key(word.term) for text in texts for word in spoken(text) if word.term}
