"""Review without git or keys (`Folded`), and with both (`Reviewed`)."""

import copy
import dataclasses

from msgspec.structs import replace

from tests.support import stories
from tests.support.keys import make_key
from tests.support.repos import DAY, START
from workbench.model.evals import Case, Outcome, Source, SuiteChange
from workbench.model.findings import (
    Alert,
    Failure,
    Gap,
    Level,
    NewExclusion,
    Place,
    Progress,
    Report,
    Signals,
    Skill,
    Version,
)
from workbench.model.records import Draft
from workbench.model.scope import Exclusion
from workbench.model.settings import Thresholds
from workbench.review.basis import ReviewBasis
from workbench.review.compose import compose, identified
from workbench.review.dates import day_of
from workbench.review.fold import Reviews, fold
from workbench.review.ledger import Ledger
from workbench.review.policy import Policies
from workbench.review.report_index import ReportIndex
from workbench.service.library import Library
from workbench.service.review import signers
from workbench.service.review.desk import Desk
from workbench.service.review.gate import run_gate
from workbench.service.review.reviewers import TrustChange, initialise

NOW = START + 30 * DAY
NOTE = {"note": "Read the failing run"}
SOURCE = Source("run.jsonl")


def in_days(days):
    return str(day_of(NOW + days * DAY))


def exemption(days=10, **more):
    return {"cause": "The vendor withdrew its reader", "issue": "#4", "until": in_days(days)} | more


def override(days=10, **more):
    text = {
        "reason": "Release day",
        "evidence": "Run 2",
        "scope": "Faded paper",
        "exit_condition": "It passes",
    }
    return text | {"until": in_days(days)} | more


def failure(case="faded"):
    return Failure(case, stories.PROMPTS[case], True, False, START, "1", "", SOURCE)


def outcome(case, passed=True):
    return Outcome(case, passed, int(passed), int(not passed), 0, SOURCE, START, stories.PROMPTS[case])


def added(case, **fields):
    return SuiteChange(case, "added", stories.CASES, after=Case(case, stories.PROMPTS[case], **fields))


def version(content, before, target_case=None, **fields):
    return Version(
        **dict.fromkeys(("skill_key", "path"), stories.SKILL),
        **dict.fromkeys(("commit", "label", "content", "blob"), content),
        **dict.fromkeys(("author", "message", "objective"), ""),
        skill="receipt-reader",
        kind="edited",
        time=START,
        previous_content=before,
        progress=Progress("", "", "", "none", "", "", target_case=target_case),
        **fields,
    )


def barring(
    content="b", before="a", *, level=Level.DEGENERATING_PROGRAMME, matched=True, handoff=None, **fields
):
    """A version that excludes faded paper. Its alert's id is `content`; its gaps' are that plus 1 and 2."""
    clause = Exclusion(stories.FADED, "not_for", 1, 0, 1)
    gaps = (
        Gap(f"{content}1", "exclusion", stories.FADED, "Excludes faded paper", cases=("faded",) * matched),
        Gap(f"{content}2", "no_new_pass", "", "Nothing new passes"),
    )
    defaults = {
        "signals": Signals(1, 0.0, 1.0, 0.0),
        "exclusions_added": (NewExclusion(clause, (failure(),) * matched, handoff_state=handoff),),
        "failures": (failure(),),
        "alerts": (Alert(content, level, "results", "Bars a failure", gaps),),
    }
    return version(content, before, **defaults | fields)


def finding(id, subject, kind="exclusion", cases=(), at=None, blob="new", path=stories.SKILL, **fields):
    """A gap. `at` is its span."""
    return Gap(
        id, kind, subject, f"{subject} is gone.", cases=cases, place=at and Place(path, blob, *at), **fields
    )


def alerted(content, before, *gaps, level=Level.SCOPE_NARROWED, id=None, **fields):
    """A version with one alert, which an accept can settle. Its id is by default `content`."""
    return version(content, before, alerts=(Alert(id or content, level, "none", "Narrows.", gaps),), **fields)


def of_skill(name, *versions):
    path = f"skills/{name}/SKILL.md"
    return [replace(each, skill_key=path, path=path, skill=name) for each in versions]


