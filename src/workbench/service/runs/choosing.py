"""Which cases of which skills a request covers."""

from collections.abc import Collection, Iterator, Sequence
from posixpath import dirname

from workbench.analysis.arms.cells import cell_of, cells_of, sibling_cells
from workbench.evals.suite import CaseKey, align, align_near_copies
from workbench.model.errors import WorkbenchError
from workbench.model.runs import Cell
from workbench.model.timeline import SkillState
from workbench.running.plan import DefinedCase, PlannedCase, PlannedSkill
from workbench.running.siblings import nearest_triggers
from workbench.text.phrases import listed

Skills = dict[str, SkillState]


def named_skills(skills: Skills, names: Sequence[str]) -> list[SkillState]:
    """By name, folder or path. No name means all."""
    found: dict[str, SkillState] = {}
    for name in names:
        place = name.removeprefix("./").rstrip("/")
        matching = {
            key: each
            for key, each in skills.items()
            if place in (each.name, each.path, dirname(each.path), key)
        }
        if not matching:
            raise WorkbenchError(
                f"no skill is named {name!r}",
                f"There are {listed(sorted(each.name for each in skills.values()), 8) or 'none'}.",
            )
        found |= matching
    return sorted((found or skills).values(), key=lambda skill: (skill.name, skill.path))


def as_it_stands(skill: SkillState, own_before: str = "") -> PlannedSkill:
    cases = (
        PlannedCase(skill.key, cells_of(own_before, skill.own, (each.case, each.case)), each, each)
        for each in _defined(skill)
    )
    return _planned(skill, list(cases))


def as_changed(skill: SkillState, before: Skills, after: Skills) -> PlannedSkill:
    old = before.get(skill.key)
    own_before = old.own if old else ""
    cases = [
        PlannedCase(
            skill.key,
            cells_of(own_before, skill.own, (was.case if was else None, now.case if now else None)),
            was,
            now,
        )
        for was, now in _pairs(_defined(old) if old else [], _defined(skill))
    ]
    if old is None or old.description != skill.description:
        unchanged = [
            before[key] for key, each in after.items() if key in before and not is_changed(each, before)
        ]
        for sibling, defined in nearest_triggers(skill.description, unchanged):
            # The sibling's own content is part of the test that this skill is put to.
            yardstick = f"{cell_of(sibling.own, defined.case).yardstick} {sibling.own}"
            cell = Cell(f"{sibling.name}/{defined.case.id}", skill.own, yardstick, sibling=True)
            cases.append(PlannedCase(sibling.key, sibling_cells(own_before, cell), defined, defined))
    return _planned(skill, cases)


def is_changed(skill: SkillState, before: Skills) -> bool:
    old = before.get(skill.key)
    if old is None or old.own != skill.own:
        return True
    return old.cases != skill.cases and _cells(old) != _cells(skill)


def chosen_cases(skills: Sequence[PlannedSkill], ids: Sequence[str]) -> list[PlannedCase]:
    cases = [case for skill in skills for case in skill.cases]
    known = {name for case in cases for name in _names(case)}
    if unknown := [id for id in ids if id not in known]:
        raise WorkbenchError(
            f"no case that this run would try has the id {unknown[0]!r}",
            f"There are {listed([case.label for case in cases], 8) or 'none'}.",
        )
    return [case for case in cases if not ids or not _names(case).isdisjoint(ids)]


def only(skills: Sequence[PlannedSkill], cases: Collection[PlannedCase]) -> tuple[PlannedSkill, ...]:
    kept = set(cases)
    narrowed = (
        PlannedSkill(skill.name, skill.own, tuple(filter(kept.__contains__, skill.cases))) for skill in skills
    )
    return tuple(skill for skill in narrowed if skill.cases)


def _names(case: PlannedCase) -> set[str]:
    return {
        case.label,
        *(name for each in (case.old, case.new) if each for name in (each.case.id, each.case.name) if name),
    }


def _planned(skill: SkillState, cases: Sequence[PlannedCase]) -> PlannedSkill:
    """A case that stands in two files is tried once."""
    distinct = {tuple(case.cells.items()): case for case in cases if case.cells}
    return PlannedSkill(skill.name, skill.own, tuple(distinct.values()))


def _defined(skill: SkillState) -> list[DefinedCase]:
    return [DefinedCase(path, case) for path, cases in sorted(skill.cases.items()) for case in cases]


def _cells(skill: SkillState) -> set[Cell]:
    return {cell_of("", each.case) for each in _defined(skill)}


def _pairs(
    old: Sequence[DefinedCase], new: Sequence[DefinedCase]
) -> Iterator[tuple[DefinedCase | None, DefinedCase | None]]:
    were, are = (
        [CaseKey.of(each.case.id, each.case.input, each.path) for each in side] for side in (old, new)
    )
    paired = align(were, are)
    align_near_copies(were, are, paired)
    yield from ((old[paired[index]] if index in paired else None, each) for index, each in enumerate(new))
    yield from ((old[index], None) for index in sorted(set(range(len(old))) - set(paired.values())))
