"""Did the old version claim the class that a new exclusion names? If it did, something is given up.

Most new exclusions mark a boundary that the skill always had, and borrow the skill's own words to do it:
"backend service implementation" in a skill for frontend implementation. So shared words are not enough. The
words that tell the class apart must stand together, in a claim or in something that the body offered.
"""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache

from workbench.model.scope import Exclusion, Outline
from workbench.scope.document import Document
from workbench.scope.likeness import VAGUE, Terms, content, gist, ordered_content
from workbench.scope.offers import offered_lines

_ALTERNATIVE = re.compile(r",| (?:or|and) ")
_ADDED_IN_BRACKETS = re.compile(r"\((?:or|and|also|plus|including) ([^()]*)\)")
_PHRASE_END = re.compile(r"[,|:;—()]|\. | (?:or|and) (?=\S+$)")
# "Diagrams without C4" and "non-public records" name a subject only to stand outside it.
_COMPLEMENT = re.compile(
    r"(?i)\b(?:without|outside|other than|unrelated to|rather than|(?:do|does|is|are) not)\b(.*)"
)
_EXAMPLES = re.compile(r"\([^()]*\)")
_SENTENCE = re.compile(r"(?i)(?:the )?(?:user|task|request|you|is|only)\b")
_NOUN_PHRASE = re.compile(r"(?=\S+ \S)(?:\S+ )?(?P<noun>\w+s)(?: (?:of|in|on|with|from|that|over|under) |$)")
_JOINT_SUBJECT = re.compile(r" and (?:(?!that|which)\w+ ){1,3}are ")  # "the rate and the length are known"
_MEANS = re.compile(r" (?:through|via|using) `")
_GOES_WELL = re.compile(r"(?i) (?:works?|succeeds?|pass(?:es)?|(?:is|are) (?:fine|healthy|working))$")
_GOES_WRONG = re.compile(r"(?i)\b(?:fail(?:s|ed|ing)?|breaks?|broken)$")
_NON = re.compile(r"(?i)\bnon-(?=\w)")
_SHORT = 5  # telling terms
_SLACK = 2  # other terms that may stand among those of the class
_NEARLY_ALL = 0.75
_PASSING_MENTIONS = 3


def was_claimed(old: Outline, clause: Exclusion) -> bool:
    """By the claims alone."""
    if clause.kind == "precondition" and "only" not in clause.text.lower():
        return False  # it names what is still served, not what is turned away
    name = content(old.name or "")
    classes = _classes(clause.text, name)
    # "Scores to text — converting a printed score…" says more of the class after its dash.
    explained = content(clause.text.partition(";")[0].partition("—")[2]) - name - VAGUE
    if classes and _is_a_kind_of_an_item(clause.text, old, name):
        return True
    return any(
        _claim_has(claim.text, terms, name, is_handed_off=bool(clause.handoffs))
        or (len(explained & core) > 2 and 2 * len(terms & core) >= len(terms))
        for claim, core in ((claim, gist(claim.text).core) for claim in old.capabilities)
        for terms in classes
        if not terms.isdisjoint(gist(claim.text).all) and _could_take_from(claim.text, clause.text, name)
    )


def _could_take_from(offer: str, text: str, name: Terms) -> bool:
    """Could the class that `text` names take anything from a claim or a line with which it shares words?

    "Uploads work" takes nothing from "uploads fail", nor "setting the tempo through `trim`" from "trimming".
    """
    head = gist(text).head.strip()
    if _GOES_WELL.search(head) and _GOES_WRONG.search(gist(offer).head.strip()):
        return False
    means = _MEANS.search(head)
    aim = content(head[: means.start()]) - name - VAGUE if means else Terms()
    return not aim or not aim.isdisjoint(gist(offer).all)


