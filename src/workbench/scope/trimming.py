"""Claims that keep nearly all their words and cover less: one is qualified, or loses an item of its list."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from workbench.model.scope import Capability, Exclusion
from workbench.scope.document import Document
from workbench.scope.likeness import MOST_SEARCHES, VAGUE, Terms, content
from workbench.scope.offers import mentions, offered_lines
from workbench.text import lexicon
from workbench.text.lexicon import any_of

QUALIFIED = "claim-qualified"

_SHORT_QUALIFIER = 7  # words
_SHORT_ITEM = 4  # telling terms
_TOKEN = re.compile(r"read-only|[^\W_]+[#+]*|[,/&()]")
_RESTRICTS = re.compile(
    rf"""(?:but\ )?(?: {any_of(lexicon.RESTRICTIONS, lexicon.EXCEPTIONS)}
        | (?:that|which|if\ \w+|when\ \w+)\ already
        | (?:that|which|if\ (?:it|they))\ (?:has|have|is|are|contains?)
        | (?:up\ to|under|below|at\ most|(?:fewer|less|smaller|shorter|no\ more)\ than)\ \d+ )\b""",
    re.VERBOSE,
)
_PLATFORM = re.compile(
    r"(?i)\b(?:linux|macos|windows|wsl|ios|android|claude code|codex|copilot|cursor|gemini|opencode)\b"
)
_OPEN_ENDED = re.compile(
    r"(?i)\b(?:any|all|every|other|similar|such as|e\.g|etc|including|tested|cross-platform)\b"
)
_PLATFORM_KEYS = ("compatibility", "platforms", "metadata.platforms")


def qualified_claims(old: Document, new: Document) -> Iterator[Exclusion]:
    """From "scanned contracts" to "scanned contracts that already have a text layer"."""
    for was, now in _edited(old, new):
        before, after = _tokens(was.text), _tokens(now.text)
        added = _extra_run(after, before)
        if (
            added
            and len(content(was.text)) > 1
            and _restricts([it for it in after[added] if it not in "(),"])
        ):
            yield Exclusion(
                now.text, "precondition", now.line, now.start, now.end, rule=QUALIFIED, claimed=True
            )


def struck_items(old: Document, new: Document) -> Iterator[Capability]:
    """From "Read WAV, FLAC or MP3" to "Read WAV or FLAC". The item has the whole claim's place."""
    for was, now in _edited(old, new):
        before, after = _items(was.text), _items(now.text)
        gone = _extra_run([item.lower() for item in before], [item.lower() for item in after])
        if gone and gone.start > 0 and len(after) > 1:
            yield from (replace(was, text=item) for item in before[gone] if content(item) - VAGUE)


def vanished_items(old: Document, new: Document) -> list[Capability]:
    """Items of a rewritten description that the body taught, and whose words are gone from the whole file.

    One such item is more often a rewording than a loss.
    """
    before, after = (version.outline.description for version in (old, new))
    if before == after:
        return []
    name, described = content(old.outline.name or ""), content(after)
    found = []
    for claim in [it for it in old.outline.capabilities if it.text in before][:MOST_SEARCHES]:
        for item in map(str.strip, re.split(r"[,:;—()]", claim.text)[:MOST_SEARCHES]):
            terms = content(item) - name - VAGUE
            if 1 < len(terms) <= _SHORT_ITEM and 2 * len(terms - described) >= len(terms):
                absent = Terms(term for term in terms - described if not mentions(new, term))
                if 2 * len(absent) >= len(terms) and any(offered_lines(old, absent)):
                    found.append(replace(claim, text=item))
    return found if len(found) > 1 else []


def struck_platforms(old: Document, new: Document) -> Iterator[Capability]:
    """A list of systems or agents in the frontmatter that lost one. To drop the whole list limits nothing."""
    for key in _PLATFORM_KEYS:
        was, now = (old.fields or {}).get(key), (new.fields or {}).get(key)
        left = {name.lower() for name in _PLATFORM.findall(now.text)} if now else set()
        if was and now and left and not _OPEN_ENDED.search(now.text):
            names = {name.lower(): name for name in _PLATFORM.findall(was.text.lower().partition("not ")[0])}
            spelt = {name.lower(): name for name in _PLATFORM.findall(was.text)}
            if left <= spelt.keys():
                yield from (
                    Capability(spelt[it], was.line, was.start, was.end) for it in names if it not in left
                )


def _restricts(words: list[str]) -> bool:
    is_short = len(words) <= _SHORT_QUALIFIER
    return bool(_RESTRICTS.match(" ".join(words))) or (
        is_short and ("only" in words or words[:1] in (["no"], ["not"]))
    )


def _edited(old: Document, new: Document) -> Iterator[tuple[Capability, Capability]]:
    """Each claim that is gone, with each new one."""
    before, after = ({claim.text: claim for claim in it.outline.capabilities} for it in (old, new))
    gone = [claim for text, claim in before.items() if text not in after][:MOST_SEARCHES]
    fresh = [claim for text, claim in after.items() if text not in before][:MOST_SEARCHES]
    return ((was, now) for was in gone for now in fresh if was.text[:4].lower() == now.text[:4].lower())


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.lower())


def _items(text: str) -> list[str]:
    return [item for piece in re.split(r"[,()]|\b(?:or|and)\b", text) if (item := piece.strip())]


def _extra_run(longer: list[str], shorter: list[str]) -> slice | None:
    """The one stretch that `longer` has over `shorter`, if they differ in nothing else."""
    extra = len(longer) - len(shorter)
    start = next(
        (place for place, token in enumerate(shorter) if extra > 0 and token != longer[place]), len(shorter)
    )
    return slice(start, start + extra) if extra > 0 and longer[start + extra :] == shorter[start:] else None
