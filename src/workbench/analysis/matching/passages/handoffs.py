"""Where a statement sends its reader."""

import re
from collections.abc import Collection

from workbench.analysis.matching.passages.sides import Spot
from workbench.text import lexicon
from workbench.text.lexicon import any_of

_OWN_PAGE = re.compile(r"\]\((?!\.\./|\w+:)[^()]+\.md")
_NAMED = re.compile(
    rf"""(?: \b(?:{any_of(lexicon.POINTING_VERBS)}|to|by) | {any_of(lexicon.ARROWS)} ) [ ]? (?:the[ ])?
        (`?) /? ([a-z]\w*(?:-\w+)*) \1 (?= [ ]instead | \W*$ | [ ]for[ ] | [ ]skill | [,;] )""",
    re.IGNORECASE | re.VERBOSE,
)


def sibling_sent_to(spot: Spot, siblings: Collection[str]) -> str:
    """Only the library can tell "use `page-ocr`" from "use `ocrmypdf`"."""
    return next((name for _, name in _NAMED.findall(spot.statement.prose) if name in siblings), "")


def links_to_own_page(spot: Spot) -> bool:
    return bool(_OWN_PAGE.search(spot.located()[0]))