class OldBody:
    """What a SKILL.md offered outside its claims: headings, tables, short items, lines now taken out."""

    def __init__(self, old: Document, new: Document) -> None:
        self._old, self._new, self._name = old, new, content(old.outline.name or "")

    def offered(self, clause: Exclusion) -> bool:
        classes = _classes(clause.text, self._name) if clause.kind != "precondition" else []
        return any(self._has(terms, clause) for terms in classes)

    def _has(self, terms: Terms, clause: Exclusion) -> bool:
        lines = [
            it for it in offered_lines(self._old, terms) if _could_take_from(it, clause.text, self._name)
        ]
        is_everywhere = len(terms) == 1 and len(lines) > _PASSING_MENTIONS  # background, not an offer
        is_an_item = (
            len(terms) > 1
            and not clause.handoffs
            and any(
                line.startswith(("- ", "* "))
                and len(content(line) - self._name - VAGUE) <= len(terms) + _SLACK
                for line in lines
            )
        )
        return is_an_item or any(
            terms <= phrase and len(phrase) <= len(terms) + _SLACK
            for line in lines
            if line not in self._standing or (line.startswith(("|", "#")) and not is_everywhere)
            for phrase in _phrases(line, self._name)
        )

    @cached_property
    def _standing(self) -> set[str]:
        return {line for part in self._new.parts for line in (f"# {part.title}", *part.text.split("\n"))}


def _classes(text: str, name: Terms) -> list[Terms]:
    """The telling terms of each class that `text` names. `name` has the terms of the skill's name."""
    head = _NON.sub("non", gist(text).head)
    if any(name & content(outside) for outside in _COMPLEMENT.findall(head)):
        return []
    head = _COMPLEMENT.sub("", head)
    pieces = [content(piece) for piece in _ALTERNATIVE.split(head)]
    is_a_list = all(len(piece) <= _SHORT for piece in pieces) and not (
        _SENTENCE.match(head) or _JOINT_SUBJECT.search(head)
    )
    found = (
        content(head),
        *(piece for piece in pieces if is_a_list and len(piece) > 1),
        *map(content, _ADDED_IN_BRACKETS.findall(text)),
    )
    return [terms for terms in dict.fromkeys(terms - name - VAGUE for terms in found) if terms]


def _is_a_kind_of_an_item(text: str, old: Outline, name: Terms) -> bool:
    """As "Lectures in French" is, where a claim lists "a lecture"."""
    phrase = _NOUN_PHRASE.match(gist(text).head)
    noun = content(phrase["noun"]) - name - VAGUE if phrase else Terms()
    having = (claim.text for claim in old.capabilities if noun and noun <= gist(claim.text).all)
    return any(
        noun == content(item) for claim in having for item in _PHRASE_END.split(_EXAMPLES.sub("", claim))
    )


def _claim_has(claim: str, terms: Terms, name: Terms, is_handed_off: bool) -> bool:
    core = gist(claim).core - name - VAGUE
    if len(terms) == 1:
        # One word in a long claim is mostly what the skill works with, and then a sibling is named for it.
        return (terms <= core and len(core) <= _SHORT) or (
            not is_handed_off and terms in _phrases(claim, name)
        )
    claim = _EXAMPLES.sub("", claim) if is_handed_off else claim
    is_a_kind_of_it = len(core) > 1 and core <= terms and len(terms - core) <= _SLACK + 1
    return is_a_kind_of_it or any(
        len(terms & window) >= _NEARLY_ALL * len(terms)
        for window in _windows(claim, name, len(terms) + _SLACK)
    )


def _windows(text: str, name: Terms, size: int) -> Iterator[Terms]:
    terms = [term for term in ordered_content(text) if term not in name and term not in VAGUE]
    return (Terms(terms[start : start + size]) for start in range(max(len(terms) - size, 0) + 1))


@lru_cache(maxsize=1024)
def _phrases(line: str, name: Terms) -> list[Terms]:
    return [content(phrase) - name - VAGUE for phrase in _PHRASE_END.split(line)]
