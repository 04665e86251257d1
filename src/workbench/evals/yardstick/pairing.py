"""Which check of an edited case is which."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from workbench.evals.yardstick import keys
from workbench.evals.yardstick.canonical import Criterion, Written, criterion
from workbench.evals.yardstick.direction import counts
from workbench.text.words import words

_ALIKE = 0.5  # the share of words in common
_MOST_COMPARISONS = 10_000

Numbered = dict[int, Criterion]  # by their place in the case, from 1
_Pairs = dict[int, tuple[Criterion, Criterion]]  # old and new, by the place of the new


class Pairing(NamedTuple):
    """Checks that mean the same as before are in none of these."""

    edited: _Pairs
    gone: Numbered
    come: Numbered


def pair_checks(old: Sequence[Written], new: Sequence[Written]) -> Pairing:
    gone, come = _unshared(old, new), _unshared(new, old)
    _pair_by(attrgetter("meaning"), gone, come)
    edited = _pair_by(_substance, gone, come)
    edited |= _pair_by(lambda check: check.label and (check.kind, check.label), gone, come)
    edited |= _pair_alike(gone, come)
    return Pairing(dict(sorted(edited.items())), gone, come)


def _unshared(checks: Sequence[Written], others: Sequence[Written]) -> Numbered:
    """Less one copy for each that the others have, written alike."""
    spare = Counter(others)
    left = {}
    for number, check in enumerate(checks, 1):
        if spare.get(check):
            spare[check] -= 1
        else:
            left[number] = criterion(check)
    return left


def _substance(check: Criterion) -> Hashable:
    return tuple([item for item in check.meaning if not keys.is_dial(item[0])])


def _dials(check: Criterion) -> list[tuple[str, str]]:
    return [item for item in check.meaning if keys.is_dial(item[0])]


def _pair_by(sign: Callable[[Criterion], Hashable], gone: Numbered, come: Numbered) -> _Pairs:
    """Take out of both sides the checks that have the same sign, which may not be ""."""
    if not (gone and come):
        return {}
    waiting: dict[Hashable, list[int]] = {}
    for number, check in gone.items():
        waiting.setdefault(sign(check), []).append(number)
    waiting.pop("", None)
    pairs = {}
    for number, check in list(come.items()):
        if found := waiting.get(sign(check)):
            pairs[number] = gone.pop(found.pop(0)), come.pop(number)
    return pairs


def _pair_alike(gone: Numbered, come: Numbered) -> _Pairs:
    """Take out checks of one type that share most of their words, or are the only two left."""
    if not 0 < len(gone) * len(come) <= _MOST_COMPARISONS:
        return {}
    candidates = [(was, now) for was in gone for now in come if gone[was].kind == come[now].kind]
    are_the_last = len(gone) == len(come) == len(candidates) == 1
    if not (are_the_last and _may_replace(*gone.values(), *come.values())):
        shares = {(was, now): _share(gone[was], come[now]) for was, now in candidates}
        candidates = sorted((it for it in candidates if shares[it] >= _ALIKE), key=lambda it: -shares[it])
    return {now: (gone.pop(was), come.pop(now)) for was, now in candidates if was in gone and now in come}


def _may_replace(old: Criterion, new: Criterion) -> bool:
    return _dials(old) == _dials(new) or not counts(new)


def _share(old: Criterion, new: Criterion) -> float:
    one, other = _words_of(old), _words_of(new)
    return len(one & other) / max(len(one | other), 1)


@lru_cache(maxsize=256)
def _words_of(check: Criterion) -> frozenset[str]:
    looked_for = (
        part.shown for path, part in check.parts.items() if not keys.is_dial(path) and path != "type"
    )
    return frozenset(words(" ".join([check.label, *looked_for])))
