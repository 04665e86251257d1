"""Questions put to one outline about a class of requests."""

from collections.abc import Iterable

from workbench.model.scope import Capability, Exclusion, Outline
from workbench.scope.likeness import Terms, content, gist, restates, share

_ENOUGH_CLAIMED = 0.5


def claims(outline: Outline, text: str) -> bool:
    """Does the skill claim the class that `text` names?"""
    return is_among(text, claimed_terms(outline)) and _stands(outline, text)


def unclaimed(outline: Outline, capabilities: Iterable[Capability]) -> list[Capability]:
    """Those that the skill does not claim."""
    claimed = claimed_terms(outline)
    return [it for it in capabilities if not (is_among(it.text, claimed) and _stands(outline, it.text))]


def _stands(outline: Outline, text: str) -> bool:
    """Scattered words of claims do not outweigh an exclusion."""
    core = gist(text).core
    refused = any(core == gist(it.text).core for it in outline.exclusions if it.kind != "precondition")
    return not refused or any(core <= gist(claim.text).all for claim in outline.capabilities)


def excludes(outline: Outline, text: str) -> bool:
    """Does the skill exclude the class that `text` names, in any wording?"""
    asked = Exclusion(text, "not_for", line=0, start=0, end=0)
    topic = content(outline.name or "")
    return any(restates(asked, clause, topic) for clause in outline.exclusions)


def claimed_terms(outline: Outline) -> Terms:
    return content(outline.name or "").union(*(gist(claim.text).all for claim in outline.capabilities))


def is_among(text: str, claimed: Terms) -> bool:
    """Half of a long wording will do; one word of two will not."""
    core = gist(text).core
    return share(core, claimed) >= _ENOUGH_CLAIMED and len(core & claimed) >= min(len(core), 2)
