"""The words that an edit newly puts in quotation marks, in Markdown prose."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate

from workbench.model.scope import Quotation

RUN = 6  # words in a row; shorter runs are shared by chance
SHORTEST = 5  # words; a quotation this short counts only as a whole

WORD = re.compile(r"[^\W_]+")

_MARK = re.compile(r"[\"“”«»]|['‘’](?:(?<!\w.)|(?!\w))")  # but not an apostrophe within a word
_QUOTED = re.compile(
    r"""
      ` [^`\n]*+ `  # code is matched only to be passed over
    | (?<!\w) " (?![\s,.;:)]) ( (?: [^"\n] | \n(?!\n) ){9,2000}+ ) "
    | [“«] ( [^“”«»]{9,2000}+ ) [”»]
    | (?<!\w) ['‘] (?=\w) ( (?: [^'’\n] | \n(?!\n) | (?<=\w)['’](?=\w) ){9,400}+ ) ['’]
    """,
    re.VERBOSE,
)
_FENCE = re.compile(r"^[ \t>]*+(`{3,}+(?![^\n]*`)|~{3,}+)", re.MULTILINE)
# The marks around a whole frontmatter value are YAML's, and quote nobody.
_YAML_OPENING = re.compile(r"""^([\w-]+: +)["']""", re.MULTILINE)
_REACH = 120  # characters on each side of a word, within which its run lies
_MOST_ANCHORS = 40
_MOST = 500  # quotations from one edit


def new_quotations(old: str, new: str) -> tuple[Quotation, ...]:
    """Each stretch of a quotation in `new` whose words `old` did not have in that order."""
    quoted = [(offset, text) for offset, text in _quoted_near_edits(old, new) if text not in old]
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
    return f" {' '.join(WORD.findall(text.lower()))} "


def _spelling_near(old: str, quoted: list[str]) -> str:
    """The spelling of the parts of `old` that could hold a run of a quotation. All of it costs far more."""
    lowered, spans = old.lower(), []
    runs = (WORD.findall(text.lower()) for text in quoted)
    anchors = {
        max(row[at : at + RUN], key=len) for row in runs if row for at in range(max(1, len(row) - RUN + 1))
    }
    if len(anchors) > _MOST_ANCHORS:
        return spelling(old)
    for anchor in anchors:
        at = lowered.find(anchor)
        while at >= 0:
            spans.append((max(0, at - _REACH), at + _REACH))
            at = lowered.find(anchor, at + 1)
    merged: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        merged.append((merged.pop()[0] if merged and merged[-1][1] >= start else start, end))
    return "|".join(spelling(lowered[start:end]) for start, end in merged)


def _quoted_near_edits(old: str, new: str) -> Iterator[tuple[int, str]]:
    lines, kept = new.split("\n"), set(old.split("\n"))
    edited = [number for number, line in enumerate(lines) if line not in kept and _MARK.search(line)]
    if not edited:
        return
    if new.startswith("---\n") and (end := new.find("\n---", 3)) > 0:
        new = _YAML_OPENING.sub(r"\1 ", new[:end]).replace('\\"', ' "') + new[end:]
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    done = 0
    for number in edited:
        # A wrapped quotation may open a few lines before the edit, and close a few after it.
        start, end = starts[max(0, number - 3)], starts[min(len(lines), number + 4)]
        for found in _QUOTED.finditer(new, max(start, done), end):
            done = found.end()
            if found.lastindex and found[0].count(" ") + found[0].count("\n") >= SHORTEST - 1:
                yield found.start(found.lastindex), found[found.lastindex].rstrip()


def _fence_edges(text: str) -> list[int]:
    """The offsets at which code blocks open and close, in turn."""
    edges, opener = [], ""
    for fence in _FENCE.finditer(text):
        if not opener or fence[1].startswith(opener):
            edges.append(fence.start())
            opener = "" if opener else fence[1]
    return edges


def _new_stretches(text: str, known: str) -> list[tuple[int, int]]:
    words = list(WORD.finditer(text))
    if len(words) < SHORTEST:
        return []
    length = min(RUN, len(words))
    stretches: list[tuple[int, int]] = []
    for first, last in zip(words, words[length - 1 :], strict=False):
        if spelling(text[first.start() : last.end()]) not in known:
            start = stretches.pop()[0] if stretches and stretches[-1][1] > first.start() else first.start()
            stretches.append((start, last.end()))
    return stretches
