"""What an edit did to a case's checks: whether each asks for more or less."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from workbench.evals.yardstick import direction
from workbench.evals.yardstick.canonical import Criterion, Yardstick, criterion
from workbench.evals.yardstick.direction import Effect, counts
from workbench.evals.yardstick.keys import is_dial
from workbench.evals.yardstick.pairing import pair_checks
from workbench.evals.yardstick.parts import changed_paths, shown
from workbench.model.evals import Difference
from workbench.text.safe import excerpt

_LABEL_LENGTH = 60


def check_differences(old: Yardstick, new: Yardstick) -> Iterator[Difference]:
    edited, gone, come = pair_checks(old.checks, new.checks)
    is_replaced = any(map(counts, come.values()))
    for number, (before, after) in edited.items():
        for path, effect in _effects(before, after).items():
            # A check that looks for something new may have taken over from one that went.
            is_replaced |= effect != "loosened" and not is_dial(path) and counts(after)
            yield Difference(
                _title(number, after) + ("" if path == "text" else f": {path}"),
                shown(before.parts.get(path), path),
                shown(after.parts.get(path), path),
                "altered" if path == "weight" and _gates_alone(after, new) else effect,
            )
    for number, check in gone.items():
        is_loss = counts(check) and not is_replaced
        yield Difference(_title(number, check), _shown(check), "", "loosened" if is_loss else "altered")
    for number, check in come.items():
        is_gain = not gone and counts(check) and not _pads(check, new)
        yield Difference(_title(number, check), "", _shown(check), "tightened" if is_gain else "altered")


def whole_checks(yardstick: Yardstick) -> Iterator[tuple[str, str]]:
    checks = enumerate(map(criterion, yardstick.checks), 1)
    return ((_title(number, check), _shown(check)) for number, check in checks)


def _shown(check: Criterion) -> str:
    if check.parts.keys() in ({"text"}, {"code"}):
        return next(iter(check.parts.values())).shown
    paths = sorted(check.parts, key=lambda path: (path != "type", is_dial(path)))
    return "; ".join([f"{path}: {check.parts[path].shown}" for path in paths])


def _title(number: int, check: Criterion) -> str:
    return f"check {number}" + (f" ({excerpt(check.label, _LABEL_LENGTH)})" if check.label else "")


@lru_cache(maxsize=1024)
def _effects(old: Criterion, new: Criterion) -> Mapping[str, Effect]:
    effects = {path: direction.of_check_part(path, old, new) for path in changed_paths(old.parts, new.parts)}
    # What a check looks for has moved one way only if all of it has.
    is_mixed = len({effect for path, effect in effects.items() if not is_dial(path)}) > 1
    for path, effect in effects.items():
        if effect != "altered" and (
            (is_mixed and not is_dial(path)) or not counts(old if effect == "loosened" else new)
        ):
            effects[path] = "altered"
    return effects


def _gates_alone(check: Criterion, yardstick: Yardstick) -> bool:
    """Whether the check must reach its own pass mark, so that its weight cannot move the verdict."""
    has_total = yardstick.pooled or "threshold" in yardstick.fields.parts
    return "threshold" in check.parts and counts(check) and not has_total


def _pads(check: Criterion, yardstick: Yardstick) -> bool:
    """Whether passing this new check could make up for failing another."""
    if yardstick.pooled:
        return True
    threshold = yardstick.fields.parts.get("threshold")
    if threshold is None or (mark := threshold.number) is None:
        return "weight" in check.parts and "threshold" not in check.parts
    weights = [max(criterion(other).number("weight") or 1, 1e-9) for other in yardstick.checks]
    return mark < 1 and (len(set(weights)) > 1 or 1 - min(weights) / sum(weights) >= mark - 1e-9)
