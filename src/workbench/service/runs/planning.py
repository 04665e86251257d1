"""From a request to a plan. Nothing is run or written here."""

from dataclasses import dataclass

from workbench.analysis.arms.verdicts import comparisons
from workbench.model.errors import Problem, WorkbenchError
from workbench.model.runs import Design, RunArm, StoredRun
from workbench.review.keys import Key, read_key
from workbench.review.trust import Trust
from workbench.running.backend import Backend
from workbench.running.plan import PlannedSkill, Stage
from workbench.service.library import Library
from workbench.service.run_records.loading import load_runs
from workbench.service.run_records.records import trust_in
from workbench.service.runs import choosing
from workbench.service.runs.equipment import backend_for, secrets_of
from workbench.service.runs.request import RunRequest, with_defaults
from workbench.service.runs.stages import LibrarySide, exported, stages
from workbench.service.runs.without import without_exclusion

MOST_CELLS = 4_000  # so that a record stays under the size that readers accept


@dataclass(frozen=True)
class PreparedRun:
    library: Library
    request: RunRequest
    backend: Backend
    design: Design
    skills: tuple[PlannedSkill, ...]
    stages: dict[RunArm, Stage]
    base: str | None
    head: str | None
    without: str  # the words that `before` lacks
    left_out: tuple[tuple[str, str, str], ...]  # a skill, a case, and why the back end cannot judge it
    caseless: tuple[str, ...]  # skills that have no case to run
    earlier: tuple[StoredRun, ...]  # of the same runner and model
    problems: tuple[Problem, ...]
    trust: Trust
    key: Key | None

    @property
    def is_trusted(self) -> bool:
        return bool(
            self.key
            and self.trust.name_of(self.key.public, runners=True)
            and not self.trust.is_revoked(self.key.public)
        )

    @property
    def reused(self) -> list[StoredRun]:
        """A trusted key vouches only for trials that it, or another such key, has seen."""
        return [run for run in self.earlier if run.signature == "good" or not self.is_trusted]


def plan_run(library: Library, request: RunRequest) -> PreparedRun:
    request = with_defaults(library, request)
    backend = backend_for(request, library.settings(request.base or request.head))
    key = read_key(request.key) if request.key else None
    base, head, old, new = both_sides(library, request)
    without = ""
    if request.without:
        report = library.scan(request.base, request.worktree, head=request.head)
        old, skill_key, without = without_exclusion(library, report, request.without, new)
        skills = [choosing.as_it_stands(new.skills[skill_key], old.skills[skill_key].own)]
    else:
        skills = _skills(request, old, new)
    # Counted before --case and --shard, so that neither lowers the bar for a verdict.
    number = sum(comparisons(case.cells) or 1 for skill in skills for case in skill.cases)
    shard, shards = request.part
    chosen = choosing.only(skills, choosing.chosen_cases(skills, request.cases)[shard::shards])
    obstacles = {
        case: (skill.name, case.label, why)
        for skill in chosen
        for case in skill.cases
        if (why := next(filter(None, (backend.obstacle(case.defined(arm).case) for arm in case.cells)), ""))
    }
    for skill in chosen:
        if sum(len(case.cells) for case in skill.cases) > MOST_CELLS:
            raise WorkbenchError(
                f"{skill.name} has too many cases for one record", "Split the run with --shard."
            )
    base_tip = library.require_repository().resolve(request.base) if request.base else None
    runs, problems = load_runs(library.contents, head, base_tip, uncommitted=True)
    return PreparedRun(
        library=library,
        request=request,
        backend=backend,
        design=_design(request, number or 1),
        skills=choosing.only(
            chosen, [case for skill in chosen for case in skill.cases if case not in obstacles]
        ),
        stages=stages(old, new),
        base=base,
        head=head,
        without=without,
        left_out=tuple(obstacles.values()),
        caseless=tuple(skill.name for skill in skills if not skill.cases),
        earlier=tuple(
            run
            for run in runs
            if (run.record.runner, run.record.model) == (backend.name, backend.model or "")
        ),
        problems=problems,
        trust=trust_in(library.contents, base_tip),
        key=key,
    )


def both_sides(
    library: Library, request: RunRequest
) -> tuple[str | None, str | None, LibrarySide, LibrarySide]:
    """The two commits, and the library at each. Without a base, both sides are the same."""
    states = library.states(request.base, request.head, request.worktree)
    base, head, before, after = states.base, states.head, states.before, states.after
    secrets = secrets_of(library, request)
    new = LibrarySide(exported(library.contents, head, request.worktree or not head, secrets), after)
    return (
        base,
        head,
        LibrarySide(exported(library.contents, base, False, secrets), before) if base else new,
        new,
    )


def _skills(request: RunRequest, old: LibrarySide, new: LibrarySide) -> list[PlannedSkill]:
    named = choosing.named_skills(new.skills, request.skills)
    if request.base:
        named = [skill for skill in named if request.skills or choosing.is_changed(skill, old.skills)]
        planned = [choosing.as_changed(skill, old.skills, new.skills) for skill in named]
    else:
        planned = [choosing.as_it_stands(skill) for skill in named]
    if (request.skills or not request.base) and not any(skill.cases for skill in planned):
        subject = ", ".join(request.skills) or "this library"
        raise WorkbenchError(
            f"no case of {subject} can be run",
            "Commit some, or pass --worktree; docs/formats.md lists the formats.",
        )
    return planned


def _design(request: RunRequest, number: int) -> Design:
    usual = Design()
    least = request.min_trials or min(usual.least, request.max_trials or usual.least)
    most = request.max_trials or max(usual.most, least)
    if most < least:
        raise WorkbenchError(f"--max-trials {most} is below --min-trials {least}")
    return Design(number, least, most, request.margin or usual.margin)
