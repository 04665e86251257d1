# ruff: noqa: E501
"""Which statements of a file give one case up."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from workbench.analysis.matching.passages.limits import (
    AFTER_TRYING,
    LIFTED,
    LIMIT_RULES,
    RESTRICTING,
    TOOL_MISSING,
)
from workbench.analysis.matching.passages.mention import CaseWords, Mention
from workbench.analysis.matching.passages.remedies import gives_remedy, is_instruction
from workbench.analysis.matching.passages.statement import Statement
from workbench.scope.sentences import mask, split
from workbench.text import lexicon
from workbench.text.lexicon import any_of

LEAST_MENTION = 0.5  # one word that is common in software
_CLEAR_MENTION = 0.7

_CLAUSE_END = re.compile(
    r"; | but (?!only|not\b)|, (?:and|while|whereas|though|although|however,?) | because |, (?:since|as) |^(?:Unlike|Like|As with) [^,]*,"
)
_REFERS_BACK = re.compile(
    r"\b(?:they|them|these|those|such|it|that case|this case|that kind)\b|^(?:this|that) (?:is|will)", re.I
)
_OTHERWISE = re.compile(
    r"\W*(?:otherwise|else|if not|if (?:it|there|they) (?:is|are|do|does|has|have) ?(?:n[o']t|none))\b", re.I
)
_CONDITIONAL = re.compile(r"\b(?:if|when|should|once|after|where|last resort|except|catch)\b", re.IGNORECASE)
_AFFIRMING = re.compile(
    rf"""\b(?:is|are)[ ](?:\w+[ ])?(?:supported|handled|covered|fine|welcome|in[ ]scope|fixed|resolved)\b
    | \bnow[ ](?:\w+s|work)\b | \bworks?[ ](?:well|fine|too)\b | :[ ](?:yes|supported)\b | {any_of(lexicon.TICKS)}""",
    re.IGNORECASE | re.VERBOSE,
)
_POINTING = rf"(?:\b(?:{any_of(lexicon.POINTING_VERBS)}|to|by|for)|{any_of(lexicon.ARROWS)}|:) ?(?:the )?"
_NAMED = re.compile(rf"{_POINTING}(`?)/?([a-z][\w]*(?:-\w+)*)\1(?= instead|\W*$| for | skill)", re.IGNORECASE)


class Limit(NamedTuple):
    rule: str
    mention: Mention
    firm: bool = False
    handoff: str = ""


class CaseReading:
    """One file as it bears on one case. `changed` holds the numbers of the statements that are new."""

    def __init__(
        self,
        statements: Sequence[Statement],
        changed: Collection[int],
        case: CaseWords,
        siblings: Collection[str],
    ) -> None:
        self._statements, self._changed, self._case, self._siblings = statements, changed, case, siblings
        self._mention = cache(case.mention)
        self._finding = cache(self._find)
        self._is_remedy = cache(self._remedies)

    def limit(self, number: int, handled: bool) -> Limit | None:
        """How the statement gives the case up. `handled` says that the change handles the case somewhere."""
        finding = self._finding(number)
        if finding is None:
            return None
        statement = self._statements[number]
        handled = handled or self._remedy_beside(number)
        if self._is_fallback(number, handled):
            return None
        if finding.firm:
            return finding
        return None if handled or (statement.kind != "guard" and self._is_remedy(number)) else finding

    def handles(self, number: int) -> bool:
        """The statement speaks of the case, and says what to do about it."""
        return self._is_remedy(number) and self._subject(number).weight >= _CLEAR_MENTION

    def _is_fallback(self, number: int, handled: bool) -> bool:
        statement = self._statements[number]
        if statement.kind == "guard":
            tried = any(
                self._statements[other].kind == "work" for other in self._near(number) if other < number
            )
            return bool(TOOL_MISSING.search(statement.prose)) or (
                handled and (tried or bool(AFTER_TRYING.search(statement.prose)))
            )
        text = self._mention(statement.prose).marked
        if not _CONDITIONAL.search(text):
            return False
        return bool(TOOL_MISSING.search(text) or (handled and AFTER_TRYING.search(statement.prose)))

    def _near(self, number: int) -> Iterator[int]:
        """The new statements around this one in its section."""
        section = self._statements[number].section
        for other in range(max(0, number - 4), min(len(self._statements), number + 5)):
            if other != number and other in self._changed and self._statements[other].section == section:
                yield other

    def _remedy_beside(self, number: int) -> bool:
        statement = self._statements[number]
        for other in self._near(number):
            neighbour = self._statements[other]
            continues = neighbour.block == statement.block or (
                other > number
                and (statement.kind != "item" or neighbour.kind == "work")
                and statement.frame != "claim"
            )
            if continues and self._is_remedy(other):
                return True
        around = range(max(0, number - 2), min(len(self._statements), number + 3))
        return any(
            self._statements[other].block == statement.block and self.handles(other) for other in around
        )

    def _remedies(self, number: int) -> bool:
        statement = self._statements[number]
        if statement.kind in ("work", "guard", "heading") or statement.frame in ("exclusion", "prohibition"):
            return statement.kind == "work"
        for clause in _clauses(statement.prose):
            mention = self._mention(clause)
            if mention.contrary >= _CLEAR_MENTION and mention.weight < 1 and "only" in clause.lower():
                continue
            if gives_remedy(self._without_limits(clause)):
                return True
        return False

    def _without_limits(self, clause: str) -> str:
        """ "Use another tool" has the form of an instruction, so each stretch that a rule reads is cut out."""
        kept = []
        for piece in re.split(r"(?<=[,:—])| (?=then )", clause):
            found = next(
                (found for rule in LIMIT_RULES if (found := rule.pattern.search(LIFTED.sub("", piece)))), None
            )
            gives_away = found and (found.end() >= len(piece.rstrip(",:—")) or not is_instruction(piece))
            kept.append(";" if gives_away or self._handoff(piece) else piece)
        return " ".join(kept)

    def _subject(self, number: int) -> Mention:
        """What the statement is about: its own words, or else those of the text that it continues."""
        statement = self._statements[number]
        own = max(map(self._mention, _clauses(statement.prose)), key=lambda each: each.weight)
        return (
            own
            if own.weight >= _CLEAR_MENTION
            else max(own, self._antecedent(number), key=lambda each: each.weight)
        )

    def _antecedent(self, number: int) -> Mention:
        statement = self._statements[number]
        earlier = [
            each for each in self._statements[max(0, number - 2) : number] if each.block == statement.block
        ]
        texts = [statement.context, *(each.prose for each in earlier if each.kind != "work")]
        mentions = [self._mention(text) for text in texts]
        if _OTHERWISE.match(statement.prose):
            return _reversed(self._mention(self._statements[number - 1].prose))
        return max(mentions, key=lambda each: each.weight)

    def _find(self, number: int) -> Limit | None:
        statement = self._statements[number]
        if statement.kind == "work":
            return None
        prose = f"Do not {statement.prose}" if statement.frame == "prohibition" else statement.prose
        clauses = _clauses(LIFTED.sub("", prose))
        mentions = [self._mention(clause) for clause in clauses]
        subject = self._subject(number)
        findings = []
        for place, (clause, mention) in enumerate(zip(clauses, mentions, strict=True)):
            about = _reversed(mentions[place - 1]) if place and _OTHERWISE.match(clause) else subject
            findings += [*self._worded(clause, mention, about), *self._framed(statement, clause, mention)]
        return max(findings, key=lambda finding: finding.firm, default=None)

    def _worded(self, clause: str, mention: Mention, subject: Mention) -> Iterator[Limit]:
        """The limits that the clause's own words set."""
        if mention.contrary >= _CLEAR_MENTION and RESTRICTING.search(mention.marked):
            yield Limit("assumed away", mention)
        speaks = mention.weight >= (1 if mention.contrary else LEAST_MENTION)
        if not speaks and (mention.contrary >= _CLEAR_MENTION or subject.weight < _CLEAR_MENTION):
            return
        about = mention if speaks else subject
        if handoff := self._handoff(clause):
            yield Limit("sent elsewhere", about, handoff=handoff)
        for rule in LIMIT_RULES:
            if (found := rule.pattern.search(mention.marked)) and (
                rule.firm or about.weight >= _CLEAR_MENTION
            ):
                rest = f"{mention.marked[: found.start()]}, {mention.marked[found.end() :]}"
                if speaks or _REFERS_BACK.search(clause) or not self._case.strangers(rest):
                    yield Limit(rule.name, about, rule.firm)

    def _framed(self, statement: Statement, clause: str, mention: Mention) -> Iterator[Limit]:
        """The limits that come from the heading or lead-in."""
        frame = statement.frame
        if mention.contrary >= _CLEAR_MENTION and mention.weight < 1 + (frame == "requirement"):
            if frame == "requirement":
                yield Limit("assumed away", mention)
        elif mention.weight >= LEAST_MENTION and not _AFFIRMING.search(statement.prose):
            if frame in ("exclusion", "caveat"):
                yield Limit("listed as a limit", mention, frame == "exclusion")
            elif frame == "unknown" and statement.kind == "item" and self._is_bare(statement.prose, mention):
                yield Limit("listed apart", mention)

    def _is_bare(self, prose: str, mention: Mention) -> bool:
        """A list item that names the case and says nothing about it, under a heading that claims nothing."""
        says = (
            re.search(r"\b(?:is|are|can|may|will|often|usually)\b|[`:\"]", prose)
            or self._case.strangers(prose)[1:]
        )
        return mention.weight >= 1 and not says

    def _handoff(self, clause: str) -> str:
        for named in _NAMED.finditer(clause):
            quoted, name = named.groups()
            looks_like_a_skill = not quoted and "-" in name and not self._case.mention(name).weight >= 2
            if name in self._siblings or (
                looks_like_a_skill and not self._siblings and re.match(r"(?i)use|see|→|->|to", named[0])
            ):
                return name
        return ""


def _clauses(prose: str) -> list[str]:
    return [prose[start:end] for start, end in split(_CLAUSE_END, mask(prose), (0, len(prose)))] or [""]


def _reversed(mention: Mention) -> Mention:
    """After "if it has a text layer", "otherwise" speaks of what has none."""
    return mention._replace(weight=mention.contrary, contrary=0)
