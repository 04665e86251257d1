"""Which statements of a file give one case up."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache

from workbench.analysis.matching.passages import limits
from workbench.analysis.matching.passages.balance import WEIGHT_STEPS, Weigh, level_signs, wording_signs
from workbench.analysis.matching.passages.harmless import CLAIM, NOTICE
from workbench.analysis.matching.passages.implied import (
    ASSUMED_AWAY,
    FAINT,
    LISTED,
    UNEXPLAINED,
    Limit,
    framed,
    unexplained,
)
from workbench.analysis.matching.passages.mention import CLEAR, CaseMention, CaseWords
from workbench.analysis.matching.passages.notation import CODE, spelled_out
from workbench.analysis.matching.passages.parts import phrases
from workbench.analysis.matching.passages.remedies import gives_remedy
from workbench.analysis.matching.passages.statement import TextStatement
from workbench.scope.sentences import mask, split
from workbench.text import lexicon
from workbench.text.lexicon import any_of

WEIGHED = "weighed as a limit"

_COMMON = 0.5  # a mention that is enough for any limit which names nothing else
_OUTRIGHT = 1.5  # a mention that leaves no doubt, in a statement with at most one other telling word
_NEARBY = 4  # statements

_CLAUSE_END = re.compile(
    r"""; | ,[ ](?:and|but(?![ ](?:only|not)\b)|while|whereas|though|although|however,?|since|as)[ ]
        | [ ]because[ ] | ^(?:Unlike|Like|As[ ]with)[ ][^,]*,""",
    re.VERBOSE,
)
_REFERS_BACK = phrases("they|them|these|those|such|it ; that|this case|kind ; ^ this|that is|will")
_OTHERWISE = phrases("^ otherwise|else|if_not ; ^ if it|there|they is|are|do|does|has|have not|none $")
_CONDITIONAL = phrases("if|when|should|once|after|where|last_resort")
_OF_A_TOOL = phrases(f"^ the? {CODE}")
_SETTING = re.compile(r"(?:In|On|Within|Inside) ")
_MARKED_WRONG = re.compile(rf"^{any_of(lexicon.CROSSES)}")
_HYPHENATED = re.compile(r"[a-z]+(?:-[a-z]+)+")
_NAMED = re.compile(
    rf"""(?: \b(?:{any_of(lexicon.POINTING_VERBS)}|to|by) | {any_of(lexicon.ARROWS)} ) [ ]? (?:the[ ])?
        (`?) /? ([a-z]\w*(?:-\w+)*) \1 (?= [ ]instead | \W*$ | [ ]for[ ] | [ ]skill )""",
    re.IGNORECASE | re.VERBOSE,
)


class CaseReading:
    """One file as it bears on one case. `changed` numbers the statements that the edit touched."""

    def __init__(
        self,
        statements: Sequence[TextStatement],
        changed: Collection[int],
        case: CaseWords,
        siblings: Collection[str],
        weigh: Weigh,
    ) -> None:
        self._statements, self._changed, self._siblings = statements, changed, siblings
        self._mention, self._weigh = case.mention, weigh
        self._is_remedy = cache(self._gives_remedy)

    def limit(self, number: int, handled: bool, needed: float) -> Limit | None:
        """How the statement gives the case up.

        `handled` says that the change handles the case somewhere. A limit that no rule finds must have odds
        above `needed`.
        """
        found = max(self._limits(number), key=lambda limit: limit.firm, default=None)
        own, subject = self._mention(self._statements[number].prose), self._subject(number)
        about = max(own, subject, key=lambda mention: max(mention.shared, mention.contrary))
        is_a_notice = not (found and found.firm) and NOTICE.search(own.marked)
        if is_a_notice or (found is None and not self._is_in_doubt(number)):
            return None
        limit = found or Limit(WEIGHED, about)
        remedies = handled, self._is_remedy(number), self._remedy_beside(number, limit)
        fallback = self._is_fallback(number, any(remedies))
        stands = bool(found) and not fallback and (limit.firm or not any(remedies))
        signs = [
            f"rule {limit.rule}",
            f"verdict {'limit' if stands else 'answered' if found else 'none'}",
            f"remedy {''.join(map('{:d}'.format, remedies))} {bool(found):d}",
            *(name for name, holds in (("fallback", fallback), ("firm", limit.firm)) if holds),
            *self._signs(number, own, subject),
        ]
        is_plain = stands and (
            own.is_square or (own.weight >= _OUTRIGHT and own.strangers <= 1) or limit.rule == LISTED
        )
        return limit if self._weigh(signs) > (0 if stands else needed) or is_plain else None

    def speaks_of_it(self, number: int) -> bool:
        mentions = self._mention(self._statements[number].prose), self._subject(number)
        return any(max(mention.shared, mention.contrary) >= _COMMON for mention in mentions)

    def _is_in_doubt(self, number: int) -> bool:
        """Under "Out of scope" the only question is which cases it names, and the matcher answers that."""
        statement = self._statements[number]
        is_a_claim = CLAIM.search(self._mention(statement.prose).marked)
        return self.speaks_of_it(number) and statement.frame != "exclusion" and not is_a_claim

    def _signs(self, number: int, own: CaseMention, subject: CaseMention) -> Iterator[str]:
        statement = self._statements[number]
        yield from ("always", f"kind {statement.kind}", f"frame {statement.frame} {statement.kind}")
        yield from ["square"] * own.is_square
        for label, value in (("named", own.weight), ("shared", own.shared), ("contrary", own.contrary)):
            yield from level_signs(label, value, WEIGHT_STEPS)
        yield from level_signs("subject", subject.weight, WEIGHT_STEPS)
        yield from level_signs("strangers", own.strangers, (1, 2, 4, 7))
        yield from wording_signs("says", own.marked)
        yield from wording_signs("under", self._mention(statement.context).marked)
        near = set(self._near(number))
        for label, other in (("before", number - 1), ("after", number + 1)):
            if other in near:
                yield f"{label} {'remedy' if self._is_remedy(other) else 'other'}"
        if number + 1 in near:
            yield from wording_signs("then", self._mention(self._statements[number + 1].prose).marked)

    def handles(self, number: int) -> bool:
        """The statement speaks of the case, and says what to do about it."""
        return self._subject(number).weight >= CLEAR and self._is_remedy(number)

    def _is_fallback(self, number: int, handled: bool) -> bool:
        """It gives up only for want of a tool, or after trying."""
        statement = self._statements[number]
        text = spelled_out(statement.prose)
        if statement.kind != "guard":
            if not (opening := _CONDITIONAL.search(text)):
                return False
            text = text[: opening.end()].rpartition(", ")[2] + text[opening.end() :].partition(", ")[0]
        earlier = (other for other in self._near(number) if other < number)
        tried = statement.kind == "guard" and any(map(self.handles, earlier))
        return bool(
            limits.TOOL_MISSING.search(text)
            or limits.HAVING_TRIED.search(text)
            or (handled and (tried or limits.AFTER_TRYING.search(text)))
        )

    def _near(self, number: int) -> Iterator[int]:
        """The other changed statements around this one, in its section."""
        section = self._statements[number].section
        for other in range(number - _NEARBY, number + _NEARBY + 1):
            if other != number and other in self._changed and self._statements[other].section == section:
                yield other

    def _remedy_beside(self, number: int, limit: Limit) -> bool:
        statement = self._statements[number]
        for other in self._near(number):
            neighbour = self._statements[other]
            if statement.kind == "guard" and other > number:
                break  # it is never reached
            leads_on = other > number and (statement.kind != "item" or neighbour.kind == "work")
            leads_on |= other == number + 1 and neighbour.prose.startswith(lexicon.TICKS)  # wrong, then right
            continues = neighbour.block == statement.block or leads_on or limit.rule == UNEXPLAINED
            if continues and self._is_remedy(other):
                return True
        around = range(max(0, number - 2), min(len(self._statements), number + 3))
        return any(
            self._statements[other].block == statement.block
            and self.handles(other)
            # An old instruction that only stands next to it was never meant for this case.
            and (other in self._changed or self._mention(self._statements[other].prose).weight >= CLEAR)
            for other in around
        )

    def _gives_remedy(self, number: int) -> bool:
        statement = self._statements[number]
        if statement.kind in ("work", "guard", "heading") or statement.frame in ("exclusion", "prohibition"):
            return statement.kind == "work"
        if statement.prose.endswith("?") or (statement.kind == "item" and statement.frame == "claim"):
            return False  # "Read a scan" in a list of uses is what the user wants, not how to do it
        return any(gives_remedy(self._without_limits(clause)) for clause in _clauses(statement.prose))

    def _without_limits(self, clause: str) -> str:
        """A limit can have the form of an instruction, as "use another tool" has, so limits are cut out."""
        kept = []
        for piece in re.split(r"(?<=[,:—]) | (?=then |so )", clause):
            mention = self._mention(piece)
            text = limits.LIFTED.cut_from(mention.marked)
            gives_away = any(rule.search(text) for rule in limits.GIVING_AWAY) or self._handoff(piece)
            restricts = mention.contrary >= CLEAR and mention.weight < 1 and limits.RESTRICTING.search(text)
            kept.append("," if gives_away or restricts else piece)
        return spelled_out(" ".join(kept))

    def _subject(self, number: int) -> CaseMention:
        """What the statement is about: its own words, or else those of the text that it continues."""
        statement = self._statements[number]
        own = _strongest(_clauses(statement.prose), self._mention)
        if own.weight >= CLEAR or statement.kind == "work":
            return own
        earlier = self._statements[max(0, number - 2) : number]
        if earlier and _OTHERWISE.search(spelled_out(statement.prose)):
            return _reversed(self._mention(earlier[-1].prose))
        texts = (each.prose for each in earlier if each.block == statement.block and each.kind != "work")
        # After "on a scan, stamps are noise", "them" is the stamps.
        topics = [text for text in texts if not (_SETTING.match(text) and self._mention(text).strangers)]
        return _strongest([statement.context, *topics], self._mention)

    def _limits(self, number: int) -> Iterator[Limit]:
        statement = self._statements[number]
        if statement.kind == "work":
            return
        prose = _MARKED_WRONG.sub("", statement.prose) if statement.frame == "advice" else statement.prose
        clauses = _clauses(f"Do not {prose}" if statement.frame == "prohibition" else prose)
        subject = self._subject(number)
        for before, clause in zip(["", *clauses], clauses, strict=False):
            mention = self._mention(clause)
            otherwise = before and _OTHERWISE.search(mention.marked)
            yield from self._worded(clause, _reversed(self._mention(before)) if otherwise else subject)
            yield from framed(statement, mention)
        yield from unexplained(statement, self._mention(statement.prose))

    def _worded(self, clause: str, subject: CaseMention) -> Iterator[Limit]:
        """The limits that a clause sets in its own words, on the case that it names or refers back to."""
        mention = self._mention(clause)
        text = limits.LIFTED.cut_from(mention.marked)
        if mention.contrary >= CLEAR and limits.RESTRICTING.search(text):
            yield Limit(ASSUMED_AWAY, mention)
        if mention.contrary >= CLEAR and mention.weight < 1:
            return
        names_it = mention.weight >= CLEAR
        about = mention if names_it or subject.weight < CLEAR else subject
        is_faint = about.weight < CLEAR
        if is_faint and (about.weight < FAINT or mention.strangers):
            return
        if not is_faint and (handoff := self._handoff(clause)):
            yield Limit("sent elsewhere", about, handoff=handoff)
        for rule in (
            limits.FIRM_LIMITS if about.weight < _COMMON else (*limits.FIRM_LIMITS, *limits.SOFT_LIMITS)
        ):
            if found := rule.search(text):
                rest = text[: found.start()] + ("" if rule in limits.REFERRALS else text[found.end() :])
                if names_it or _REFERS_BACK.search(text) or not self._mention(rest).strangers:
                    yield Limit(rule.name, about, rule in limits.FIRM_LIMITS and not _OF_A_TOOL.search(text))

    def _handoff(self, clause: str) -> str:
        """The skill that the clause sends to. A bare name with a hyphen is one, unless we know better."""
        for quoted, name in _NAMED.findall(clause):
            unknown = (
                not self._siblings
                and not quoted
                and _HYPHENATED.fullmatch(name)
                and self._mention(name).weight < 2
            )
            if name in self._siblings or unknown:
                return str(name)
        return ""


def _clauses(prose: str) -> list[str]:
    return [prose[start:end] for start, end in split(_CLAUSE_END, mask(prose), (0, len(prose)))] or [""]


def _strongest(texts: Sequence[str], mention: Callable[[str], CaseMention]) -> CaseMention:
    return max(map(mention, texts), key=lambda each: each.weight)


def _reversed(mention: CaseMention) -> CaseMention:
    """After "if it has a text layer", "otherwise" speaks of what has none."""
    return mention._replace(weight=mention.contrary, contrary=0)
