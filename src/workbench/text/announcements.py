"""Whether a commit message tells its reader that a skill is going."""

import re
from collections.abc import Collection

from workbench.text.testimony import sentences
from workbench.text.words import words

_GOING = (
    r"remov|delet|retir|drop|deprecat|revert|archiv|sunset|supersed|replac|prun|withdr[ae]w|decommission"
    r"|consolidat|unif[yi]|fold|combin|absorb|restructur|split|extract|migrat|mov(?:e|ing)|renam|merg"
)
_VERB = re.compile(rf"\b(?:{_GOING})[a-z]{{0,5}}\b")
_GIT_MERGE = re.compile(
    r"^merge (?:pull request|branch|remote-tracking|origin|main|master)\b.*", re.MULTILINE
)
# "Remove the two legacy skills", "skills are merged"; but not "remove a typo from the skill".
_UP_TO_FIVE_WORDS = r"(?:(?!(?:in|from|of|for|to|on|across)\b)\S+ ){0,5}?"
_SKILLS_GO = re.compile(
    rf"{_VERB.pattern}:? {_UP_TO_FIVE_WORDS}(?:(?:sub-?)?skills?|plugins?|bundles?)(?![\w'’/.-]\w)"
    rf"|\bskills? (?:\S+ ){{0,3}}?(?:{_GOING})[a-z]{{0,2}}ed\b"
    r"|\bsingle skill\b|^revert\b"
)
_HEIR = re.compile(r"\b(?:into|in favou?r of|replaced by)\b.*")


def announces_retirement(message: str, names: Collection[str], other_skills: Collection[str]) -> bool:
    """By one of the skill's names, or as one of several where the message does not list others instead."""
    said = _GIT_MERGE.sub("", message.lower())
    short = [name.partition("-")[2] for name in names if name.count("-") > 1]  # without the library's prefix
    if _VERB.search(said) and any(_names(said, name) for name in (*names, *short)):
        return True
    return any(
        _SKILLS_GO.search(sentence)
        and not any(_names(_HEIR.sub("", sentence), other) for other in other_skills)
        for sentence in sentences(said)
    )


def _names(said: str, name: str) -> bool:
    spelt = "[ _-]".join(map(re.escape, words(name)))
    return bool(spelt) and re.search(rf"(?<![\w-]){spelt}(?![\w-])", said) is not None
