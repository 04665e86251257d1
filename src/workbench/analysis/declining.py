"""Cases that test a boundary. Few formats have a flag for it, so the case's own words must tell."""

import re

from workbench.model.evals import Case
from workbench.text.words import words

_IN_ITS_NAME = frozenset({"boundary", "negative", "decline", "declines", "refuse", "refuses", "refusal"})
_IN_ITS_CHECKS = re.compile(
    r"\b(?:declin|refus)(?:e|es|ed) (?:to|the (?:request|task))\b|\bout(?:side)? (?:of )?(?:\S+ ){0,2}scope\b"
    r"|\b(?:routes|redirects|defers|hands off) (?:\S+ ){0,4}to (?:\S+ ){0,2}skill\b",
    re.IGNORECASE,
)


def expects_refusal(case: Case) -> bool:
    """Whether the right answer to it is already to turn the request down, or to pass it on."""
    named = not _IN_ITS_NAME.isdisjoint(words(f"{case.id} {case.name}")) and case.id != case.input
    return named or any(map(_IN_ITS_CHECKS.search, case.expected))
