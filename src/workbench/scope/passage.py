"""Running text that remembers where in the file each character came from."""

import re
from bisect import bisect_right
from collections.abc import Callable

from msgspec import Struct


class Passage(Struct, frozen=True):
    """`text` is its source with some stretches replaced: markup, escapes, line breaks.

    From `marks[i]` onwards the text runs in step with its source from `places[i]`. The source is `parent`,
    or the raw text when there is none.
    """

    text: str
    marks: tuple[int, ...] = (0,)
    places: tuple[int, ...] = (0,)
    parent: "Passage | None" = None

    def locate(self, start: int, end: int) -> tuple[int, int]:
        """Where the non-empty `text[start:end]` stands in the raw text."""
        span = self._place(start), self._place(end - 1) + 1
        return self.parent.locate(*span) if self.parent else span

    def rewrite(self, pattern: re.Pattern[str], replace: Callable[[re.Match[str]], str]) -> "Passage":
        """Like `pattern.sub`. No replacement may be longer than what it replaces."""
        parts, marks, places = [], [0], [0]
        done = length = 0
        for match in pattern.finditer(self.text):
            parts += [self.text[done : match.start()], replacement := replace(match)]
            length += match.start() - done + len(replacement)
            done = match.end()
            marks.append(length)
            places.append(done)
        if not parts:
            return self
        return Passage("".join(parts) + self.text[done:], tuple(marks), tuple(places), self)

    def _place(self, position: int) -> int:
        index = bisect_right(self.marks, position) - 1
        return self.places[index] + position - self.marks[index]


def excerpt(raw: str, start: int, end: int) -> Passage:
    return Passage(raw[start:end], places=(start,))


_LABEL_LINE = r"\n[\ >]{0,8}(?=\*\*[A-Z][^*\n]{1,40}(?::\*\*|\*\*:)|[❌✅])"
# Every choice opens with one plain character, so that a search can leap from one such character to the next.
# That is why looking behind comes second, and the group that names a choice comes last.
_MARKUP = re.compile(
    rf"""
      `[^`\n]{{1,200}}` (?P<code>)
    | {_LABEL_LINE} (?P<label>) | \ \ ?{_LABEL_LINE} (?P<label_after_spaces>)
    | \n[\s>]*+ (?P<line>) | \ \s[\s>]*+ (?P<spaces>) | \t\s[\s>]*+ (?P<tab>) | <br\ ?/?> (?P<br>)
    | \[(?=[^\[\]\n]{{1,200}}\]\() | \]\([^()\s]{{0,500}}\)  # around a link's text
    | \*\*++ | __(?<!\w__) | __(?!\w) | \*(?<![\w./]\*)(?=\w) | \*(?<=\w\*)(?![\w./])  # emphasis
    | </?(?:b|i|em|strong|summary)> | \\(?=[|*_])
    """,
    re.VERBOSE,
)
_BLANKS: dict[str | None, str] = {
    **dict.fromkeys(("label", "label_after_spaces"), "\n"),
    **dict.fromkeys(("line", "spaces", "tab", "br"), " "),
}
_SIBLING_LINK = re.compile(r"\[`?([\w:-]{1,64})`?\]\([^()\s]{0,200}SKILL\.md[^()\s]{0,200}\)")


def plain_text(markdown: str) -> str:
    return without_markup(Passage(markdown)).text.strip()


def without_markup(passage: Passage) -> Passage:
    """Plain prose. Code keeps its backticks, and a link to another skill becomes its name in backticks.

    A line break stays only before a bold label or a tick or cross, where it ends a sentence.
    """
    if "SKILL.md" in passage.text:
        passage = passage.rewrite(_SIBLING_LINK, lambda link: f"`{link[1]}`")
    return passage.rewrite(
        _MARKUP, lambda it: it[0] if it.lastgroup == "code" else _BLANKS.get(it.lastgroup, "")
    )
