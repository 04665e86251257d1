"""Questions put to one outline about a class of requests."""

from workbench.model.scope import Outline
from workbench.scope.likeness import Classes, content, gist, share


def claims(outline: Outline, text: str) -> bool:
    """Does the skill claim the class that `text` names?"""
    claimed = content(outline.name or "").union(*(gist(claim.text).all for claim in outline.capabilities))
    return share(gist(text).core, claimed) >= 0.5


def excludes(outline: Outline, text: str) -> bool:
    """Does the skill exclude the class that `text` names, in any wording?"""
    return Classes(outline.exclusions).covering(text) is not None
