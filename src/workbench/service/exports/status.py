"""A bulletin as text, Markdown and JSON."""

from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from workbench.model.oversight import Coverage, SkillRollup
from workbench.model.review import Commitment
from workbench.review.rollup import coverage_text
from workbench.service.bulletin import Bulletin, Concession
from workbench.service.exports.markup import page, section, table
from workbench.service.exports.reviews import review_document
from workbench.text.phrases import counted, listed
from workbench.text.safe import markdown_text, one_line


def status_text(found: Bulletin) -> str:
    rollup = found.rollup
    parts: dict[str, Iterable[str]] = {
        "Getting worse": (f"{each.skill}: {each.text}" for each in found.worse),
        f"Given up since {found.since}": (
            line for each in found.given_up for line in _concession_lines(each)
        ),
        f"Signed since {found.since}": (f"{name}: {_kinds(kinds)}" for name, kinds in found.signed.items()),
        "Unresolved": map(_commitment_line, rollup.unresolved),
        "Falling due": map(_commitment_line, rollup.falling_due),
        "Already broken": (f"{each.skill}: {each.text}" for each in found.broken),
        "Review": (line for skill in _with_alerts(found) for line in _skill_lines(skill)),
    }
    lines = []
    for title, part in parts.items():
        if body := [f"{'    ' if line.startswith(' ') else '  '}{one_line(line)}" for line in part]:
            lines += [f"{title}:", *body, ""]
    lines.append(f"{counted(len(rollup.skills), 'skill')}: {coverage_text(rollup.coverage)}.")
    return "\n".join([*lines, f"{counted(rollup.records, 'record')}, {rollup.uncommitted} uncommitted."])


def status_markdown(found: Bulletin) -> str:
    rollup = found.rollup
    skills = [
        (skill.name, skill.trend.replace("_", " "), *_counts(skill.coverage), "; ".join(skill.blockers))
        for skill in _with_alerts(found)
    ]
    given_up = [
        (each.day, listed(each.skills), each.summary, each.reason, _decided(each)) for each in found.given_up
    ]
    signed = [(name, _kinds(kinds)) for name, kinds in found.signed.items()]
    gaps, alerts = _counts(rollup.coverage)
    return page(
        [
            f"# Review of {markdown_text(found.library)}" + (f" since {found.since}" if found.since else ""),
            *section("Getting worse", table(("Skill", "Fall"), [(it.skill, it.text) for it in found.worse])),
            f"Alerts settled: {alerts}. Gaps answered: {gaps}. "
            f"Skills with nothing to review: {len(rollup.skills) - len(skills)} of {len(rollup.skills)}.",
            f"Records: {rollup.records}. Uncommitted: {rollup.uncommitted}. "
            f"Ledger problems: {rollup.ledger_problems}.",
            *section("Given up", table(("Day", "Skills", "What", "Why", "Decision"), given_up)),
            *section("Signed", table(("Reviewer", "Records"), signed)),
            *section("Unresolved", _commitment_table(rollup.unresolved)),
            *section("Falling due", _commitment_table(rollup.falling_due)),
            *section(
                "Already broken", table(("Skill", "Fault"), [(it.skill, it.text) for it in found.broken])
            ),
            *section(
                "Skills", table(("Skill", "Trend", "Gaps answered", "Alerts settled", "Blockers"), skills)
            ),
        ]
    )


def status_document(found: Bulletin) -> dict[str, object]:
    rollup = found.rollup
    return {
        **{name: value for name, value in asdict(found).items() if name != "rollup"},
        **asdict(rollup),
        "falling_due": list(map(_commitment, rollup.falling_due)),
        "unresolved": list(map(_commitment, rollup.unresolved)),
        "skills": list(map(_skill, rollup.skills)),
    }


def _with_alerts(found: Bulletin) -> list[SkillRollup]:
    """Those with only advisory alerts that nobody has signed have nothing to report."""
    return [it for it in found.rollup.skills if it.blockers or it.coverage.answered or it.coverage.settled]


def _concession_lines(each: Concession) -> Iterator[str]:
    yield f"{each.day} {listed(each.skills)}: {each.summary}"
    yield f' {each.event[:8]} {_decided(each)}: "{each.reason}"'


def _decided(each: Concession) -> str:
    return f"{each.decision} by {each.signer}" if each.signer else f"{each.state}, unsigned"


def _kinds(kinds: dict[str, int]) -> str:
    return ", ".join(f"{count} {kind}" for kind, count in kinds.items())


def _skill_lines(skill: SkillRollup) -> Iterator[str]:
    trend = "" if skill.trend == "not_confirmed" else f" ({skill.trend})"
    yield f"{skill.name}{trend}: {coverage_text(skill.coverage)}"
    yield from (f" {blocker}" for blocker in skill.blockers)


def _commitment_line(each: Commitment) -> str:
    return f"{each.kind} {each.signed.short_id} on {each.signed.about.skill}: {each.detail}"


def _commitment_table(commitments: Iterable[Commitment]) -> str:
    rows = [(it.kind, it.signed.about.skill, it.status, it.detail, it.signed.short_id) for it in commitments]
    return table(("Kind", "Skill", "Status", "Detail", "Record"), rows)


def _counts(coverage: Coverage) -> tuple[str, str]:
    return f"{coverage.answered} of {coverage.gaps}", f"{coverage.settled} of {coverage.alerts}"


def _skill(skill: SkillRollup) -> dict[str, object]:
    versions = [
        {
            "label": version.label,
            "commit": version.commit,
            "coverage": version.coverage,
            "alerts": list(map(review_document, version.reviews)),
        }
        for version in skill.versions
    ]
    return asdict(skill) | {"versions": versions}


def _commitment(commitment: Commitment) -> dict[str, object]:
    return {
        "record": commitment.signed.id,
        "kind": commitment.kind,
        "skill": commitment.signed.about.skill,
        "status": commitment.status,
        "detail": commitment.detail,
        "due": commitment.due,
    }
