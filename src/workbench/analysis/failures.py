"""What a version gives up, set against the skill's cases: failing, passing and unrun."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from workbench.analysis.casebook import Tracked
from workbench.analysis.declining import expects_refusal
from workbench.analysis.locations import in_repository
from workbench.analysis.matching import Asked, ChangedText, Matcher
from workbench.analysis.steps import FirstFailure, Step
from workbench.model.findings import Covered, Failure, NewExclusion
from workbench.model.scope import Capability, Exclusion
from workbench.model.timeline import Handoff

Words = tuple[str, ...]
Matched = dict[Tracked, Words]


class GivenUp(Struct, frozen=True):
    """Paths here start at the repository's root."""

    exclusions: tuple[NewExclusion, ...] = ()
    capabilities: Mapping[Capability, tuple[str, ...]] = {}  # with their failing cases
    lifted: tuple[Exclusion, ...] = ()  # the exclusions that it takes back
    failures: tuple[Failure, ...] = ()  # every one that the skill has had, when there is an exclusion
    barred: frozenset[Tracked] = frozenset()  # the failing cases that fall under any of it


class _Candidate(Struct):
    clause: Exclusion
    handoff: Handoff | None = None
    matched: Matched = {}
    near: Matched = {}
    covered: Matched = {}


def given_up(
    step: Step,
    ever_failed: Mapping[Tracked, FirstFailure],
    changed: Sequence[ChangedText],
    skill_names: Collection[str],
) -> GivenUp:
    """`changed` is the text of the edit. It is needed only while a case is failing."""
    revision, change = step.revision, step.revision.change
    if step.previous is None:
        return GivenUp()
    old_path = step.previous.revision.path
    lifted = tuple(replace(it, path=in_repository(old_path, it.path)) for it in change.exclusions_removed)
    if not (change.exclusions_added or change.capabilities_removed or changed):
        return GivenUp(lifted=lifted)
    found = [_Candidate(*pair) for pair in zip(change.exclusions_added, revision.handoffs, strict=True)]
    lost: dict[Capability, Matched] = {capability: {} for capability in change.capabilities_removed}
    _match(step, found, ever_failed)
    _add_passages(step, changed, skill_names, found, lost)
    in_order = sorted(ever_failed.items(), key=lambda item: item[1].outcome.time) if found else []
    failures = {case: _failure(step, case, first) for case, first in in_order}
    barred = {case for matched in (*(each.matched for each in found), *lost.values()) for case in matched}
    return GivenUp(
        exclusions=tuple(_new_exclusion(step, each, failures) for each in found),
        capabilities={
            replace(capability, path=in_repository(old_path, capability.path)): tuple(map(step.id_of, cases))
            for capability, cases in lost.items()
        },
        lifted=lifted,
        failures=tuple(failures.values()),
        barred=frozenset(barred & step.standing.implicated.keys()),
    )


def _match(step: Step, found: Sequence[_Candidate], ever_failed: Mapping[Tracked, FirstFailure]) -> None:
    if not found:
        return
    implicated = step.standing.implicated
    failed = {case: (implicated.get(case) or first).trials.asked() for case, first in ever_failed.items()}
    others = {
        case: Asked(known.id, known.input, known.expected)
        for case, known in step.earlier_cases().items()
        if known.should_trigger and known.input and case not in failed
    }
    if not (failed or others):
        return
    matcher, clauses = Matcher(step.outline), [each.clause for each in found]
    for cases, strict in ((failed, False), (others, True)):
        if not cases:
            continue
        keyed, asked = numbered(cases)
        for each, matches in zip(found, matcher.match_all(clauses, asked, strict=strict), strict=True):
            hits = each.covered if strict else each.matched
            hits |= {keyed[id]: words for id, words in matches.matched.items()}
            if not strict:
                each.near = {keyed[id]: words for id, words in matches.near.items()}


def _add_passages(
    step: Step,
    changed: Sequence[ChangedText],
    skill_names: Collection[str],
    found: list[_Candidate],
    lost: dict[Capability, Matched],
) -> None:
    """Add what limits a failing case in words that the grammar did not take for scope."""
    failing = step.standing.implicated.items()
    keyed, asked = numbered(
        {case: each.trials.asked() for case, each in failing if each.trials.should_trigger}
    )
    if not (changed and asked and step.previous):
        return
    from workbench.analysis.matching.passages.change import limiting_passages  # slow to load

    siblings = [name for name in skill_names if name != step.revision.name]
    for clause, cases, squarely in limiting_passages(changed, asked, step.previous.outline, siblings):
        matched = {keyed[id]: words for id, words in cases.items()}
        if isinstance(clause, Capability):
            known = next((other for other in lost if _overlap(other, clause)), clause)
            lost.setdefault(known, {}).update(matched)
        elif read := next((other for other in found if _overlap(other.clause, clause)), None):
            # The matcher is surer of a clause that the grammar read, but it discounts the words that the
            # skill still claims, and a claimed class is the likeliest to be given up.
            for id in sorted(squarely):
                read.matched.setdefault(keyed[id], cases[id])
        else:
            found.append(_Candidate(clause, matched=matched))


def numbered(cases: Mapping[Tracked, Asked]) -> tuple[dict[str, Tracked], list[Asked]]:
    """The cases under ids of their own, since two suites may use the same one."""
    keyed = {str(number): case for number, case in enumerate(cases)}
    return keyed, [replace(cases[case], id=id) for id, case in keyed.items()]


def _overlap(one: Exclusion | Capability, other: Exclusion | Capability) -> bool:
    return one.path == other.path and (
        one.line == other.line or (one.start < other.end and other.start < one.end)
    )


def _new_exclusion(step: Step, found: _Candidate, failures: Mapping[Tracked, Failure]) -> NewExclusion:
    clause, handoff = found.clause, found.handoff
    earlier = step.earlier_cases() if found.covered else {}
    return NewExclusion(
        clause=replace(clause, path=in_repository(step.revision.path, clause.path)),
        failures=tuple(
            replace(failures[case], words=found.matched[case])
            for case in sorted(found.matched, key=lambda case: failures[case].first_failed)
        ),
        handoff=handoff.name if handoff else None,
        handoff_state=handoff.state if handoff else None,
        covered=tuple(
            Covered(earlier[case].id, earlier[case].input, True if case in step.prior else None, words)
            for case, words in found.covered.items()
            if not expects_refusal(earlier[case])
        ),
        near_misses=tuple(
            replace(failures[case], words=words)
            for case, words in found.near.items()
            if case not in found.matched
        ),
        claimed=clause.claimed,
    )


def _failure(step: Step, case: Tracked, first: FirstFailure) -> Failure:
    earlier = step.standing.before.get(case) or step.standing.within.get(case)
    # A failure that came with the change is a prior one if it measured the skill before the edit.
    prior = earlier and (case in step.standing.before or earlier.trials.own != step.revision.own)
    is_prior = bool(earlier and prior and earlier.outcome.should_trigger)
    shown = earlier.outcome if earlier and is_prior else first.outcome
    return Failure(
        case=shown.case,
        input=shown.input,
        prior=is_prior,
        anticipated=not is_prior and _came_first(step, first),
        first_failed=first.outcome.time,
        label=first.label,
        reason=shown.reason,
        source=shown.source,
    )


def _came_first(step: Step, first: FirstFailure) -> bool:
    """Between two commits their order decides, since a rebase can give both the same time."""
    position = first.trials.run.position
    if position is not None and not first.trials.dated:
        return step.revision.position < position
    return step.moment.time < first.outcome.time
