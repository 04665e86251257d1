"""Words that a rewording swaps freely, and that stemming does not bring together."""

import re
from functools import lru_cache

from workbench.text.words import stem

# One group a line. They are short forms, other parts of speech, or verbs for the same activity.
_GROUPS = """
    analyze analyse analysis
    app application
    auth authentication authenticate
    config configure configuration
    cost spend spending
    create creation author write provision
    database db
    debug troubleshoot diagnose diagnosis diagnostics
    decide decision
    delete deletion remove removal
    doc docs documentation
    edit modify
    eval evals evaluate evaluation
    explore exploratory
    multi multiple several
    new greenfield
    repo repository
    retro retrospective
    scan scanner
    single one
    spec specification
    verify verification
"""

# American, then British.
_SPELLINGS = """
    behavior behaviour, catalog catalogue, center centre, color colour, defense defence, dialog dialogue,
    favorite favourite, gray grey, labor labour, license licence, meter metre, program programme,
    authorize authorise, customize customise, localize localise, normalize normalise, optimize optimise,
    organize organise, prioritize prioritise, recognize recognise, summarize summarise, visualize visualise
"""

_USUAL = {
    stem(word): stem(group.split()[0])
    for group in (*_GROUPS.splitlines(), *_SPELLINGS.split(","))
    for word in group.split()
}
_PLURAL_ACRONYM = re.compile(
    r"[b-df-hj-np-tv-xz]{2,}[b-df-hj-np-rtv-xz]s"
)  # the stemmer leaves "pdfs" as it is


def usual_term(term: str) -> str:
    """The stem that stands for all variants of this one."""
    return term[:-1] if _PLURAL_ACRONYM.fullmatch(term) else _USUAL.get(term, term)


@lru_cache(maxsize=4096)
def spellings(term: str) -> tuple[str, ...]:
    """How the words for a usual term begin, so that text can be searched without stemming it."""
    stems = [each for each, usual in _USUAL.items() if usual == term] or [term]
    return tuple(each[:-1] if len(each) > 3 and each[-1] in "ie" else each for each in stems)  # query: queri
