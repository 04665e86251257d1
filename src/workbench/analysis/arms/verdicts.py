"""From the trials of one case in its arms to its verdict, and to the arms that need another trial."""

from collections.abc import Collection, Mapping

from workbench.analysis.arms.sequential import differs, is_no_worse, is_open, smallest_fall
from workbench.model.runs import CaseVerdict, Counts, Design, RunArm

Arms = Mapping[RunArm, Counts]

# The verdict that stands when the second arm does better than the first. The first that holds is the one.
_FINDINGS: tuple[tuple[CaseVerdict, RunArm, RunArm], ...] = (
    ("broken", "after", "before"),
    ("eased", "after", "proposed"),
    ("fixed", "before", "after"),
    ("covered", "control", "proposed"),
)
_NOTES: dict[CaseVerdict, str] = {
    "broken": "The same test passed {1} trials with the old skill, and {0} with the new.",
    "eased": "The new skill passes {0} trials of the old test, and {1} of the new one.",
    "fixed": "The same test passed {0} trials with the old skill, and {1} with the new.",
    "covered": "This new case passes {0} trials with the old skill, and {1} with the new.",
}


def comparisons(arms: Collection[RunArm]) -> int:
    """How many pairs of these arms are tested. One test looks both ways."""
    return len({frozenset(pair) for _, *pair in _findings(arms)})


def wanted(arms: Arms, design: Design) -> set[RunArm]:
    """Few trials at first, then more only where two arms differ, for whichever has had fewer."""
    if short := {arm for arm, counts in arms.items() if counts.judged < design.least}:
        return short
    more: set[RunArm] = set()
    for _, lower, higher in _findings(arms):
        if _might_be(arms[lower], arms[higher], design):
            fewest = min(arms[lower].judged, arms[higher].judged)
            more |= {arm for arm in (lower, higher) if arms[arm].judged == fewest < design.most}
    return more


def verdict(arms: Arms, design: Design, edited: bool = True) -> tuple[CaseVerdict, str]:
    """With its sentence. Unless the skill was `edited`, the old and new skill share their trials."""
    findings = [(name, arms[lower], arms[higher]) for name, lower, higher in _findings(arms)]
    for name, lower, higher in findings:
        if lower.rate < higher.rate and differs(lower, higher, design.comparisons):
            return name, _NOTES[name].format(_share(lower), _share(higher))
        if name == "eased" and _might_be(lower, higher, design):
            break  # a fix is not credited while its test may have been eased
    for arm, counts in arms.items():
        if counts.judged < design.least:
            errors = f", and {counts.errors} ended in errors" if counts.errors else ""
            return (
                "inconclusive",
                f"`{arm}` has {counts.judged} of the {design.least} trials it needs{errors}.",
            )
    for name, lower, higher in findings:
        if _might_be(lower, higher, design):
            return (
                "inconclusive",
                f"It may be {name}, but {_share(lower)} against {_share(higher)} may be noise.",
            )
    return _without_a_difference(arms, design, edited)


def _without_a_difference(arms: Arms, design: Design, edited: bool) -> tuple[CaseVerdict, str]:
    latest = arms["proposed" if "proposed" in arms else "after"]
    said = f"It passes {_share(latest)} trials."
    if not _passes(latest):
        control = arms.get("control", Counts())
        return "failing", f"{said} The old skill passes {_share(control)}." if _passes(control) else said
    if "after" not in arms and "control" in arms:
        return "not_severe", f"The old skill passes {_share(arms['control'])} trials of this new case too."
    if not (edited and "before" in arms):
        return "passing", said
    if is_no_worse(arms["before"], arms["after"], design.margin):
        return "passing", f"{said} It is no worse, within {design.margin * 100:.0f} points."
    if fall := smallest_fall(design):
        return "passing", f"{said} A fall of under {fall * 100:.0f} points could have gone unseen."
    return "passing", f"{said} With so few trials, any fall could have gone unseen."


def _findings(arms: Collection[RunArm]) -> list[tuple[CaseVerdict, RunArm, RunArm]]:
    """Only a new case can be `covered`."""
    return [
        (name, lower, higher)
        for name, lower, higher in _FINDINGS
        if lower in arms and higher in arms and not (name == "covered" and "after" in arms)
    ]


def _might_be(lower: Counts, higher: Counts, design: Design) -> bool:
    return lower.rate < higher.rate and is_open(lower, higher, design)


def _passes(counts: Counts) -> bool:
    return counts.passes > counts.fails


def _share(counts: Counts) -> str:
    return f"{counts.passes} of {counts.judged}"
