"""The items of an inline list, in masked lower-case text."""

import re

from workbench.scope.sentences import Span, split

_SEMICOLON = re.compile(r";| \| | • |\((?<!\S\()░{1,2}\) (?=\w)")
_BULLET = re.compile(r"(?<!\S)- ")
_COMMA = re.compile(r",(?= )| (?<=░\) )(?=(?:or|and) )")
_OR = re.compile(r" (?=n?or )")
_CONJUNCTION = re.compile(r"(?:and/or|n?or|and) ")
_ITEM_LEAD = re.compile(r"(?:(?:and/or|n?or|and) )?(?:not )?(?:(?:for|when|if|to|as) )?")
_REMARK = re.compile(
    r"(?:which|who|where|whose|because|since|so|but|even|including|such as|like|e\.g|i\.e|etc|especially"
    r"|unless|except|rather|instead|not(?! for)|no|with|without|then|it|they|that|this|these|those|use|see)"
    r"(?![\w-])"
)
_OPENS_A_LIST = re.compile(r"\b(?:such as|including|like|e\.g\.|even|without any)[ ,]|: | [—–] ")
_PREPOSITION = re.compile(r" (?:of|in|on|for|with|without|to|from|by|that|into|across|about) ")
_VERB = re.compile(r" (?:is|are|has|have|wants?|needs?) ")
_GERUND = re.compile(r"(?:(?:or|and) )?\w{2,30}ing\b")
_OPENER = re.compile(r"(?P<gerund>\w{2,30}ing )|(?P<article>(?:an?|the) )|(?P<link>(?:for|when|if|as) )")
_LONGEST_INNER_LIST = 10


def list_items(masked: str, span: Span) -> list[Span]:
    """The items of "a, b (x, y), or c". Bullets and semicolons, where there are any, outrank commas."""
    bulleted = masked[span[0] : span[1]].lstrip().startswith("- ")
    items = split(_BULLET if bulleted else _SEMICOLON, masked, span)
    if len(items) == 1:
        items = _comma_items(masked, items[0])
    if len(items) == 1 and ", or " not in masked[items[0][0] : items[0][1]]:
        items = _alternatives(masked, items[0])
    return [item for start, end in items if (item := _without_lead(masked, start, end))[0] < item[1]]


def _comma_items(masked: str, span: Span) -> list[Span]:
    pieces = split(_COMMA, masked, span)
    if len(pieces) == 2 and _is_adjective_pair(*(masked[start:end] for start, end in pieces)):
        return [span]
    if len(pieces) == 2 and _is_one_subject(*(masked[start:end] for start, end in pieces)):
        return [span]
    if pieces and masked.endswith(" to", 0, span[0] - 1) and masked[pieces[0][0] : pieces[0][1]].isalpha():
        return [span]  # "to edit, merge, or split takes"
    items: list[Span] = []
    previous, inner_list = "", False
    texts = [masked[start:end] for start, end in pieces]
    for number, (start, end) in enumerate(pieces):
        piece, ahead = texts[number], texts[number : number + _LONGEST_INNER_LIST]
        is_last = bool(_CONJUNCTION.match(piece))
        inner_list = inner_list or _shares_a_head(previous, ahead, is_first=number == 1)
        inner_list = inner_list and not _is_fresh(previous, piece)
        if items and (inner_list or _REMARK.match(piece) or _shares_an_object(previous, ahead)):
            items[-1] = (items[-1][0], end)
            inner_list = inner_list and not is_last
        else:
            items.append((start, end))
            inner_list = is_last  # the outer list has ended, so further commas belong to its last item
        inner_list = inner_list or bool(_OPENS_A_LIST.search(piece))
        previous = piece
    return items


def _is_adjective_pair(first: str, second: str) -> bool:
    """As in "small, one-off scripts"."""
    return (
        first.isalpha()
        and not first.endswith(("s", "ing"))
        and second.count(" ") > 0
        and not _CONJUNCTION.match(second)
    )


def _is_one_subject(first: str, second: str) -> bool:
    """As in "the format (WAV, MP3) and the rate are known"."""
    return second.startswith("and ") and " are " in second and not _VERB.search(first)


def _to_the_conjunction(pieces: list[str]) -> list[str]:
    """The pieces up to the one that opens with "and" or "or", less that word. Empty if none does."""
    for number, piece in enumerate(pieces):
        if conjunction := _CONJUNCTION.match(piece):
            return [*pieces[:number], piece[conjunction.end() :]]
    return []


def _shares_an_object(previous: str, ahead: list[str]) -> bool:
    """As in "adding, renaming, or removing tags"."""
    if not _GERUND.fullmatch(previous) or " " in previous:
        return False
    *verbs, last = _to_the_conjunction(ahead) or ahead[:1]
    return all(map(_GERUND.fullmatch, verbs)) and " " in last and bool(_GERUND.match(last))


def _shares_a_head(previous: str, ahead: list[str], is_first: bool) -> bool:
    """As in "conversion of audio, video, or subtitles". An activity among them is an item of its own."""
    closed = _to_the_conjunction(ahead)
    rest = closed or ahead
    if " " in ahead[0] or any(map(_GERUND.match, rest[:-1] or rest)):
        return False
    if _PREPOSITION.search(previous) or _VERB.search(previous):
        return bool(closed) or not any(" " in piece for piece in rest)
    return (
        bool(closed)
        and is_first
        and " " in previous
        and bool(_GERUND.match(previous))
        and not _GERUND.match(rest[-1])
    )


def _is_fresh(previous: str, piece: str) -> bool:
    """After a closing aside, or with a lead of its own, a piece is an item whatever came before."""
    return previous.endswith(")") or piece.startswith(("for ", "or for ", "when ", "or when "))


def _alternatives(masked: str, span: Span) -> list[Span]:
    """The halves of "A or B" are two items only when each could stand alone."""
    halves = split(_OR, masked, span)
    if len(halves) < 2:
        return [span]
    halves = [halves[0], (halves[1][0], span[1])]
    left, right = (masked[start:end] for start, end in halves)
    right = right.partition(" ")[2]
    if _OPENS_A_LIST.search(left) or " " not in right or (" " not in left and not right.startswith("for ")):
        return [span]
    first, second = (match and match.lastgroup for match in map(_OPENER.match, (left, right)))
    alike = first == second and bool(_VERB.search(left)) == bool(_VERB.search(right))
    is_simple = not _PREPOSITION.search(left)  # or the second half may be the preposition's object
    two = (alike and (first or is_simple)) or second == "link" or (second == "gerund" and is_simple)
    return halves if two else [span]


def _without_lead(masked: str, start: int, end: int) -> Span:
    lead = _ITEM_LEAD.match(masked, start, end)
    return (lead.end() if lead else start), end
