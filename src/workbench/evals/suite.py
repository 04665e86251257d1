"""Which case is which across versions, and what an edit did to it."""

from collections.abc import Callable, Hashable, Iterator, Sequence

from msgspec import Struct

from workbench.model.evals import Case, SuiteChangeKind
from workbench.text.phrases import counted
from workbench.text.words import words

NEAR_COPY = 0.75  # the share of words in common
MOST_COMPARISONS = 10_000


class Identity(Struct, frozen=True, gc=False):
    id: str
    input: str  # with its white space folded
    path: str = ""

    @classmethod
    def of(cls, id: str, input: str | None, path: str = "") -> "Identity":
        return cls(id, " ".join((input or "").split()), path)


Sign = Callable[[Identity], Hashable | None]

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
    old: Sequence[Identity], new: Sequence[Identity], signs: Sequence[Sign] = SAME_CASE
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


def align_near_copies(old: Sequence[Identity], new: Sequence[Identity], pairs: dict[int, int]) -> None:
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


def edits(old: Case, new: Case) -> Iterator[tuple[SuiteChangeKind, str]]:
    """Each kind of change between two states of one case, with a few words on it."""
    if old.skipped != new.skipped:
        yield ("skipped", "") if new.skipped else ("restored", "no longer skipped")
    if new.skipped:
        return  # what a case that never runs asks for is of no account
    if old.should_trigger and not new.should_trigger:
        yield "flipped", "the skill should now stay out of it"
    elif new.should_trigger and not old.should_trigger:
        yield "restored", "the skill should take it again"
    if old.input != new.input and old.input.split() != new.input.split():
        yield "reworded", "" if old.id == new.id else f"was {old.id}"
    if slack := list(_slack(old, new)):
        yield "loosened", "; ".join(slack)


def _slack(old: Case, new: Case) -> Iterator[str]:
    if new.checks < old.checks:
        yield f"{counted(new.checks, 'check')}, was {old.checks}"
    # A case's threshold is that of its most lenient check, so one more check can lower it and loosen nothing.
    comparable = new.checks <= old.checks
    if (
        comparable
        and old.threshold is not None
        and new.threshold is not None
        and new.threshold < old.threshold
    ):
        yield f"threshold {new.threshold:g}, was {old.threshold:g}"
    if old.trials is not None and (new.trials or 1) < old.trials:
        yield f"{counted(new.trials or 1, 'trial')}, was {old.trials}"
