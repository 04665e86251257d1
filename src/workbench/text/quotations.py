"""The words that an edit newly puts in quotation marks, in Markdown prose."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache
from itertools import accumulate, compress, count

from workbench.model.scope import Quotation
from workbench.text.words import bare_words

RUN = 6  # words in a row; shorter runs are shared by chance
SHORTEST = 5  # words; a quotation this short counts only as a whole

WORD = re.compile(r"[^\W_]+")

_SINGLE_MARK = re.compile(r"['‘’](?<!\w.(?=\w))")  # but not an apostrophe within a word
_QUOTED = re.compile(
    r"""
    (?=[`"“«'‘])  # lets the engine pass over ordinary characters quickly
    (?: ` [^`\n]*+ `  # code is matched only to be passed over
      | (?<!\w) " (?![\s,.;:)]) ( (?: [^"\n] | \n(?!\n) ){9,2000}+ ) "
      | [“«] ( [^“”«»]{9,2000}+ ) [”»]
      | (?<!\w) ['‘] (?=\w) ( (?: [^'’\n] | \n(?!\n) | (?<=\w)['’](?=\w) ){9,400}+ ) ['’]
    )
    """,
    re.VERBOSE,
)
_FENCE = re.compile(r"\n[ \t>]*+(`{3,}+(?![^\n]*`)|~{3,}+)")
_OPENS_A_BLOCK = re.compile(r"[ \t]*+(?:$|[-*] |\d{1,3}\. |\||#+ )")
_YAML_OPENING = re.compile(r"""(\n[\w-]+: +)["']""")
_REACH = 120  # characters on each side of a word, within which its run lies
_MOST_ANCHORS = 40
_WRAPPED = 3  # lines on each side of an edit, over which a quotation may run
_MOST = 500  # quotations from one edit


def new_quotations(old: str, new: str, moved: Set[str] = frozenset()) -> tuple[Quotation, ...]:
    """Each stretch of a quotation in `new` whose words `old` did not have in that order.

    Lines that are among `moved` came from another file, and are passed over.
    """
    quoted = [(offset, text) for offset, text in _quoted_near_edits(old, new, moved) if text not in old]
    if not quoted:
        return ()
    fences = _fence_edges(new)
    prose = [(offset, text) for offset, text in quoted if bisect(fences, offset) % 2 == 0][:_MOST]
    known = _spelling_near(old, [text for _, text in prose])
    return tuple(
        Quotation(" ".join(text[start:end].split()), new.count("\n", 0, offset + start) + 1)
        for offset, text in prose
        for start, end in _new_stretches(text, known)
    )


def spelling(text: str) -> str:
    """Lower-case words with a space on each side, so that `in` finds a run of whole words."""
    return f" {' '.join(bare_words(text))} "


def not_spelt_in(texts: Iterable[str], quotations: Sequence[Quotation]) -> tuple[Quotation, ...]:
    """Those whose words none of the texts has in that order."""
    known = _spelling_near("\n".join(texts), [each.text for each in quotations])
    return tuple(each for each in quotations if spelling(each.text) not in known)


def _spelling_near(old: str, quoted: list[str]) -> str:
    """The spelling of the parts of `old` that could hold a run of a quotation. All of it costs far more."""
    runs = map(bare_words, quoted)
    anchors = {
        max(row[at : at + RUN], key=len) for row in runs if row for at in range(max(1, len(row) - RUN + 1))
    }
    if len(anchors) > _MOST_ANCHORS or not all(map(str.isascii, anchors)):
        return spelling(old)
    lowered, spans = old.encode("ascii", "replace").lower(), []  # several times quicker than `str.lower`
    for anchor in map(str.encode, anchors):
        at = lowered.find(anchor)
        while at >= 0:
            spans.append((max(0, at - _REACH), at + _REACH))
            at = lowered.find(anchor, at + 1)
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        merged.append((merged.pop()[0] if merged and merged[-1][1] >= start else start, end))
    return "|".join(spelling(old[start:end]) for start, end in merged)


def _quoted_near_edits(old: str, new: str, moved: Set[str]) -> Iterator[tuple[int, str]]:
    (_, kept), (lines, distinct) = _lines(old), _lines(new)
    edited = set(filter(_has_a_mark, distinct - kept - moved))
    if not edited:
        return
    starts = list(accumulate(map(len, lines), initial=0))  # not counting the line breaks
    new, done = _without_yaml_marks(new), 0
    for number in compress(count(), map(edited.__contains__, lines)):
        first, stop = _wrapped_around(lines, number)
        for found in _QUOTED.finditer(new, max(starts[first] + first, done), starts[stop] + stop):
            done = found.end()
            if found.lastindex and found[0].count(" ") + found[0].count("\n") >= SHORTEST - 1:
                yield found.start(found.lastindex), found[found.lastindex].rstrip()


def _has_a_mark(line: str) -> bool:
    if '"' in line or "“" in line or "”" in line or "«" in line or "»" in line:
        return True
    return ("'" in line or "‘" in line or "’" in line) and _SINGLE_MARK.search(line) is not None


@lru_cache(maxsize=2)  # the new text of one edit is the old text of the next
def _lines(text: str) -> tuple[list[str], set[str]]:
    lines = text.split("\n")
    return lines, set(lines)


def _wrapped_around(lines: list[str], number: int) -> tuple[int, int]:
    """The range of nearby lines that are in one paragraph, item or row with this one."""
    first, stop = number, number + 1
    while first > max(0, number - _WRAPPED) and not _OPENS_A_BLOCK.match(lines[first]):
        first -= 1
    while stop < min(len(lines), number + 1 + _WRAPPED) and not _OPENS_A_BLOCK.match(lines[stop]):
        stop += 1
    return first, stop


def _without_yaml_marks(text: str) -> str:
    """The same length of text. The marks around a whole frontmatter value are YAML's, and quote nobody."""
    end = text.find("\n---", 3) if text.startswith("---\n") else -1
    return _YAML_OPENING.sub(r"\1 ", text[:end]).replace('\\"', ' "') + text[end:] if end > 0 else text


def _fence_edges(text: str) -> list[int]:
    """The offsets at which code blocks open and close, in turn."""
    edges, opener = [], ""
    for fence in _FENCE.finditer("\n" + text):
        if not opener or fence[1].startswith(opener):
            edges.append(fence.start())
            opener = "" if opener else fence[1]
    return edges


def _new_stretches(text: str, known: str) -> list[tuple[int, int]]:
    words = list(WORD.finditer(text))
    if len(words) < SHORTEST:
        return []
    length, spelt = min(RUN, len(words)), [word[0].lower() for word in words]
    stretches: list[tuple[int, int]] = []
    for number, (first, last) in enumerate(zip(words, words[length - 1 :], strict=False)):
        if f" {' '.join(spelt[number : number + length])} " not in known:
            start = stretches.pop()[0] if stretches and stretches[-1][1] > first.start() else first.start()
            stretches.append((start, last.end()))
    return stretches
