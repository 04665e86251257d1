"""How much a word says about what a request is for."""

from workbench.text.words import stem

_FILLER = frozenset(
    map(stem, "user need want use ask help skill only instead specific general not no without".split())
)
_COMMON = frozenset(
    map(stem, "file code project app create run get set make add new work data issue".split())
)


def weight(term: str) -> float:
    return 0.05 if term in _FILLER else 0.3 if term in _COMMON else 1.0
