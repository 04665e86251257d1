"""Turns a stale span into a violation: its id, its sentence and the text around it."""

import hashlib
from collections import Counter
from typing import Literal

from workbench.drift.context.page import FileText
from workbench.drift.known import Use
from workbench.drift.sources import SkillFile
from workbench.model.drift import Event, EventType, Span, Violation
from workbench.text.safe import excerpt

_CONTEXT_LINES = 2
_CONTEXT_CHARACTERS = 600


class Violations:
    """Builds the violations of one file. Like ones are told apart by their order."""

    def __init__(self, file: SkillFile, page: FileText) -> None:
        self._file = file
        self._page = page
        self._seen: Counter[str] = Counter()

    def known(self, use: Use) -> Violation:
        event = use.event
        fate = f"gave way to {excerpt(event.new, 120)}" if event.new else "is gone"
        source = f"{event.type} in {event.origin}" if event.origin else str(event.type)
        evidence = f"{excerpt(event.evidence, 300)} ({source})" if event.evidence else f"({source})"
        return self.build(use, "events", fate, evidence)

    def build(self, use: Use, source: Literal["events", "live"], fate: str, evidence: str) -> Violation:
        file, event = self._file, use.event
        line, column = self._page.position(use.start)
        span = self._span(use, line)
        return Violation(
            id=self._id(event, use),
            skill=file.skill,
            skill_name=file.skill_name,
            path=file.path,
            line=line,
            column=column,
            type=event.type,
            old=event.old,
            new=event.new,
            source=source,
            sentence=f"Uses {excerpt(event.old, 120)}, which {fate}.",
            evidence=evidence,
            span=span,
            replacement=use.replacement if _can_swap(event, span.text) else None,
            rule=use.rule,
        )

    def _id(self, event: Event, use: Use) -> str:
        line = " ".join((self._page.before(use.start) + self._page.after(use.start)).split())
        content = "\0".join((self._file.path, event.type, event.old, event.new or "", line))
        self._seen[content] += 1
        numbered = f"{content}\0{self._seen[content]}"
        return "d" + hashlib.sha256(numbered.encode(errors="backslashreplace")).hexdigest()[:11]

    def _span(self, use: Use, line: int) -> Span:
        text = self._page.text
        before = text[max(0, use.start - _CONTEXT_CHARACTERS) : use.start].split("\n")[-_CONTEXT_LINES - 1 :]
        after = text[use.end : use.end + _CONTEXT_CHARACTERS].split("\n")[: _CONTEXT_LINES + 1]
        return Span(line - len(before) + 1, "\n".join(before), text[use.start : use.end], "\n".join(after))


def _can_swap(event: Event, text: str) -> bool:
    """Another way to authenticate needs other credentials too, which no swap supplies."""
    return event.type is not EventType.AUTH_CHANGE and "\n" not in text + (event.new or "")
