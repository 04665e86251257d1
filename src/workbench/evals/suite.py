"""Which case is which across versions, and what an edit did to it."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

from msgspec import Struct

from workbench.text.words import words

NEAR_COPY = 0.75  # the share of words in common
MOST_COMPARISONS = 10_000


class CaseKey(Struct, frozen=True, gc=False):
    id: str
    input: str  # with its white space folded
    path: str = ""

    @classmethod
    def of(cls, id: str, input: str | None, path: str = "") -> "CaseKey":
        return cls(id, _folded(input or ""), path)


@lru_cache(maxsize=1024)  # most edits leave a long prompt alone
def _folded(text: str) -> str:
    return " ".join(text.split())


Sign = Callable[[CaseKey], Hashable | None]

# An unchanged input wins over an unchanged id, so renumbering is no change.
SAME_CASE: tuple[Sign, ...] = (
    lambda case: case,
    lambda case: (case.id, case.input),
    lambda case: case.input or None,
    lambda case: (case.id, case.path),
    lambda case: case.id,
)
# A number that a deleted case left free soon goes to an unrelated one.
RETURNING_CASE: tuple[Sign, ...] = (*SAME_CASE[:3], lambda case: None if case.id.isdigit() else case.id)


def align(
    old: Sequence[CaseKey], new: Sequence[CaseKey], signs: Sequence[Sign] = SAME_CASE
) -> dict[int, int]:
    """The index in `old` of each case of `new` that is there too."""
    pairs: dict[int, int] = {}
    free = set(range(len(old)))
    for sign in signs:
        if not free or len(pairs) == len(new):
            break
        waiting: dict[Hashable, list[int]] = {}
        for index in sorted(free, reverse=True):
            if (key := sign(old[index])) is not None:
                waiting.setdefault(key, []).append(index)
        for index, case in enumerate(new):
            if index not in pairs and (candidates := waiting.get(sign(case))):
                pairs[index] = candidates.pop()
                free.remove(pairs[index])
    return pairs


def align_near_copies(old: Sequence[CaseKey], new: Sequence[CaseKey], pairs: dict[int, int]) -> None:
    """Add to `pairs` the cases that were renamed and lightly reworded at once."""
    paired = set(pairs.values())
    olds = [index for index in range(len(old)) if index not in paired]
    news = [index for index in range(len(new)) if index not in pairs]
    if not 0 < len(olds) * len(news) <= MOST_COMPARISONS:
        return
    before = {index: set(words(old[index].input)) for index in olds}
    for index in news:
        after = set(words(new[index].input))
        shares = {other: len(after & had) / max(len(after | had), 1) for other, had in before.items()}
        nearest = max(shares, key=shares.__getitem__, default=None)
        if nearest is not None and shares[nearest] >= NEAR_COPY:
            pairs[index] = nearest
            del before[nearest]
