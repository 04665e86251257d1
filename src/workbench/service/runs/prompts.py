"""Whether the old and the new skill take one typed prompt. It is a look, not evidence: no record is kept."""

from collections.abc import Sequence

from msgspec import Struct

from workbench.model.errors import WorkbenchError
from workbench.model.evals import Case
from workbench.model.runs import Cell, RunArm
from workbench.running.backend import Observation
from workbench.running.execution import Execution
from workbench.running.plan import DefinedCase, PlannedCase, PlannedSkill
from workbench.running.privacy import Redactor
from workbench.running.schedule import Errand
from workbench.service.library import Library
from workbench.service.runs import choosing
from workbench.service.runs.equipment import backend_for, cancelled_by_signals, sandbox_for
from workbench.service.runs.planning import both_sides
from workbench.service.runs.request import RunRequest, with_defaults
from workbench.service.runs.stages import stages


class PromptAnswer(Struct, frozen=True):
    skill: str
    arm: RunArm  # `before` is the old skill, and `after` the new
    taken: bool | None  # None after an error
    reason: str
    transcript: str


def try_prompt(library: Library, request: RunRequest, prompt: str) -> list[PromptAnswer]:
    """One answer for each skill, arm and trial. There is one trial, unless `min_trials` asks for more."""
    request = with_defaults(library, request)
    if not request.agent:
        raise WorkbenchError("only an agent can show whether a skill takes a prompt", "Pass --agent.")
    if not prompt.strip():
        raise WorkbenchError("the prompt is empty")
    backend = backend_for(request, library.settings(request.base or request.head))
    base, _, old, new = both_sides(library, request)
    skills = [
        each
        for each in choosing.named_skills(new.skills, request.skills)
        if request.skills or (base and choosing.is_changed(each, old.skills))
    ]
    if not skills:
        raise WorkbenchError("there is no changed skill to try the prompt on", "Name a skill.")
    typed, errands = DefinedCase("", Case("prompt", prompt)), []
    for skill in skills:
        arms: list[RunArm] = ["before", "after"] if base and skill.key in old.skills else ["after"]
        case = PlannedCase(skill.key, {arm: Cell("prompt", skill.own, arm) for arm in arms}, typed, typed)
        errands += [Errand(PlannedSkill(skill.name, skill.own, (case,)), arm, (case,)) for arm in arms]
    sandbox = sandbox_for(library, request)
    redact, answers = Redactor(sandbox.variables), []

    def keep(errand: Errand, seen: Sequence[Observation], _: int) -> None:
        taken = {"pass": True, "fail": False}.get(seen[0].status)
        answers.append(
            PromptAnswer(
                errand.skill.name, errand.arm, taken, redact(seen[0].reason), redact(seen[0].transcript)
            )
        )

    execution = Execution(backend, sandbox, stages(old, new), request.budget)
    with cancelled_by_signals(sandbox):
        execution.run(lambda number: errands if number < (request.min_trials or 1) else [], keep)
    execution.raise_failure(redact)
    return sorted(answers, key=lambda answer: (answer.skill, answer.arm == "after"))
