"""Records as a person reads them, and the roll-up of the library."""

from collections.abc import Sequence

from workbench.model.oversight import Coverage, Rollup, TrustedKey
from workbench.model.records import SHORT_ID, Record, RecordKind
from workbench.model.review import LedgerEntry, SignatureState, Signed
from workbench.review.fields import FIELDS
from workbench.review.rollup import coverage_text
from workbench.text.phrases import counted, listed
from workbench.tui.document import BLANK, Blocks, Paragraph, field, heading, indented, muted, text
from workbench.tui.spans import Styled
from workbench.tui.views.labels import TRENDS

RECORD_NAMES: dict[RecordKind, str] = {
    "ack": "Acknowledgement",
    "dispute": "Dispute",
    "match": "Added match",
    "accept": "Acceptance",
    "roadmap": "Roadmap",
    "exempt": "Exemption",
    "override": "Override",
    "act": "Corrective action",
    "reject": "Rejection",
    "endorse": "Endorsement",
    "verdict": "Verdict",
    "revoke": "Revocation",
    "trust": "Change of trust",
    "backlog": "Backlog",
}

_SIGNATURES: dict[SignatureState, Styled] = {
    "good": Styled("good", "good"),
    "vouched": Styled("good; its key is no longer listed, and a reviewer vouched for it", "good"),
    "untrusted": Styled("by a key that is not trusted", "bad strong"),
    "revoked_key": Styled("by a revoked key", "bad strong"),
    "bad": Styled("bad", "bad strong"),
    "edited": Styled("broken by an edit", "bad strong"),
    "unreadable": Styled("unreadable", "bad strong"),
}
_LABEL = 18
_BAR = 10  # cells


def entry_in_full(entry: LedgerEntry) -> Blocks:
    record = entry.record
    if record:
        skill = f" on {record.about.skill}" if record.about else ""
        byline = f" by {record.signer}, {record.time[:10]} {record.time[11:16]} UTC"
        yield text(Styled(RECORD_NAMES[record.kind] + skill, "strong"), byline)
    if entry.problem:
        yield text(Styled(f"It does not count: {entry.problem}.", "bad"))
    if entry.revoked_by:
        yield text(Styled(f"Record {entry.revoked_by[:SHORT_ID]} revoked it.", "warn"))
    if entry.stale:
        yield text(
            Styled("Stale: the skill was edited after this was signed. Its form offers the text.", "warn")
        )
    if not entry.committed:
        yield text(Styled("Not committed: others will not see it until it is.", "warn"))
    yield BLANK
    if record:
        yield from written(record)
    yield field(
        "Signature", _SIGNATURES[entry.signature], Styled(f"  {entry.fingerprint}", "muted"), width=_LABEL
    )
    yield field("File", Styled(entry.path, "muted"), width=_LABEL)


def written(record: Record, *others: Record) -> Blocks:
    """Everything that the signer says, in the order of the form. `others` say the same of other findings."""
    labels = {each.name: each.label for each in FIELDS[record.kind]}
    findings = dict.fromkeys(each.about.finding for each in (record, *others) if each.about)
    said = [("About", finding) for finding in findings]
    for name in sorted(record.fields, key=lambda name: _position(name, list(labels))):
        said.append((labels.get(name, name.replace("_", "-").capitalize()), record.fields[name]))
    said += [("Case", f"{case.id}: {case.input}".removesuffix(": ")) for case in record.cases]
    said += [("Closes", record.target[:SHORT_ID])] if record.target else []
    said += [("Replaces", earlier[:SHORT_ID]) for earlier in record.supersedes]
    for label, words in said:
        yield field(label, words, width=_LABEL)


def alike(records: Sequence[Signed]) -> list[list[Signed]]:
    """Those in which the signer says the same, together."""
    groups: dict[object, list[Signed]] = {}
    for signed in records:
        record = signed.record
        said = record.kind, tuple(record.fields.items()), record.cases, record.target, record.supersedes
        groups.setdefault(said, []).append(signed)
    return list(groups.values())


def titled(alike: Sequence[Signed]) -> Blocks:
    skills = listed(list(dict.fromkeys(each.about.skill for each in alike if each.record.about)), most=6)
    title = RECORD_NAMES[alike[0].record.kind] + (skills and f" on {skills}")
    yield heading(title, alike[0].short_id if len(alike) == 1 else f"{len(alike)} records")


def reviewers(keys: Sequence[TrustedKey]) -> Blocks:
    yield heading("Reviewers", "" if keys else "none yet")
    for each in keys:
        notes = Styled("  runs only" * each.runner + "  revoked" * each.revoked, "warn")
        yield indented(Styled(each.name, "strong"), Styled(f"  {each.key}", "muted"), notes)


def exact(payload: bytes) -> Blocks:
    for words in payload.decode().removesuffix("\n").split("\n"):
        body = words.lstrip(" ")
        yield indented(body, by=len(words) - len(body))


def roll_up(rollup: Rollup) -> Blocks:
    yield text(Styled(f"{counted(len(rollup.skills), 'skill')}: {coverage_text(rollup.coverage)}.", "strong"))
    yield muted(f"{counted(rollup.records, 'record')}, {rollup.uncommitted} uncommitted.")
    for title, commitments in (("Unresolved", rollup.unresolved), ("Falling due", rollup.falling_due)):
        if commitments:
            yield heading(title)
        for each in commitments:
            about = each.signed.record.about
            name = Styled(about.skill if about else each.skill_key, "strong")
            yield Paragraph([name, f"  {each.detail}"], [Styled(f"{each.kind:<{_BAR}} ", "muted")])
    skills = [skill for skill in rollup.skills if skill.coverage.alerts or skill.blockers]
    if skills:
        yield heading("By skill", "the bar is the share of its alerts that are settled")
    for skill in skills:
        trend = [] if skill.trend == "not_confirmed" else [Styled("  "), TRENDS[skill.trend]]
        yield Paragraph([Styled(skill.name, "strong"), *trend], _bar(skill.coverage))
        blockers = Styled("".join(f"; {blocker}" for blocker in skill.blockers), "warn")
        yield indented(Styled(coverage_text(skill.coverage), "muted"), blockers, by=_BAR + 1)


def _position(name: str, order: list[str]) -> float:
    """A question that the form added stands just before its answer."""
    answer = {"question": "answer", "follow_up": "follow_up_answer"}.get(name)
    if answer in order:
        return order.index(answer) - 0.5
    return order.index(name) if name in order else len(order)


def _bar(coverage: Coverage) -> list[Styled]:
    full = _BAR * coverage.settled // coverage.alerts if coverage.alerts else _BAR
    return [Styled("█" * full, "good"), Styled("░" * (_BAR - full), "border"), Styled(" ")]
