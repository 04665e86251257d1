"""A plan's size, and the plan in words."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from workbench.analysis.arms.pool import Pool
from workbench.analysis.arms.sequential import smallest_fall
from workbench.model.runs import ARMS
from workbench.running.plan import PlannedSkill
from workbench.service.runs.planning import PreparedRun
from workbench.text.phrases import counted, listed
from workbench.text.safe import excerpt, one_line

_LABEL_WIDTH = len("Sandbox  ")


class PlanSize(Struct, frozen=True):
    """A trial is one case in one arm. A command is called once for many; an agent once for each."""

    least_trials: int
    most_trials: int
    least_calls: int
    reused_trials: int
    settled: bool  # nothing would be run


def size_of(plan: PreparedRun) -> PlanSize:
    pool, design, runner = Pool(plan.reused), plan.design, (plan.backend.name, plan.backend.model or "")
    least = most = reused = 0
    calls: dict[object, int] = {}
    for skill in plan.skills:
        for case in skill.cases:
            held, wanted = pool.held(case.cells, *runner), pool.wanted(case.cells, design, *runner)
            arms = set(map(case.arm_of, case.cells.values()))
            for arm in arms:
                due = max(design.least - held[arm].judged, int(arm in wanted))
                least, reused = least + due, reused + held[arm].judged
                most += max(due, design.most - held[arm].judged) if wanted and len(arms) > 1 else due
                call = (skill.own, case.key, arm) if plan.backend.batched else (case, arm)
                calls[call] = max(calls.get(call, 0), due)
    return PlanSize(least, most, sum(calls.values()), reused, settled=not least)


def describe(plan: PreparedRun) -> list[str]:
    """Lines that are safe to show."""
    request, size = plan.request, size_of(plan)
    model = f", model {request.model}" if request.model else ""
    lines = [
        f"Runner   {request.command or f'the agent {request.agent}'}{model}",
        f"Sandbox  {_confinement(plan)}",
    ]
    if plan.without:
        lines.append(f'Without  "{excerpt(plan.without, 80)}" in `before`, and with it in `after`')
    lines += [f"Skill    {_skill(skill)}" for skill in plan.skills]
    left_out = Counter((skill, why) for skill, _, why in plan.left_out)
    lines += [
        f"Not run  {skill}, {counted(number, 'case')}: {why}" for (skill, why), number in left_out.items()
    ]
    lines.append(f"Trials   {_trials(plan, size)}")
    lines += [f"Note     {note}" for note in _notes(plan, size)]
    return [line[:_LABEL_WIDTH] + one_line(line[_LABEL_WIDTH:]) for line in lines]


def _confinement(plan: PreparedRun) -> str:
    request = plan.request
    if request.no_sandbox:
        return f"none: the change has the network and your files{', the signing key too' if plan.key else ''}"
    parts = ["bubblewrap", "no network" if request.no_network else "with network"]
    parts += [f"reading {listed(request.allow_read)}"] if request.allow_read else []
    return ", ".join(parts + ([f"passing {listed(request.pass_env, 9)}"] if request.pass_env else []))


def _skill(skill: PlannedSkill) -> str:
    arms = Counter(arm for case in skill.cases for arm in case.cells)
    siblings = sum(cell.sibling for case in skill.cases for arm, cell in case.cells.items() if arm == "after")
    spread = ", ".join(f"{arms[arm]} {arm}" for arm in ARMS if arms[arm])
    borrowed = f", {siblings} of them from siblings" if siblings else ""
    return f"{skill.name}: {counted(len(skill.cases), 'case')}{borrowed} ({spread})"


def _trials(plan: PreparedRun, size: PlanSize) -> str:
    reused = f"{size.reused_trials} from earlier runs are current" if size.reused_trials else ""
    if size.settled:
        return f"none: {reused or 'there is no case to run'}"
    first = f"{size.least_trials} in {counted(size.least_calls, 'call')}"
    more = f", and up to {size.most_trials} if arms differ" if size.most_trials > size.least_trials else ""
    return f"{first}{more}{f'; {reused}' if reused else ''}"


def _notes(plan: PreparedRun, size: PlanSize) -> Iterator[str]:
    request = plan.request
    if plan.caseless:
        yield f"No case was found for {listed(plan.caseless)}."
    limits = [f"${request.max_cost:g}"] if request.max_cost else []
    if limits := limits + ([f"{request.max_minutes:g} min"] if request.max_minutes else []):
        yield f"It stops at {' or '.join(limits)}."
    if size.most_trials > size.least_trials:
        fall = smallest_fall(plan.design)
        yield (
            f"It can find a fall of {fall * 100:.0f} points or more."
            if fall
            else "So few trials can settle no difference."
        )
    if plan.key and not plan.is_trusted:
        yield "The library does not trust this key, so the run will not meet gate.require_run."
    if size.reused_trials and any(run.committed and run.signature != "good" for run in plan.reused):
        yield "Unsigned runs are their author's word. With a trusted --key, they are not reused."
    if not (request.worktree or request.head) and _has_edits(plan):
        yield "Uncommitted edits are not measured without --worktree."
    yield from (f"{problem.path}: {problem.message}" for problem in plan.problems)


def _has_edits(plan: PreparedRun) -> bool:
    """By names and content alone: `git status` could start a filter that the repository configures."""
    root, stage = plan.library.root, plan.stages["proposed"]
    folders = tuple(
        f"{stage.skills[case.key][1]}/".lstrip("/") for skill in plan.skills for case in skill.cases[:1]
    )
    if root is None or plan.head is None:
        return False
    working = plan.library.files()
    return any(
        path not in stage.export or working[path] != stage.export[path]
        for path in working
        if path.startswith(folders) and not path.startswith(".review/")
    )
