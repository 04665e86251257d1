"""The records in force, filed under the alerts that they bear on."""

from collections import defaultdict
from dataclasses import dataclass, field

from workbench.model.findings import Alert, Gap, Version
from workbench.model.records import ANSWERS, DECISIONS
from workbench.model.review import Signed
from workbench.review.basis import ReviewBasis
from workbench.review.binding import family, is_about_today
from workbench.review.dates import moment_of
from workbench.review.facts import CIRCUMSTANCES, GENERAL, bearing, is_alike


@dataclass
class AlertRecords:
    """Each list is oldest first."""

    answers: list[Signed] = field(default_factory=list)
    matches: list[Signed] = field(default_factory=list)
    decisions: list[Signed] = field(default_factory=list)  # all but rejections
    rejections: list[Signed] = field(default_factory=list)
    barred: list[str] = field(default_factory=list)  # why the policy bars each of its other records
    backlog: Signed | None = None
    unforeseen_by: Signed | None = None  # a decision on its merged version, made before it was raised


class Filing:
    def __init__(self, basis: ReviewBasis) -> None:
        self._basis, self._index = basis, basis.index
        self.by_alert: dict[str, AlertRecords] = defaultdict(AlertRecords)
        self._stale: dict[str, list[Signed]] = defaultdict(list)  # by skill, oldest first
        for signed in basis.ledger.active:
            if signed.record.kind == "backlog":
                self._file_backlog(signed)
            elif signed.record.kind in (*ANSWERS, *DECISIONS, "match") and signed.id not in basis.successors:
                self._file(signed)
        for entry in basis.ledger.entries:
            if entry.breach and entry.record and entry.record.about and not entry.revoked_by:
                for _, alert in self._index.alerts_of(entry.record.about):
                    self.by_alert[alert.id].barred.append(
                        f"{entry.record.kind} {entry.short_id}: {entry.breach}"
                    )

    def of(self, alert: Alert) -> AlertRecords:
        return self.by_alert.get(alert.id) or AlertRecords()

    def stale_answer(self, version: Version, gap: Gap) -> Signed | None:
        """The latest answer to a like fact before an edit. One in the very same words goes first."""
        answers = [each for each in self._stale[version.skill_key] if each.record.kind in ANSWERS]
        alike = [each for each in answers if any(is_alike(fact, gap) for fact in each.about.facts)]
        same = [each for each in alike if each.about.facts[0].subject == gap.subject]
        return (same or alike)[-1] if alike else None

    def stale_decision(self, version: Version, alert: Alert) -> Signed | None:
        for signed in reversed(self._stale[version.skill_key]):
            about = signed.about
            if (
                signed.record.kind in DECISIONS
                and family(about.level) == family(alert.level)
                and (self._index.starts_alike(about, version) or _shares_a_fact(signed, alert))
            ):
                return signed
        return None

    def _file(self, signed: Signed) -> None:
        kind = signed.record.kind
        if kind == "reject":
            self._file_rejection(signed)
            return
        if self._index.is_stale(signed.about):
            self._stale[self._basis.skill_of(signed)].append(signed)
        for version, alert in self._index.alerts_of(signed.about):
            records = self.by_alert[alert.id]
            if kind not in DECISIONS:
                (records.matches if kind == "match" else records.answers).append(signed)
            elif _decides(signed, version, alert):
                records.decisions.append(signed)
        if kind in DECISIONS:
            self._file_unforeseen(signed)

    def _file_rejection(self, signed: Signed) -> None:
        """It holds for the content that was rejected, and for a later push that keeps one of its facts."""
        about = signed.about
        rejected = {alert.id for _, alert in self._index.alerts_of(about)}
        for version in self._index.history(self._basis.skill_of(signed)):
            same_change = self._index.starts_alike(about, version)
            follows = same_change or self._index.is_open(version)
            for alert in version.alerts:
                if alert.id in rejected or (follows and _shares_a_fact(signed, alert, same_change)):
                    self.by_alert[alert.id].rejections.append(signed)

    def _file_unforeseen(self, signed: Signed) -> None:
        about = signed.about
        if is_about_today(about.level):
            return
        seen = {family(level) for level in (about.level, *about.beside)}
        for version in self._index.versions_of(about):
            for alert in () if self._index.is_open(version) else version.alerts:
                if family(alert.level) not in seen and not is_about_today(alert.level):
                    self.by_alert[alert.id].unforeseen_by = signed

    def _file_backlog(self, signed: Signed) -> None:
        """It covers what was committed before it was signed and before it was itself committed."""
        listed, signed_at = set(signed.record.covers), moment_of(signed.record.time)
        if signed.record.schema == 1:
            listed |= set(map(self._index.current_id, listed))
        for version, alert in self._index.alerts.values():
            if self._index.is_open(version):
                continue
            commits = {version.commit, *(gap.source.commit for gap in alert.gaps if gap.source)}
            if alert.id in listed or (
                version.time <= signed_at
                and not is_about_today(alert.level)
                and not any(commit in self._basis.later(signed.id) for commit in commits)
            ):
                self.by_alert[alert.id].backlog = signed


def _decides(signed: Signed, version: Version, alert: Alert) -> bool:
    """A decision on an edit stands whatever is found in it later. Any other holds only for its own facts."""
    about = signed.about
    if about.before != about.after and not is_about_today(about.level):
        return True
    return len(bearing(about.facts, version, alert.gaps)) == len(alert.gaps)


def _shares_a_fact(signed: Signed, alert: Alert, same_change: bool = False) -> bool:
    telling = (
        gap for gap in alert.gaps if gap.kind != GENERAL and (same_change or gap.kind not in CIRCUMSTANCES)
    )
    return any(is_alike(fact, gap) for gap in telling for fact in signed.about.facts)
