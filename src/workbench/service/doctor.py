"""What `doctor` says of a library's evals, and of the agents that could run them."""

from collections.abc import Iterator, Sequence

import msgspec
import yaml

from workbench.model.oversight import Checkup
from workbench.model.survey import EvalSource, SkillSurvey, Survey
from workbench.running.agents.readiness import readiness
from workbench.text.phrases import counted, listed


def eval_checkups(survey: Survey) -> Iterator[Checkup]:
    """One for each skill that has evals, then one for each thing that was left out."""
    tested = [skill for skill in survey.skills if skill.definitions or skill.results]
    for skill in tested:
        yield Checkup("evals", "ok", f"{skill.name}: {_found(skill)}")
    if untested := [skill.name for skill in survey.skills if skill not in tested and not skill.unread_evals]:
        yield Checkup("evals", "ok", f"no cases or results were found for {listed(untested, most=8)}")
    for skill in survey.skills:
        if skill.unread_evals:
            message = f"{skill.name}: nothing could be read in {listed(skill.unread_evals)}"
            yield Checkup("evals", "warning", message, "`workbench evals FILE` says why a file is not read.")
    for path, what in survey.copies.items():
        yield Checkup("skills", "ok", f"{path} is not a skill: {what}")
    for each in survey.left_out:
        remedy = "The settings below would mend it." if each.owners or each.ignore else ""
        yield Checkup("evals", "warning", f"{listed(each.paths)}: {each.cause.rstrip('.')}", remedy)
    for problem in survey.problems:
        yield Checkup("evals", "warning", f"{problem.path}: {problem.message.rstrip('.')}")


def proposed_settings(survey: Survey) -> str:
    """YAML for `.review/config.yaml` that brings in what was left out, or else ends the complaint."""
    owners = [owner for each in survey.left_out for owner in each.owners]
    ignore = [glob for each in survey.left_out if not each.owners for glob in each.ignore]
    settings = {
        name: list(dict.fromkeys(entries))
        for name, entries in (("owners", owners), ("ignore", ignore))
        if entries
    }
    return yaml.safe_dump(msgspec.to_builtins(settings), sort_keys=False) if settings else ""


def agent_checkups() -> Iterator[Checkup]:
    """Only `run` needs these, so their lack is never a problem."""
    sandbox, *agents = readiness()
    for each in (sandbox, *(agent for agent in agents if agent.installed)):
        yield Checkup("agents", "ok" if each.ready else "warning", each.message.rstrip("."), each.remedy)
    if absent := [agent.name for agent in agents if not agent.installed]:
        yield Checkup("agents", "ok", f"not installed: {', '.join(absent)}")


def _found(skill: SkillSurvey) -> str:
    parts = [_sources(skill.definitions, "case"), _sources(skill.results, "result")]
    if skill.materials:
        parts.append(counted(len(skill.materials), "grader or fixture", "graders and fixtures"))
    return "; ".join(parts)


def _sources(sources: Sequence[EvalSource], noun: str) -> str:
    if not sources:
        return f"no {noun}s"
    files = counted(len({source.path for source in sources}), "file")
    formats = ", ".join(sorted({source.format for source in sources}))
    return f"{counted(sum(source.count for source in sources), noun)} in {files} ({formats})"
