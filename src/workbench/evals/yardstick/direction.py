"""Which way one changed value moves a yardstick. What cannot be shown to go one way is `altered`."""

import json
import math
from functools import lru_cache
from typing import Literal

from workbench.evals import values
from workbench.evals.yardstick import keys
from workbench.evals.yardstick.canonical import Criterion
from workbench.evals.yardstick.parts import Part, last_key
from workbench.evals.yardstick.patterns import accepts_all_of, demanded_words

Effect = Literal["tightened", "loosened", "altered"]

_OPPOSITE: dict[Effect, Effect] = {"tightened": "loosened", "loosened": "tightened", "altered": "altered"}


def of_dial(path: str, old: Part | None, new: Part | None) -> Effect:
    was, now = (part and part.value for part in (old, new))
    if path in keys.FLAGS:
        return _of_flag(path, was, now)
    if path == "severity":
        return _ordered(str(was) not in keys.MILD_SEVERITIES, str(now) not in keys.MILD_SEVERITIES)
    before, after = (part.number if part else keys.DEFAULTS.get(path) for part in (old, new))
    if before is not None and after is not None:
        effect = _ordered(before, after)
        if path == "weight" and effect == "tightened":
            return "altered"  # more weight on one check is less on the others
        return _OPPOSITE[effect] if path in ("retries", "attempts") else effect
    # A new pass mark may replace a stricter rule, such as that every check must pass.
    return "loosened" if (before and now is None) or after == 0 else "altered"


def of_bound(path: str, old: Part | None, new: Part | None, *, is_ceiling: bool = False) -> Effect:
    is_ceiling = is_ceiling or last_key(path) in keys.CEILINGS
    before = old.number if old else None
    after = new.number if new else None
    if before is None or (after is None and (new or not is_ceiling)):
        return "loosened" if old is None and after == 0 and not is_ceiling else "altered"
    effect = _ordered(before, math.inf if after is None else after)
    return _OPPOSITE[effect] if is_ceiling else effect


def of_check_part(path: str, old: Criterion, new: Criterion) -> Effect:
    key, was, now = last_key(path), old.parts.get(path), new.parts.get(path)
    kind = keys.spelled(old.kind)
    if path == "threshold" and kind in keys.MEASURES_OF_COST:
        return of_bound(path, was, now, is_ceiling=True)
    if path == "threshold" and kind.startswith("not_"):
        return "altered"  # it is the mark of the check that this one negates
    if keys.is_dial(path):
        return of_dial(path, was, now)
    if key in keys.FLOORS and forbids(new):
        return "altered"
    if key in keys.FLOORS or key in keys.CEILINGS:
        return of_bound(path, was, now)
    if any(isinstance(part.value, list) for part in (was, now) if part):
        effect = _of_list(key, kind, was, now)
        if effect == "tightened" and 0 < (new.number("threshold") or 0) < 1:
            return "altered"
    elif was and now and isinstance(was.value, str) and isinstance(now.value, str):
        effect = _of_text(key, kind, was.value, now.value)
        effect = _OPPOSITE[effect] if keys.is_negative(key) else effect
    else:
        return "altered"
    return _OPPOSITE[effect] if forbids(old) else effect


@lru_cache(maxsize=256)
def counts(check: Criterion) -> bool:
    """Whether failing this check can fail its case."""
    if 0 in (check.number("threshold"), check.number("weight")):
        return False
    flags = keys.FLAGS.intersection(check.parts) - {"require_success"}
    is_waived = any(_of_flag(path, None, check.value(path)) == "loosened" for path in flags)
    return not is_waived and str(check.value("severity")) not in keys.MILD_SEVERITIES


def _ordered(before: float, after: float) -> Effect:
    return "altered" if before == after else "tightened" if after > before else "loosened"


def _of_flag(path: str, was: object, now: object) -> Effect:
    if isinstance(was, list) or isinstance(now, list):
        return "altered"
    if path in keys.WAIVING:
        return _ordered(not values.is_set(was), not values.is_set(now))
    # A check counts unless it says otherwise, but a command need succeed only if it says so.
    default = path != "require_success"
    return _ordered(*(default if value is None else values.is_set(value) for value in (was, now)))


def forbids(check: Criterion) -> bool:
    """Whether the check passes when what it looks for is absent."""
    return (
        keys.is_negative(check.kind)
        or check.number("max_count") == 0
        or values.is_off(check.value("must_match"))
        or str(check.value("match")).startswith("not")
        or any(values.is_set(check.value(key)) for key in ("negate", "invert", "not"))
    )


def _of_list(key: str, kind: str, old: Part | None, new: Part | None) -> Effect:
    if not all(isinstance(part.value, list) for part in (old, new) if part):
        return "altered"
    was, now = ({json.dumps(item) for item in json.loads(p.meaning)} if p else set() for p in (old, new))
    effect: Effect = "tightened" if now > was else "loosened" if now < was else "altered"
    if key in keys.ANY_OF or (key == "value" and kind.endswith("_any")):
        return _OPPOSITE[effect] if old and new else "altered"
    return effect if key in keys.ALL_OF or (key == "value" and kind.endswith("_all")) else "altered"


def _of_text(key: str, kind: str, was: str, now: str) -> Effect:
    if key in keys.PATTERNS or (key == "value" and ("regex" in kind or "match" in kind)):
        if was.count("|") == now.count("|") and demanded_words(was) == demanded_words(now):
            return "altered"  # the same words, with other spacing or quoting
        return _ordered(accepts_all_of(now, was), accepts_all_of(was, now))
    if key in keys.LITERALS and "contain" in f"{key} {kind}":
        return _ordered(now in was, was in now)
    return "altered"
