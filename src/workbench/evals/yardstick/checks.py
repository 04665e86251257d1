"""What an edit did to a case's checks: which is which, and whether each asks for more or less."""

import json
from collections.abc import Callable, Hashable, Iterator

from workbench.evals.yardstick import direction, keys
from workbench.evals.yardstick.canonical import Criterion, Part, Yardstick, number
from workbench.evals.yardstick.direction import Effect, counts, is_dial
from workbench.model.evals import Difference
from workbench.text.safe import excerpt
from workbench.text.words import words

_ALIKE = 0.5  # the share of words in common
_MOST_COMPARISONS = 10_000
_LABEL_LENGTH = 60

_Pair = tuple[Criterion, Criterion]


def check_differences(old: Yardstick, new: Yardstick) -> Iterator[Difference]:
    if old.has_checks_of(new):
        return
    gone, come = list(old.checks), list(new.checks)
    _pair_by(lambda check: check.as_written, gone, come)
    if not (gone or come):
        return
    _pair_by(lambda check: check.meaning, gone, come)
    pairs = _pair_by(_substance, gone, come)
    pairs += _pair_by(lambda check: check.label and (check.kind, check.label), gone, come)
    pairs += _pair_alike(gone, come)
    is_replaced = any(map(counts, come))
    for before, after in sorted(pairs, key=lambda pair: pair[1].number):
        effects = _effects(before, after)
        if "weight" in effects and _gates_alone(after, new):
            effects["weight"] = "altered"
        # A check that looks for something new may have taken over from one that went.
        is_replaced |= counts(after) and any(e != "loosened" for p, e in effects.items() if not is_dial(p))
        for path, effect in effects.items():
            was, now = shown(before.parts.get(path), path), shown(after.parts.get(path), path)
            part = _title(after) + ("" if path == "text" else f": {path}")
            yield Difference(part, was, now, effect)
    for check in gone:
        is_loss = counts(check) and not is_replaced
        yield Difference(_title(check), shown_check(check), "", "loosened" if is_loss else "altered")
    for check in come:
        is_gain = counts(check) and not gone and not _pads(check, new)
        yield Difference(_title(check), "", shown_check(check), "tightened" if is_gain else "altered")


def whole_checks(yardstick: Yardstick) -> Iterator[tuple[str, str]]:
    return ((_title(check), shown_check(check)) for check in yardstick.checks)


def shown(part: Part | None, path: str = "") -> str:
    if part is None:
        return str(keys.DEFAULTS.get(path, ""))
    return part.value.strip() if isinstance(part.value, str) else json.dumps(part.value, ensure_ascii=False)


def shown_check(check: Criterion) -> str:
    if check.parts.keys() in ({"text"}, {"code"}):
        return shown(next(iter(check.parts.values())))
    paths = sorted(check.parts, key=lambda path: (path != "type", is_dial(path)))
    return "; ".join(f"{path}: {shown(check.parts[path])}" for path in paths)


def _title(check: Criterion) -> str:
    return f"check {check.number}" + (f" ({excerpt(check.label, _LABEL_LENGTH)})" if check.label else "")


def _effects(old: Criterion, new: Criterion) -> dict[str, Effect]:
    paths = [path for path in old.parts | new.parts if old.parts.get(path) != new.parts.get(path)]
    effects = {path: direction.of_check_part(path, old, new) for path in paths}
    # What a check looks for has moved one way only if all of it has.
    is_mixed = len({effect for path, effect in effects.items() if not is_dial(path)}) > 1
    for path, effect in effects.items():
        if (is_mixed and not is_dial(path)) or not counts(old if effect == "loosened" else new):
            effects[path] = "altered"
    return effects


def _gates_alone(check: Criterion, yardstick: Yardstick) -> bool:
    """Whether the check must reach its own pass mark, so that its weight cannot move the verdict."""
    has_total = yardstick.pooled or "threshold" in yardstick.fields
    return "threshold" in check.parts and counts(check) and not has_total


def _pads(check: Criterion, yardstick: Yardstick) -> bool:
    """Whether passing this new check could make up for failing another."""
    if yardstick.pooled:
        return True
    mark = number(yardstick.fields["threshold"].value) if "threshold" in yardstick.fields else None
    if mark is None:
        return "weight" in check.parts and "threshold" not in check.parts
    weights = [max(number(other.value("weight")) or 1, 1e-9) for other in yardstick.checks]
    return mark < 1 and (len(set(weights)) > 1 or 1 - min(weights) / sum(weights) >= mark - 1e-9)


def _substance(check: Criterion) -> Hashable:
    return tuple(item for item in check.meaning if not is_dial(item[0]))


def _pair_by(
    sign: Callable[[Criterion], Hashable], gone: list[Criterion], come: list[Criterion]
) -> list[_Pair]:
    """Take out of both lists the checks that have the same sign."""
    if not (gone and come):
        return []
    waiting: dict[Hashable, list[Criterion]] = {}
    for check in reversed(gone):
        if (key := sign(check)) != "":
            waiting.setdefault(key, []).append(check)
    pairs = [(found.pop(), check) for check in come if (found := waiting.get(sign(check)))]
    return _taken(pairs, gone, come)


def _pair_alike(gone: list[Criterion], come: list[Criterion]) -> list[_Pair]:
    """Take out checks of one type that share most of their words, or are the only two left."""
    if not 0 < len(gone) * len(come) <= _MOST_COMPARISONS:
        return []
    if len(gone) == len(come) == 1 and gone[0].kind == come[0].kind and _dials(gone[0]) == _dials(come[0]):
        return _taken([(gone[0], come[0])], gone, come)
    vocabulary = {check: _words_of(check) for check in (*gone, *come)}
    least = 0 if len(gone) == len(come) == 1 else _ALIKE
    scored = [
        (_share(vocabulary[old], vocabulary[new]), old, new)
        for old in gone
        for new in come
        if old.kind == new.kind
    ]
    pairs: list[_Pair] = []
    for share, old, new in sorted(scored, key=lambda item: -item[0]):
        is_free = all(old is not pair[0] and new is not pair[1] for pair in pairs)
        is_comparable = share >= _ALIKE or _dials(old) == _dials(new) or not counts(new)
        if share >= least and is_free and is_comparable:
            pairs.append((old, new))
    return _taken(pairs, gone, come)


def _dials(check: Criterion) -> list[tuple[str, str]]:
    return [item for item in check.meaning if is_dial(item[0])]


def _words_of(check: Criterion) -> set[str]:
    looked_for = (shown(part) for path, part in check.parts.items() if not is_dial(path) and path != "type")
    return set(words(" ".join([check.label, *looked_for])))


def _share(one: set[str], other: set[str]) -> float:
    return len(one & other) / max(len(one | other), 1)


def _taken(pairs: list[_Pair], gone: list[Criterion], come: list[Criterion]) -> list[_Pair]:
    paired = {check for pair in pairs for check in pair}
    gone[:] = [check for check in gone if check not in paired]
    come[:] = [check for check in come if check not in paired]
    return pairs
