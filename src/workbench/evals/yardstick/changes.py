"""What an edit did to a yardstick, part by part."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import attrgetter

from workbench.evals.yardstick import direction, keys
from workbench.evals.yardstick.canonical import FieldSet, Yardstick
from workbench.evals.yardstick.checks import check_differences, whole_checks
from workbench.evals.yardstick.materials import material_differences, whole_materials
from workbench.evals.yardstick.parts import changed_paths, last_key, shown
from workbench.evals.yardstick.prose import same_prose
from workbench.model.evals import Case, Difference, SuiteChangeKind
from workbench.text.phrases import counted

_KINDS: tuple[SuiteChangeKind, ...] = (
    *("skipped", "restored", "flipped", "reworded"),
    *("loosened", "altered", "tightened"),
)
# Under these rules one good trial is enough, so more trials are easier.
_BEST_TRIAL = re.compile(r"pass.?(?:@|at)|best|\bany\b|at.least|min.passes|\"max\"", re.IGNORECASE)
_LABEL = re.compile(r" \(.*\)")
_stored = attrgetter("definition", "materials", "checks", "threshold", "trials")
_SHORT_VALUE = 24
_MOST_NAMED = 4
_RUNS, _SET_ASIDE = "runs", "set aside"
_TAKES, _STAYS_OUT = "the skill should take it", "the skill should stay out of it"


def edits(old: Case, new: Case) -> Iterator[tuple[SuiteChangeKind, str]]:
    """Each kind of change between two states of one case, with a few words on it."""
    by_kind: dict[SuiteChangeKind, list[Difference]] = {}
    for difference in differences(old, new):
        by_kind.setdefault(difference.effect, []).append(difference)
    # What a case that never runs asks for is of no account.
    for kind in ("skipped",) if new.skipped and not old.skipped else () if new.skipped else _KINDS:
        if kind == "reworded" and kind in by_kind:
            yield kind, "" if old.id == new.id else f"was {old.id}"
        elif kind in by_kind:
            yield kind, _summary(by_kind[kind], old, new)


@lru_cache(maxsize=4096)  # several rules ask about the same edit
def differences(old: Case | None, new: Case | None) -> tuple[Difference, ...]:
    """Every part that changed. With one side missing, that is every part of the other."""
    if old and new:
        return _between(old, new)
    if old:
        return tuple(Difference(part, text, "", "deleted") for part, text in _whole(old))
    return tuple(Difference(part, "", text, "added") for part, text in _whole(new)) if new else ()


def _between(old: Case, new: Case) -> tuple[Difference, ...]:
    found = []
    if old.skipped != new.skipped:
        sides = (_RUNS, _SET_ASIDE) if new.skipped else (_SET_ASIDE, _RUNS)
        found.append(Difference("status", *sides, "skipped" if new.skipped else "restored"))
    if old.should_trigger != new.should_trigger:
        sides = (_STAYS_OUT, _TAKES) if new.should_trigger else (_TAKES, _STAYS_OUT)
        found.append(Difference("trigger", *sides, "restored" if new.should_trigger else "flipped"))
    if not same_prose(old.input, new.input):
        found.append(Difference("prompt", old.input, new.input, "reworded"))
    return (*found, *_in_definitions(old, new)) if _stored(old) != _stored(new) else tuple(found)


def _in_definitions(old: Case, new: Case) -> list[Difference]:
    before, after = Yardstick(old), Yardstick(new)
    parts = list(check_differences(before, after)) if before.checks != after.checks else []
    if fields := before.fields_beside(after):
        parts += _field_differences(*fields)
    if old.materials != new.materials and (files := list(material_differences(old.materials, new.materials))):
        # A path stands for its file's content, and a change to that is best told under the file's name.
        return [part for part in parts if part.before != part.after] + files
    return parts


def _whole(case: Case) -> Iterator[tuple[str, str]]:
    yardstick = Yardstick(case)
    yield "prompt", case.input
    if case.skipped:
        yield "status", _SET_ASIDE
    if not case.should_trigger:
        yield "trigger", _STAYS_OUT
    yield from whole_checks(yardstick)
    yield from ((path, part.shown) for path, part in yardstick.fields.parts.items())
    yield from whole_materials(case.materials)


@lru_cache(maxsize=1024)
def _field_differences(old: FieldSet, new: FieldSet) -> Sequence[Difference]:
    found = [
        Difference("mark", "", mark, "skipped")
        if mark in new.marks
        else Difference("mark", mark, "", "restored")
        for mark in sorted((old.marks ^ new.marks) & keys.EXCUSED)
    ]
    for path in changed_paths(old.parts, new.parts):
        was, now = shown(old.parts.get(path), path), shown(new.parts.get(path), path)
        found.append(Difference(path, was, now, _field_effect(path, old, new)))
    return found


def _field_effect(path: str, old: FieldSet, new: FieldSet) -> SuiteChangeKind:
    was, now = old.parts.get(path), new.parts.get(path)
    if not keys.TAGS.isdisjoint(path.split(".")):
        gained, lost = new.marks - old.marks, old.marks - new.marks
        if gained & (keys.OFF | keys.EXCUSED):
            return "skipped"
        if lost & keys.SELECTING:
            return "loosened"
        if lost and not gained and lost <= keys.OFF | keys.EXCUSED:
            return "restored"
        return "tightened" if gained and not lost and gained <= keys.SELECTING else "altered"
    if path == "trials" and _takes_best_trial(new):
        return "altered"
    if keys.is_dial(path):
        return direction.of_dial(path, was, now)
    return direction.of_bound(path, was, now) if last_key(path) in keys.FLOORS else "altered"


def _takes_best_trial(fields: FieldSet) -> bool:
    short = (f"{path} {part.meaning}" for path, part in fields.parts.items() if part.meaning.count(" ") < 3)
    return any(map(_BEST_TRIAL.search, short))


def _summary(found: Sequence[Difference], old: Case, new: Case) -> str:
    phrases = list(dict.fromkeys(filter(None, map(_phrase, found))))
    if found[0].effect == "loosened" and new.checks < old.checks:
        rest = [phrase for phrase in phrases if not re.fullmatch(r"check \d+ removed", phrase)]
        phrases = phrases if rest == phrases else [f"{counted(new.checks, 'check')}, was {old.checks}", *rest]
    more = [f"{len(phrases) - _MOST_NAMED} more"] if len(phrases) > _MOST_NAMED else []
    return "; ".join(phrases[:_MOST_NAMED] + more)


@lru_cache(maxsize=256)
def _phrase(difference: Difference) -> str:
    part, before, after = _LABEL.sub("", difference.part), difference.before, difference.after
    if part == "status":
        return "" if after == _SET_ASIDE else "no longer skipped"
    if part == "trigger":
        return "the skill should now stay out of it" if after == _STAYS_OUT else f"{_TAKES} again"
    if max(len(before), len(after)) > _SHORT_VALUE or (" " in part and ":" not in part):
        return f"{part} {'changed' if before and after else 'added' if after else 'removed'}"
    return f"{part} {after or 'removed'}" + (f", was {before}" if before else "")
