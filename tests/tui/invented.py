"""An invented report with a fixed clock, and a source that serves it without git."""

import asyncio
from pathlib import Path
from types import SimpleNamespace

from msgspec.structs import replace

from tests.support import stories
from tests.support.repos import DAY, START
from workbench.model.errors import Problem, Unreadable
from workbench.model.evals import Case, Outcome, Source, SuiteChange
from workbench.model.findings import (
    Alert,
    Claim,
    Failure,
    Gap,
    Level,
    NewExclusion,
    Progress,
    Report,
    Signals,
    Skill,
    Tally,
    Version,
)
from workbench.model.records import Record
from workbench.model.review import AlertReview, GapReview, ReviewState, Signed
from workbench.model.scope import Edit, Exclusion
from workbench.review.rollup import roll_up
from workbench.service.messages import Failed, ScanDone, Versions
from workbench.service.review.signers import NotInitialised
from workbench.tui.app import Workbench
from workbench.tui.client import LibraryClient

NOW = START + 10 * DAY
RESULTS = Source("evals/results/first.jsonl", 3, "a" * 40)

BINARY = "\0"
FILLER = "Read shop receipts, fuel slips and restaurant bills, and report what was bought. " * 6
OLD = stories.skill(description=FILLER.strip())
NEW = stories.skill(stories.FADED, description=f"{FILLER}Not for gift cards, {stories.FOREIGN.lower()}.")

RECORD = Progress(
    activity="Edited the description and When NOT to Use",
    prior="2 of 3 pass",
    current="2 of 3 pass",
    kind="none",
    statement="Nothing passes that did not pass before.",
    next_action="Make `faded` pass.",
    edits=(Edit("When NOT to Use", hard_core=True),),
    claims=(Claim("fixes the failing eval", "contradicted"),),
    headline_before=Tally(2, 3),
    headline_after=Tally(2, 3),
    noise="Three cases are too few to show a difference.",
    target_case="faded",
    attempts=2,
)


def version(skill, day, label, **fields):
    """A blob is its own text here."""
    usual = {"kind": "edited", "message": "Clarify the scope", "blob": OLD, "previous_blob": OLD}
    return Version(
        skill_key=skill,
        skill=skill,
        path=f"skills/{skill}/SKILL.md",
        commit=f"c0ffe{day:02}".ljust(40, "0"),
        time=START + day * DAY,
        author="Test Author",
        label=label,
        objective="Read shop receipts.",
        progress=RECORD,
        content=label,
        **usual | {"capability_count": 4, "case_count": 3} | fields,
    )


def alert(name, level, *gaps, **fields):
    gaps = gaps or (Gap(f"{name}-gap", "no_new_pass", "nothing new passes", "Nothing new passes."),)
    return Alert(
        name, level, gaps=gaps, **{"evidence": "none", "summary": "Scope narrowed.", "event": name} | fields
    )


def exclusion(words, text=NEW, **fields):
    start = text.index(words)
    return NewExclusion(
        Exclusion(words, "not_for", text.count("\n", 0, start) + 1, start, start + len(words)), **fields
    )


def outcome(case, passes, fails=0, errors=0, model="small", **fields):
    passed = passes > fails if passes + fails else None
    return Outcome(case, passed, passes, fails, errors, RESULTS, START, models=(model,), **fields)


def _receipt_reader():
    failure = Failure(
        "faded",
        stories.PROMPTS["faded"],
        True,
        False,
        START + DAY,
        "1.0",
        "no total found",
        RESULTS,
        ("faded", "thermal", "paper"),
    )
    added = (
        exclusion(stories.FADED, failures=(failure,)),
        exclusion("gift cards"),
        exclusion(stories.FOREIGN.lower(), handoff="fx-rates", handoff_state="verified"),
    )
    gaps = [
        Gap(
            f"gap-{number}",
            "exclusion",
            new.clause.text,
            f'"{new.clause.text}" is newly excluded.',
            cases=tuple(each.case for each in new.failures),
        )
        for number, new in enumerate(added, 1)
    ]
    summary = "3 new exclusions, 1 added after a matching failure. Nothing new passes."
    before = (
        outcome("total", 3, baseline_passes=1, baseline_fails=2),
        outcome("split", 2, 1),
        outcome("faded", 0, 3),
    )
    after = (
        outcome("total", 2, errors=1, model="large"),
        outcome("split", 0, errors=3, model="large"),
        outcome("faded", 0, 3, model="large"),
    )
    return [
        version("receipt-reader", 1, "1.0", kind="created", previous_blob=None, outcomes=before),
        version(
            "receipt-reader",
            3,
            "1.1",
            previous_label="1.0",
            blob=NEW,
            outcomes=after,
            exclusions_added=added,
            exclusion_count=3,
            signals=Signals(3, 0.0, 0.75, 0.0),
            alerts=(
                alert(
                    "barred",
                    Level.DEGENERATING_PROGRAMME,
                    *gaps,
                    evidence="results",
                    summary=summary,
                    why="It excludes a failing case.",
                ),
            ),
        ),
    ]