class Folded:
    """A ledger over invented versions, in which every record counts as signed."""

    def __init__(self, *versions):
        self.ledger = Ledger()
        self.versions = list(versions or [barring()])
        self.shallow = False
        self.base = None
        self.policies = Policies()
        self.later = {}

    def as_open_change(self):
        self.base = "base"
        return self

    def basis(self, day=0):
        skills = {
            each.skill_key: Skill(each.skill_key, each.skill, each.path, (each.path,), False, "not_confirmed")
            for each in self.versions
        }
        report = Report(tuple(self.versions), tuple(skills.values()), head="head", base=self.base)
        index, now = ReportIndex(report, self.shallow), NOW + day * DAY
        later = lambda record: self.later.get(record, ())  # noqa: E731
        return ReviewBasis(
            self.ledger, index, Thresholds(), _overlap, now, later, self.policies
        ).under_policy()

    def sign(self, kind, target, fields=NOTE, cases=(), day=0, signer="ana"):
        signed, after = compose(Draft(kind, target, fields, cases), self.basis(day), signer)
        self.ledger = after.ledger
        return signed

    def answer(self, alert="b"):
        for gap in self.review(alert).open_gaps:
            self.sign("ack", gap.id)
        return self

    def settle(self, alert="b", kind="accept", fields=NOTE, **options):
        return self.answer(alert).sign(kind, alert, fields, **options)

    def add(self, record):
        """A record that no command has checked."""
        signed = identified(record)
        self.ledger = self.ledger.adding(signed)
        return signed

    def states(self, day=0):
        return [review.state for review in self.state(day).alerts.values()]

    def fork(self):
        other = copy.copy(self)
        other.versions = list(self.versions)
        return other

    def merge(self, other):
        self.ledger = Ledger((self.ledger.examined | other.ledger.examined).values())

    def state(self, day=0):
        return fold(Reviews(self.basis(day)))

    def review(self, alert="b", day=0):
        return self.state(day).alerts[alert]

    def statuses(self, day=0):
        return [commitment.status for commitment in self.state(day).commitments]


def _overlap(_, case):
    return "falls under an exclusion" if case.id == "faded" else ""


@dataclasses.dataclass
class Reviewed:
    """A real repository and the keys of its reviewers."""

    repo: object
    keys: object

    @classmethod
    def with_open_change(cls, repo, keys):
        """`main` trusts ana, and the branch `change` bars a failing case."""
        self = cls(repo, keys)
        stories.start_failing(repo)
        signers.sign(self.library, initialise(self.library, "ana", self.key()))
        repo.commit(message="Set up review")
        repo.git("switch", "-q", "-c", "change")
        stories.bar_the_failure(repo)
        return self

    @property
    def library(self):
        return Library.open(self.repo.path)

    def key(self, name="ana"):
        return make_key(self.keys, name)

    def desk(self, base="main"):
        return Desk(self.library, self.library.scan(base), clock=lambda: NOW)

    def alert(self):
        return self.gate().reviews[0].alert

    def prepare(self, *drafts, who="ana"):
        return self.desk().prepare(drafts, signers.identify(self.library, self.key(who)))

    def sign(self, *drafts, who="ana"):
        return signers.sign(self.library, self.prepare(*drafts, who=who))

    def settle(self, kind="exempt", fields=None, cases=(), who="ana"):
        """Answer every gap, decide the worst alert and accept the others. Returns the records' files."""
        worst, *others = alerts = [review.alert for review in self.gate().reviews]
        drafts = [Draft("ack", gap.id, NOTE) for alert in alerts for gap in alert.gaps]
        drafts += [Draft("accept", alert.id, NOTE) for alert in others]
        files = self.sign(*drafts, Draft(kind, worst.id, fields or exemption(), cases), who=who)
        self.repo.commit(message="Review")
        return files

    def change_trust(self, step, *arguments, who="ana", **options):
        change = TrustChange(self.library, self.key(who), now=NOW)
        signers.sign(self.library, getattr(change, step)(*arguments, **options))
        self.repo.commit(message="Change trust")

    def merge(self):
        self.repo.git("branch", "-f", "main", "HEAD")

    def gate(self, day=0, **options):
        return run_gate(self.library, "main", now=NOW + day * DAY, **options)

    def blockers(self, **options):
        return sorted({blocker.kind for blocker in self.gate(**options).blockers})


def with_settings(change, text):
    """Put settings on the base of an open change, and the change on top of them."""
    change.repo.git("switch", "-q", "main")
    change.repo.commit({".review/config.yaml": text}, "Change the settings")
    change.repo.git("switch", "-q", "change")
    change.repo.git("rebase", "-q", "main")


def with_reviewer(change, name):
    """Likewise for one more trusted key."""
    change.repo.git("switch", "-q", "main")
    change.change_trust("add", name, f"{change.key(name)}.pub")
    change.repo.git("switch", "-q", "change")
    change.repo.git("rebase", "-q", "main")