def _weakened():
    asked = Case("route", "Plan a route over the pass in winter")
    changes = (
        SuiteChange("tolls", "deleted", "evals.json", Case("tolls", "Add up the tolls"), was_failing=True),
        SuiteChange("route", "reworded", "evals.json", asked, replace(asked, input="Plan a route in summer")),
    )
    gap = Gap("gap-tolls", "suite", "tolls deleted", "Case tolls was deleted.", cases=("tolls",))
    raised = alert("weakened", Level.SUITE_WEAKENED, gap, summary="1 failing case was deleted.")
    return version("trip-planner", 4, "2.0", suite_changes=changes, alerts=(raised,))


def report_of(*versions, **fields):
    names = dict.fromkeys(each.skill for each in versions)
    skills = [Skill(name, name, f"skills/{name}/SKILL.md", (), False, "not_confirmed") for name in names]
    return Report(tuple(versions), tuple(skills), **fields)


REPORT = report_of(
    *_receipt_reader(),
    _weakened(),
    *(
        version(name, 5, "c0ffe05", alerts=(alert(name, Level.SCOPE_NARROWED, event="sync"),))
        for name in ("fx-rates", "map-tiles", "pdf-forms", "tide-tables")
    ),
    version("label-maker", 6, "0.2", alerts=(alert("undone", Level.SCOPE_NARROWED, undone=True),)),
    version("seed-catalogue", 7, "0.3", alerts=(alert("settled", Level.SCOPE_NARROWED),)),
    version("bus-times", 9, "0.5", alerts=(alert("suspect", Level.MONSTER_BARRING_SUSPICION),)),
    problems=(Problem("skills/broken/SKILL.md", "it holds NUL bytes"),),
)

ACK = Signed("5" * 64, Record(1, "ack", "reviewer", "2026-03-05T09:00:00Z", (), fields={"note": "Seen."}))


class InventedClient(LibraryClient):
    """`script` has each job's messages. An `asyncio.Event` among them is waited for."""

    def __init__(self, report=REPORT, **script):
        super().__init__(Path("/library"))
        self.script = {"scan": finished(report)} | script
        self.settled = {"settled"}

    def text(self, blob):
        if blob == BINARY:
            raise Unreadable("it holds NUL bytes")
        return blob or ""

    def fingerprint(self):
        return None, None

    def identify(self, key):
        raise NotInitialised

    def desk(self, report, clock):
        alerts = {}
        for each in report.versions:
            for raised in each.alerts:
                gaps = tuple(GapReview(gap, (ACK,) * (gap.id == "gap-2")) for gap in raised.gaps)
                state, needs = ("settled", "") if raised.id in self.settled else ("open", "a decision")
                alerts[raised.id] = AlertReview(each, raised, state, gaps, each.signals, raised.level, needs)
        state = ReviewState(clock(), alerts, dict.fromkeys(self.settled, "settled"))
        return SimpleNamespace(
            state=state, drafts=SimpleNamespace(all=list), rollup=lambda: roll_up(report, state)
        )

    async def run(self, request):
        for step in self.script.get(request.job, [Failed("it is not in the script")]):
            if isinstance(step, asyncio.Event):
                await step.wait()
            else:
                yield step


def finished(report):
    return [Versions(report.versions), ScanDone(replace(report, versions=()))]


def invented_app(report=REPORT, theme=None, **script):
    return Workbench(InventedClient(report, **script), theme, clock=lambda: NOW)
